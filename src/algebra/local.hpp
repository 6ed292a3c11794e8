// What an operation does on intervals of its operands: its values there, and how steeply they change.
#pragma once

#include "algebra/piecewise.hpp"

namespace sagui::algebra {

struct Local {
  number::Bounds value;
  /// The partial derivatives. They count only where it is defined throughout.
  number::Bounds by_left;
  number::Bounds by_right;
  Defined defined = Defined::yes;  ///< Undecided if it may be so in part.
};

using OnBounds = Local(const number::Bounds& left, const number::Bounds& right);

OnBounds local_copy, local_negation, local_sum, local_difference, local_product, local_quotient, local_power;
OnBounds local_minimum, local_maximum, local_absolute;
Local local_elementary(const Elementary& function, const number::Bounds& argument);
Local local_comparison(Relation relation, const number::Bounds& left, const number::Bounds& right);

/// Whether all of the values are in the set, or none is. Nothing if that is not plain.
std::optional<bool> lies_in(const RealSet& set, const number::Bounds& values);

}  // namespace sagui::algebra
