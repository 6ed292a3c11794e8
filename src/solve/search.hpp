// The third method, for functions with too many pieces to list, such as x - round(x / 10).
//
// The unknown's values are halved again and again. A part is done with once an enclosure shows that all of
// it meets the goal, or none; or it has few enough pieces for the second method; or it is a single step.
#pragma once

#include "algebra/box.hpp"
#include "solve/function.hpp"

namespace sagui::solve {

/// Where in `allowed` the program's output, less its second one if it has two, is in `values`. With a step,
/// the answer holds only for its multiples.
algebra::Answer search(const program::Program& program, const algebra::RealSet& values,
                       const algebra::RealSet& allowed, const std::optional<Number>& step);

/// The program's output at one point, less its second one if it has two. Nothing if it has no value there.
std::optional<Real> value_at(const program::Program& program, const Number& point);

// What any search by halving needs:

/// From the first multiple of the step to the last. Nothing if there is none; without a step, the part
/// itself.
std::optional<Interval> steps_in(const Interval& part, const std::optional<Number>& step);
/// Whether halving must stop. With a step, it goes on to single values.
bool is_last(const algebra::Box& box, const std::optional<Number>& step);
/// Whether to try the second method on it.
bool is_worth_listing(const algebra::Box& box, double jumps, const std::optional<Number>& step);
/// The one that is further from 0 comes first: if it is endless, it may show that the rest is not worth
/// doing, and pieces that crowd toward 0 must not use up the budget.
std::array<Interval, 2> halves_of(const Interval& part, const algebra::Box& box);

UnsupportedError needs_bounds();
bool is_wave(const program::Step& step);
/// Throws needs_bounds() if a wave has left an endless part undecided.
void check_repeats(std::span<const program::Step> steps, const algebra::RealSet& undecided);

}  // namespace sagui::solve
