// What a call may use: work, time and threads.
#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

namespace sagui {

/// About half a minute.
inline constexpr std::uint64_t default_max_work = 30'000'000'000;
inline constexpr std::uint64_t unlimited_work = std::numeric_limits<std::uint64_t>::max();

/// Each call that is made under a Context has these limits to itself.
struct Context {
  /// Past this much arithmetic, a LimitError with ErrorCode::work_limit. A unit is about a nanosecond, but
  /// work is counted and not timed, so a question passes or fails alike on every machine.
  std::uint64_t max_work = default_max_work;
  /// Once any thread sets this flag, the call soon throws a CancelledError. The flag must outlive the calls.
  const std::atomic<bool>* cancel = nullptr;
  /// At one time, the caller's included. Only large input uses more than that one.
  unsigned max_threads = std::numeric_limits<unsigned>::max();
  /// Sets the affinity of each new thread for a moment, to start it on another core. Linux can take longer
  /// to move a thread than the work lasts.
  bool spread_threads = false;
};

}  // namespace sagui
