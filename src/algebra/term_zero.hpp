// Single points of a Term: its sign at one, and its one zero between two.
#pragma once

#include "algebra/evaluate.hpp"

namespace sagui::algebra {

/// Nothing if it cannot be settled, or the formula has no value there. At an end of the interval in which the
/// term is analytic, it is the sign of the limit.
std::optional<int> sign_at(const Term& term, const Real& point, number::Bits bits = number::first_bits);

/// The term must be monotone around the box, whose ends are rational, and change sign in it. `slope` is its
/// derivative. If the zero is a simple rational, it comes as one.
Real zero_of(const Term& term, const Term& slope, int direction, const Box& box);

}  // namespace sagui::algebra
