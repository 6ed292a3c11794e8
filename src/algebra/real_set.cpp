#include "algebra/real_set.hpp"

#include <algorithm>
#include <functional>

#include "number/real.hpp"
#include "sagui/error.hpp"

namespace sagui::algebra {

void check_pieces(std::size_t count) {
  if (count > max_pieces)
    throw LimitError{"this splits the unknown's values into more pieces than the limit of 10,000",
                     {},
                     ErrorCode::piece_limit};
}

RealSet compared_with(Relation relation, const Real& bound) {
  if (relation == Relation::not_equal) return {true, {{bound, false, true}}};
  const bool below = relation == Relation::less || relation == Relation::at_most;
  const bool above = relation == Relation::greater || relation == Relation::at_least;
  return {below, {{bound, relation != Relation::less && relation != Relation::greater, above}}};
}

bool is_far_out(const RealSet& set) {
  const Number far = number::scale_for_places(30);
  return is_empty(set & set_of({-far, far}));
}

RealSet set_of(const Interval& interval) {
  const auto& [from, to, from_included, to_included] = interval;
  return (from ? compared_with(from_included ? Relation::at_least : Relation::greater, *from)
               : all_reals_if(true)) &
         (to ? compared_with(to_included ? Relation::at_most : Relation::less, *to) : all_reals_if(true));
}

RealSet operator|(const RealSet& left, const RealSet& right) { return merge(left, right, std::logical_or{}); }

RealSet operator&(const RealSet& left, const RealSet& right) {
  return merge(left, right, std::logical_and{});
}

RealSet operator~(const RealSet& set) { return transform(set, std::logical_not{}); }

void reverse(RealSet& set) {
  for (RealSet::Change& change : set.changes) std::swap(set.first, change.after);
  std::ranges::reverse(set.changes);
}

RealSet moved(RealSet set, const Number& scale, const Number& offset) {
  number::work::spend(30 * set.changes.size());
  for (RealSet::Change& change : set.changes) {
    if (scale != 1) change.at = change.at * scale;
    if (offset != 0) change.at = change.at + offset;
    if (change.at.rational() != nullptr) number::check_size(change.at);
  }
  if (scale.sign() < 0) reverse(set);
  return set;
}

RealSet integers_of(const RealSet& set) {
  number::work::spend(200 * set.changes.size());
  RealSet integers;
  for (const Interval& interval : intervals_of(set)) {
    std::optional<Number> first;
    std::optional<Number> last;
    if (interval.from) first = number::rounded(*interval.from, number::Rounding::down);
    if (first && !(interval.from_included && *interval.from == *first)) first = *first + 1;
    if (interval.to) last = number::rounded(*interval.to, number::Rounding::down);
    if (last && !interval.to_included && *interval.to == *last) last = *last - 1;
    if (first && last && *first > *last) continue;

    std::vector<RealSet::Change>& changes = integers.changes;
    const auto set_change = [&](const Number& at, bool after) {
      if (!changes.empty() && changes.back().at == at) changes.pop_back();
      integers.push(at, true, after);
    };
    const bool joins_previous = first && !changes.empty() && changes.back().at == *first - 1;
    if (first) set_change(joins_previous ? *first - 1 : *first, true);
    if (!first) integers.first = true;
    if (last) set_change(*last, false);
  }
  return integers;
}

RealSet multiples_of(const RealSet& set, const Number& step) {
  return moved(integers_of(moved(set, 1 / step, 0)), step, 0);
}

std::vector<Interval> intervals_of(const RealSet& set) {
  std::vector<Interval> intervals;
  if (set.first) intervals.emplace_back();
  for (std::size_t index = 0; index < set.changes.size(); ++index) {
    const auto& [at, on, after] = set.changes[index];
    if (set.before(index)) {
      intervals.back().to = at;
      intervals.back().to_included = on;
    }
    if (after) intervals.push_back({.from = at, .from_included = on});
    if (!set.before(index) && !after) intervals.push_back({at, at, true, true});
  }
  return intervals;
}

std::size_t count_intervals(const RealSet& set) {
  std::size_t count = set.first ? 1 : 0;
  for (std::size_t index = 0; index < set.changes.size(); ++index) {
    if (set.changes[index].after || !set.before(index)) ++count;
  }
  return count;
}

}  // namespace sagui::algebra

bool sagui::Solutions::is_settled() const {
  return std::ranges::all_of(undecided,
                             [](const Interval& part) { return algebra::is_far_out(algebra::set_of(part)); });
}
