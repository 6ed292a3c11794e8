// The second method: evaluate steps with a function in place of each number.
#pragma once

#include <optional>

#include "formula/plan.hpp"
#include "solve/piecewise.hpp"

namespace sagui::solve {

struct Function {
  Piecewise pieces;
  /// Where some step divides by zero, even if the factor has cancelled since.
  RealSet undefined;
  /// The variable that the steps start from, as a line in the t that these are written in.
  Fraction variable{1, 0};
};

/// The value of slot `result`, less that of `subtracted` if there is one, as a function of the first step's
/// result. The other steps must depend on the unknown through that one alone, and none of them may round.
Function build_function(const formula::Plan& plan, std::span<const formula::Step> steps, formula::Slot result,
                        std::optional<formula::Slot> subtracted);

/// The values of the variable at which the function is defined and falls in the set.
RealSet solve_function(const Function& function, const RealSet& values);

}  // namespace sagui::solve
