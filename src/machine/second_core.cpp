#include "machine/second_core.hpp"

#include <pthread.h>
#include <sched.h>

#include <system_error>

namespace sagui::machine {
namespace {

/// Linux often starts a thread on its parent's core, and takes longer to move it than most of our work lasts.
/// This moves it without binding it.
void move_to_another_core(std::jthread& thread) {
  cpu_set_t allowed;
  const int here = ::sched_getcpu();
  if (here < 0 || ::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(static_cast<unsigned>(here), &others);
  ::pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);  // fails if there is no other
  ::pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
}

}  // namespace

SecondCore::SecondCore(std::function<void()> work) : task_{std::move(work)}, done_{task_.get_future()} {
  const std::lock_guard placing{placing_};
  try {
    thread_ = std::jthread{[this] {
      {
        const std::lock_guard placed{placing_};
      }  // a thread that had ended could not be told from the caller
      task_();
    }};
  } catch (const std::system_error&) {
    return;
  }
  move_to_another_core(thread_);
}

void SecondCore::finish() {
  if (!thread_.joinable()) task_();
  done_.get();
}

}  // namespace sagui::machine
