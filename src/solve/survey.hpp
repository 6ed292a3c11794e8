// A program's values over a whole interval of its input, in interval arithmetic.
//
// Plain intervals forget that x - round(x / 10) has the same x twice. So each value is also kept as
// `center + slope * (x - c)`, in which a rounding is the identity with a little slack in its center.
#pragma once

#include "algebra/box.hpp"
#include "algebra/piecewise.hpp"
#include "program/program.hpp"

namespace sagui::solve {

struct Survey {
  /// Of the output, less the second one if there are two.
  number::Bounds range;
  algebra::Defined defined;  ///< Undecided if it may be so in part.
  /// About how many jumps the roundings have.
  double jumps;
};

/// Over the box with its ends.
Survey survey(const program::Program& program, const algebra::Box& box);

}  // namespace sagui::solve
