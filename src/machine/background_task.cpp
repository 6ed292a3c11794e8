#include "machine/background_task.hpp"

#include <system_error>

#include "machine/context_scope.hpp"
#include "machine/system.hpp"

namespace sagui::machine {

BackgroundTask::BackgroundTask(std::function<void()> work)
    : task_{std::move(work)}, done_{task_.get_future()} {
  ContextScope* const scope = ContextScope::current();
  if (scope != nullptr && scope->threads_running >= scope->context.max_threads) return;
  const std::lock_guard placing{placing_};
  try {
    thread_ = std::jthread{[this] {
      {
        const std::lock_guard placed{placing_};  // a thread that has ended cannot be moved
      }
      task_();
    }};
  } catch (const std::system_error&) {
    return;
  }
  if (scope == nullptr) return;
  threads_running_ = &scope->threads_running;
  ++*threads_running_;
  if (scope->context.spread_threads) system::move_to_another_core(thread_);
}

BackgroundTask::~BackgroundTask() {
  if (threads_running_ != nullptr) --*threads_running_;
}

void BackgroundTask::finish() {
  if (!thread_.joinable()) task_();
  done_.get();
}

}  // namespace sagui::machine
