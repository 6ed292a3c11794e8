// Work that is done beside the caller's, on another core.
#pragma once

#include <functional>
#include <future>
#include <thread>

namespace sagui::machine {

/// The destructor waits for the work, so it may use anything that was declared before this.
class SecondCore {
 public:
  explicit SecondCore(std::function<void()> work);

  /// Waits, and throws what the work threw. If no thread was to be had, the work is done here.
  void finish();

 private:
  std::packaged_task<void()> task_;
  std::future<void> done_;
  std::mutex placing_;
  std::jthread thread_;
};

}  // namespace sagui::machine
