// The third method, for functions with too many pieces to list, such as x - round(x / 10).
//
// The unknown's values are halved again and again. A part is done with once an enclosure shows that all of
// it meets the goal, or none; or it has few enough pieces for the second method; or it is a single step.
#pragma once

#include "solve/function.hpp"

namespace sagui::solve {

/// Where in `allowed` the program's output, less its second one if it has two, is in `values`. With a step,
/// the answer holds only for its multiples.
algebra::Answer search(const program::Program& program, const algebra::RealSet& values,
                       const algebra::RealSet& allowed, const std::optional<Number>& step);

/// The program's output at one point, less its second one if it has two. Nothing if it has no value there.
std::optional<Real> value_at(const program::Program& program, const Number& point);

UnsupportedError needs_bounds();

}  // namespace sagui::solve
