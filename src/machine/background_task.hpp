// Work that is done beside the caller's, on another thread if the Context allows one.
#pragma once

#include <functional>
#include <future>
#include <mutex>
#include <thread>

namespace sagui::machine {

/// The destructor waits for the work, so it may use anything that was declared before this.
/// The work is outside the caller's ContextScope, and must start no task of its own.
class BackgroundTask {
 public:
  explicit BackgroundTask(std::function<void()> work);
  ~BackgroundTask();
  BackgroundTask(const BackgroundTask&) = delete;
  BackgroundTask& operator=(const BackgroundTask&) = delete;

  /// Waits, and throws what the work threw. If no thread was to be had, the work is done here.
  void finish();

 private:
  std::packaged_task<void()> task_;
  std::future<void> done_;
  unsigned* threads_running_ = nullptr;
  std::mutex placing_;
  std::jthread thread_;
};

}  // namespace sagui::machine
