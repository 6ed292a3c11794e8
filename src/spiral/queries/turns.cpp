#include "spiral/queries/turns.hpp"

#include <chrono>

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace sagui::spiral {
namespace {

/// Whether the condition comes true in a moment. Most waits are shorter than waking a thread would take.
bool comes_soon(const auto& condition) {
  if (condition()) return true;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds{300};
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

void move_to_another_core([[maybe_unused]] std::jthread& thread) noexcept {
#ifdef __linux__
  cpu_set_t allowed;
  const int here = ::sched_getcpu();
  if (here < 0 || ::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(static_cast<unsigned>(here), &others);
  ::pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);  // fails if there is no other
  ::pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
#endif
}

}  // namespace sagui::spiral
