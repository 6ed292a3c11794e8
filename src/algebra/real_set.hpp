// Sets of real numbers that are finitely many points and intervals.
#pragma once

#include "algebra/step_function.hpp"

namespace sagui::algebra {

enum class Relation { equal, not_equal, less, at_most, greater, at_least };

using RealSet = StepFunction<bool>;

constexpr std::size_t max_pieces = 10'000;
/// Throws a LimitError for more than `max_pieces`.
void check_pieces(std::size_t count);

inline RealSet all_reals_if(bool condition) { return {condition, {}}; }
/// The numbers that stand in that relation to the bound.
RealSet compared_with(Relation relation, const Real& bound);

RealSet operator|(const RealSet& left, const RealSet& right);
RealSet operator&(const RealSet& left, const RealSet& right);
RealSet operator~(const RealSet& set);

bool contains(const RealSet& set, const Real& value);

/// Turns the order of the changes round, as a decreasing map must. The caller moves their places.
void reverse(RealSet& set);
/// `scale * value + offset` for each value of the set. The scale is not zero.
RealSet moved(RealSet set, const Number& scale, const Number& offset);

/// The set's integers, as closed intervals with integer ends, neighbours merged.
RealSet integers_of(const RealSet& set);

std::vector<Interval> intervals_of(const RealSet& set);
std::size_t count_intervals(const RealSet& set);

}  // namespace sagui::algebra
