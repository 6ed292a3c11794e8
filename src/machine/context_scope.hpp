// Makes the caller's Context known to all the code under one public call.
//
// Work is counted inside arithmetic operators, which cannot be given a further argument. So each thread has
// a pointer to the scope of the call that it is in. Nothing is kept from one call to the next.
#pragma once

#include "sagui/context.hpp"

namespace sagui::machine {

class ContextScope {
 public:
  /// Inside another scope, as in a callback, it stands in for that one until it ends.
  explicit ContextScope(const Context& given);
  explicit ContextScope(Context&&) = delete;
  ~ContextScope();
  ContextScope(const ContextScope&) = delete;
  ContextScope& operator=(const ContextScope&) = delete;

  /// Null outside any call, as when a program adds two Numbers. Nothing is limited then.
  static ContextScope* current();

  const Context& context;
  std::uint64_t work_done = 0;
  std::int64_t bytes_reserved = 0;
  unsigned threads_running = 1;

 private:
  ContextScope* outer_;
};

/// Throws a CancelledError if the caller has asked for a stop.
void check_cancelled();

}  // namespace sagui::machine
