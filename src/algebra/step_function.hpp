// Something that is constant along the real line but for a few changes: whether a number is in a set, the
// sign of a function, the formula that a piecewise function follows.
//
//     first        on   after        on   after
//     ─────────────●─────────────────●───────────
//                  at                at
#pragma once

#include <type_traits>
#include <vector>

#include "number/work.hpp"
#include "sagui/solutions.hpp"

namespace sagui::algebra {

template <class Value>
struct StepFunction {
  struct Change {
    Real at;
    Value on;
    Value after;
  };

  Value first{};
  std::vector<Change> changes;  ///< Ascending, and each changes something.

  [[nodiscard]] const Value& last() const { return before(changes.size()); }
  [[nodiscard]] const Value& before(std::size_t index) const {
    return index == 0 ? first : changes[index - 1].after;
  }

  /// Adds a change above all the others, unless it changes nothing.
  void push(const Real& at, Value on, Value after) {
    if (on != after || after != last()) changes.push_back({at, std::move(on), std::move(after)});
  }
};

/// The step function of `combine(left's value, right's value)`. Formulas are continuous where they are
/// defined, so for them no value on a change is worked out: the one after it serves.
template <class Left, class Right, class Combine>
auto merge(const StepFunction<Left>& left, const StepFunction<Right>& right, const Combine& combine) {
  using Value = std::invoke_result_t<Combine, Left, Right>;
  number::work::spend((std::is_scalar_v<Value> ? 50 : 200) *
                      (1 + left.changes.size() + right.changes.size()));
  StepFunction<Value> merged{combine(left.first, right.first), {}};
  merged.changes.reserve(std::max(left.changes.size(), right.changes.size()));
  for (std::size_t i = 0, j = 0; i < left.changes.size() || j < right.changes.size();) {
    const std::strong_ordering order = i == left.changes.size() ? std::strong_ordering::greater
                                       : j == right.changes.size()
                                           ? std::strong_ordering::less
                                           : left.changes[i].at <=> right.changes[j].at;
    const Real& at = is_lteq(order) ? left.changes[i].at : right.changes[j].at;
    const Left& left_on = is_lteq(order) ? left.changes[i++].on : left.before(i);
    const Right& right_on = is_gteq(order) ? right.changes[j++].on : right.before(j);
    const Value after = combine(left.before(i), right.before(j));
    merged.push(at, std::is_scalar_v<Value> ? combine(left_on, right_on) : after, after);
  }
  return merged;
}

template <class Value, class Convert>
auto transform(const StepFunction<Value>& function, const Convert& convert) {
  return merge(function, StepFunction<bool>{}, [&](const Value& value, bool) { return convert(value); });
}

}  // namespace sagui::algebra
