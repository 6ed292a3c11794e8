#include <gtest/gtest.h>

#include "machine/background_task.hpp"
#include "machine/context_scope.hpp"
#include "sagui/error.hpp"

#if defined(__linux__) && !defined(SAGUI_PORTABLE)
#include <pthread.h>
#include <sched.h>

namespace {
std::atomic<int> affinity_changes = 0;
}

// Takes the place of the C library's in the test program, because a change that is undone at once cannot be
// seen in any other way.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int pthread_setaffinity_np(pthread_t /*thread*/, std::size_t /*size*/,
                                      const cpu_set_t* /*cores*/) noexcept {
  ++affinity_changes;
  return 0;
}

namespace sagui::machine {

TEST(BackgroundTask, SetsTheAffinityOfItsThreadOnlyIfAsked) {
  const auto changes_in_a_task = [] {
    affinity_changes = 0;
    BackgroundTask{[] {}}.finish();
    return affinity_changes.load();
  };
  EXPECT_EQ(changes_in_a_task(), 0);
  for (const bool spread : {false, true}) {
    const Context context{.spread_threads = spread};
    const ContextScope scope{context};
    EXPECT_EQ(changes_in_a_task(), spread ? 2 : 0);  // away from this core, and then free again
  }
}

}  // namespace sagui::machine
#endif

namespace sagui::machine {
namespace {

bool runs_on_another_thread() {
  int runs = 0;
  std::thread::id worker;
  BackgroundTask{[&] {
    ++runs;
    worker = std::this_thread::get_id();
  }}.finish();
  EXPECT_EQ(runs, 1);
  return worker != std::this_thread::get_id();
}

TEST(BackgroundTask, RunsOnceAndWithinTheLimitOnThreads) {
  EXPECT_TRUE(runs_on_another_thread());
  for (const unsigned limit : {0U, 1U, 2U, 3U}) {
    const Context context{.max_threads = limit};
    const ContextScope scope{context};
    {
      const BackgroundTask other{[] {}};
      EXPECT_EQ(runs_on_another_thread(), limit >= 3);
    }
    EXPECT_EQ(runs_on_another_thread(), limit >= 2);
  }
}

TEST(BackgroundTask, PassesOnAnExceptionWithOrWithoutAThread) {
  for (const unsigned limit : {1U, 2U}) {
    const Context context{.max_threads = limit};
    const ContextScope scope{context};
    BackgroundTask task{[] { throw std::range_error{"work"}; }};
    EXPECT_THROW(task.finish(), std::range_error);
  }
}

TEST(BackgroundTask, LeftUnfinishedItWaitsForItsThreadOrDoesNothing) {
  for (const unsigned limit : {1U, 2U}) {
    const Context context{.max_threads = limit};
    const ContextScope scope{context};
    bool ran = false;
    {
      const BackgroundTask task{[&ran] { ran = true; }};
    }
    EXPECT_EQ(ran, limit == 2);
  }
}

TEST(ContextScope, TheInnermostOfEachThreadCounts) {
  std::atomic<bool> cancel = false;
  const Context cancellable{.cancel = &cancel};
  const Context plain;
  {
    const ContextScope outer{cancellable};
    EXPECT_NO_THROW(check_cancelled());
    cancel = true;
    {
      const ContextScope inner{plain};
      EXPECT_EQ(ContextScope::current(), &inner);
      EXPECT_NO_THROW(check_cancelled());
    }
    EXPECT_THROW(check_cancelled(), CancelledError);
    BackgroundTask{[] { EXPECT_EQ(ContextScope::current(), nullptr); }}.finish();
    EXPECT_THROW(ContextScope{cancellable}, CancelledError);
    EXPECT_EQ(ContextScope::current(), &outer);
  }
  EXPECT_EQ(ContextScope::current(), nullptr);
}

}  // namespace
}  // namespace sagui::machine
