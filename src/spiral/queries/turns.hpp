// What two threads need to share a stream: an order for its blocks, and a core each.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <thread>

namespace sagui::spiral {

/// Tries for a moment before it sleeps.
std::unique_lock<std::mutex> lock_eagerly(std::mutex& mutex);

/// Whose turn it is, by the number of the block.
class Turns {
 public:
  /// False if the stream ended first.
  [[nodiscard]] bool await(std::uint32_t block) const;
  /// To the next block, or after the last to none.
  void pass(bool last);

 private:
  static constexpr std::uint32_t ended = std::uint32_t{1} << 31;
  std::atomic<std::uint32_t> now_ = 0;
};

/// Moves a new thread off the caller's core, without binding it. Linux often starts it there, and takes
/// longer to move it than a million lines take to answer.
void move_to_another_core(std::jthread& thread) noexcept;

}  // namespace sagui::spiral
