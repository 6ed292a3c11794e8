// Undoing one operation. Given the values that its result may take, each function finds the values that its
// one varying operand may take. That alone solves the puzzle.
#pragma once

#include "algebra/elementary.hpp"

namespace sagui::algebra {

/// The operand that does not vary, if there is one.
struct Constant {
  const Real& value;
  bool is_left;
};

/// Replaces the set. Returns false, with the set untouched, if it cannot.
using Inverse = bool(RealSet& set, Constant constant);

Inverse undo_sum, undo_difference, undo_product, undo_quotient, undo_power;
Inverse undo_minimum, undo_maximum, undo_negation, undo_absolute;
bool undo_elementary(RealSet& set, const Elementary& function);

/// Where rounding jumps from `integer - 1` to `integer`, and whether that point itself goes up.
struct Jump {
  Number at;
  bool goes_up;
};
Jump jump_to(const Number& integer, number::Rounding rounding);

/// The numbers that fall in the set when they are rounded to a multiple of 1 / scale. Their ends are
/// rational even if the set's are not.
RealSet before_rounding(const RealSet& set, number::Rounding rounding, const Number& scale);

}  // namespace sagui::algebra
