#include "machine/turns.hpp"

#include <chrono>
#include <thread>

namespace sagui::machine {
namespace {

/// Whether the condition comes true in a moment. Most waits are shorter than waking a thread would take.
bool comes_soon(const auto& condition) {
  if (condition()) return true;
  constexpr std::chrono::microseconds longest_spin{300};  // of the order of answering one block
  const auto deadline = std::chrono::steady_clock::now() + longest_spin;
  while (std::chrono::steady_clock::now() < deadline) {
    std::this_thread::yield();
    if (condition()) return true;
  }
  return false;
}

}  // namespace

std::unique_lock<std::mutex> lock_eagerly(std::mutex& mutex) {
  std::unique_lock lock{mutex, std::defer_lock};
  if (!comes_soon([&lock] { return lock.try_lock(); })) lock.lock();
  return lock;
}

bool Turns::await(std::uint32_t block) const {
  std::uint32_t now = 0;
  const auto is_decided = [&] {
    now = now_;
    return now == block % ended || now == ended;
  };
  while (!comes_soon(is_decided)) now_.wait(now);
  return now != ended;
}

void Turns::pass(bool last) {
  now_ = last ? ended : (now_ + 1) % ended;
  now_.notify_all();
}

}  // namespace sagui::machine
