// Something that is constant along the real line but for a few changes: whether a number is in a set, the
// sign of a function, the formula that a piecewise function follows.
//
//     first        on   after        on   after
//     ─────────────●─────────────────●───────────
//                  at                at
#pragma once

#include <algorithm>
#include <optional>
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

  [[nodiscard]] const Value& at(const Real& point) const {
    const auto next = std::ranges::lower_bound(changes, point, {}, &Change::at);
    return next != changes.end() && next->at == point
               ? next->on
               : before(static_cast<std::size_t>(next - changes.begin()));
  }

  /// Adds a change above all the others, unless it changes nothing.
  void push(const Real& at, Value on, Value after) {
    if (on != after || after != last()) changes.push_back({at, std::move(on), std::move(after)});
  }
};

/// The step function of `combine(left's value, right's value)`.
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
    const Left& left_before = left.before(i);
    const Right& right_before = right.before(j);
    const Left& left_on = is_lteq(order) ? left.changes[i++].on : left_before;
    const Right& right_on = is_gteq(order) ? right.changes[j++].on : right_before;
    // Combining formulas is slow, and most points follow the formula of one side.
    const auto combined = [&](const Left& one, const Right& other) {
      return !std::is_scalar_v<Value> && one == left_before && other == right_before ? merged.last()
                                                                                     : combine(one, other);
    };
    Value after = combined(left.before(i), right.before(j));
    Value on = left_on == left.before(i) && right_on == right.before(j) ? after : combined(left_on, right_on);
    merged.push(at, std::move(on), std::move(after));
  }
  return merged;
}

/// Without the changes that are not strictly between the two ends. An absent end is infinite.
template <class Value>
StepFunction<Value> clipped(const StepFunction<Value>& function, const std::optional<Real>& from,
                            const std::optional<Real>& to) {
  const auto& changes = function.changes;
  constexpr auto place = &StepFunction<Value>::Change::at;
  const auto begin = from ? std::ranges::upper_bound(changes, *from, {}, place) : changes.begin();
  const auto end = to ? std::ranges::lower_bound(begin, changes.end(), *to, {}, place) : changes.end();
  return {function.before(static_cast<std::size_t>(begin - changes.begin())), {begin, end}};
}

/// Joins `inside(value, from, to)` of each open piece, a step function with no change outside it, and
/// `on(value, point)` of each change.
template <class Value, class Inside, class On>
auto piece_by_piece(const StepFunction<Value>& function, const Inside& inside, const On& on) {
  const auto end_of = [&function](std::size_t piece) {
    return piece < function.changes.size() ? std::optional{function.changes[piece].at} : std::nullopt;
  };
  auto joined = inside(function.first, std::optional<Real>{}, end_of(0));
  for (std::size_t piece = 0; const auto& change : function.changes) {
    auto value_on = on(change.on, change.at);
    auto part = inside(change.after, std::optional{change.at}, end_of(++piece));
    joined.push(change.at, std::move(value_on), std::move(part.first));
    std::ranges::move(part.changes, std::back_inserter(joined.changes));
  }
  return joined;
}

template <class Value, class Convert>
auto transform(const StepFunction<Value>& function, const Convert& convert) {
  return merge(function, StepFunction<bool>{}, [&](const Value& value, bool) { return convert(value); });
}

}  // namespace sagui::algebra
