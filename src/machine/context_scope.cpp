#include "machine/context_scope.hpp"

#include "sagui/error.hpp"

namespace sagui::machine {
namespace {

thread_local constinit ContextScope* innermost = nullptr;

void check(const Context& context) {
  if (context.cancel != nullptr && context.cancel->load(std::memory_order_relaxed))
    throw CancelledError{"cancelled"};
}

}  // namespace

ContextScope::ContextScope(const Context& given) : context{given}, outer_{innermost} {
  check(context);
  innermost = this;
}

ContextScope::~ContextScope() { innermost = outer_; }

ContextScope* ContextScope::current() { return innermost; }

void check_cancelled() {
  if (innermost != nullptr) check(innermost->context);
}

}  // namespace sagui::machine
