// Undoing one operation. Given the values that its result may take, each function finds the values that its
// one varying operand may take. That alone solves the puzzle.
#pragma once

#include "algebra/real_set.hpp"
#include "number/functions.hpp"

namespace sagui::algebra {

/// The operand that does not vary, if there is one.
struct Constant {
  const Number& value;
  bool is_left;
};

/// Replaces the set, whose ends must be rational. Returns false, with the set untouched, if it cannot.
using Inverse = bool(RealSet& set, Constant constant);

Inverse undo_sum, undo_difference, undo_product, undo_quotient, undo_power;
Inverse undo_minimum, undo_maximum, undo_negation, undo_absolute;

/// The numbers that fall in the set when they are rounded to a multiple of 1 / scale. Their ends are
/// rational even if the set's are not.
RealSet before_rounding(const RealSet& set, number::Rounding rounding, const Number& scale);

}  // namespace sagui::algebra
