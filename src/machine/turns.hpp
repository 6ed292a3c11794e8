// How threads share a stream: they take its blocks in turn.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>

namespace sagui::machine {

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

}  // namespace sagui::machine
