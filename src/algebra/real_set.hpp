// Sets of real numbers that are finitely many points and intervals.
#pragma once

#include "algebra/step_function.hpp"

namespace sagui::algebra {

enum class Relation { equal, not_equal, less, at_most, greater, at_least };

using RealSet = StepFunction<bool>;

/// Whether a difference of that sign means that the relation holds.
constexpr bool holds(Relation relation, int sign) {
  constexpr unsigned by_sign[] = {0b010, 0b101, 0b001, 0b011, 0b100, 0b110};
  return (by_sign[static_cast<int>(relation)] >> (sign + 1) & 1) != 0;
}

/// What is proved to meet a goal, and what could be neither proved nor ruled out.
struct Answer {
  RealSet found;
  RealSet undecided = {};
};

constexpr std::size_t max_pieces = 10'000;
/// Throws a LimitError for more than `max_pieces`.
void check_pieces(std::size_t count);

inline RealSet all_reals_if(bool condition) { return {condition, {}}; }
/// The numbers that stand in that relation to the bound.
RealSet compared_with(Relation relation, const Real& bound);
inline RealSet positives() { return compared_with(Relation::greater, {}); }

RealSet operator|(const RealSet& left, const RealSet& right);
RealSet operator&(const RealSet& left, const RealSet& right);
RealSet operator~(const RealSet& set);

inline bool contains(const RealSet& set, const Real& value) { return set.at(value); }
inline bool is_empty(const RealSet& set) { return !set.first && set.changes.empty(); }
inline bool has_rational_ends(const RealSet& set) {
  return std::ranges::all_of(set.changes,
                             [](const RealSet::Change& change) { return change.at.rational() != nullptr; });
}
/// Whether all of it lies beyond ±1e30.
bool is_far_out(const RealSet& set);
/// The points of one interval.
RealSet set_of(const Interval& interval);

/// Turns the order of the changes round, as a decreasing map must. The caller moves their places.
void reverse(RealSet& set);
/// `scale * value + offset` for each value of the set. The scale is not zero.
RealSet moved(RealSet set, const Number& scale, const Number& offset);

/// The set's integers, as closed intervals with integer ends, neighbours merged.
RealSet integers_of(const RealSet& set);
/// The same for the multiples of a positive step.
RealSet multiples_of(const RealSet& set, const Number& step);

std::vector<Interval> intervals_of(const RealSet& set);
std::size_t count_intervals(const RealSet& set);

}  // namespace sagui::algebra
