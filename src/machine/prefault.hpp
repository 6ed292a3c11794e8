// Has another thread fault in fresh pages ahead of the loop that fills them. The system's clearing of
// pages is otherwise a third of the time that a large file takes.
#pragma once

#include <atomic>
#include <optional>
#include <span>

#include "machine/background_task.hpp"

namespace sagui::machine {

/// It changes no byte, so the blocks may be written, moved or freed while it lives.
class Prefault {
 public:
  /// Works through all the blocks at the same pace, each from its start. Small ones start no thread.
  explicit Prefault(std::initializer_list<std::span<std::byte>> blocks);
  ~Prefault() { stopped_ = true; }
  Prefault(const Prefault&) = delete;
  Prefault& operator=(const Prefault&) = delete;

 private:
  std::atomic<bool> stopped_ = false;
  std::optional<BackgroundTask> worker_;
};

}  // namespace sagui::machine
