// The first method: undo one step. Given the values that a step's result may take, find the values that its
// one varying operand may take. That alone solves the puzzle.
#pragma once

#include "number/functions.hpp"
#include "solve/real_set.hpp"

namespace sagui::solve {

/// Replaces the set, whose ends must be rational. `constant` is the other operand, if there is one.
/// Returns false, with the set untouched, if an end would be irrational.
bool pull_back(RealSet& set, formula::Op op, bool left_varies, const Number& constant);

/// The numbers that fall in the set when they are rounded to a multiple of 1 / scale. Their ends are
/// rational even if the set's are not.
RealSet before_rounding(const RealSet& set, number::Rounding rounding, const Number& scale);

}  // namespace sagui::solve
