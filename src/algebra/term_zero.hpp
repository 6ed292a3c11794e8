// Single points of a Term: its sign at one, and its one zero between two.
#pragma once

#include "algebra/evaluate.hpp"
#include "algebra/signs.hpp"

namespace sagui::algebra {

/// Nothing if it cannot be settled, or the formula has no value there. At an end of the interval in which the
/// term is analytic, it is the sign of the limit.
std::optional<int> sign_at(const Term& term, const Real& point, number::Bits bits = number::first_bits);

/// In a box where the term only rises or only falls; with a direction of 0, where it is constant. `slope` is
/// its derivative. A zero that is a simple rational, or a simple multiple of pi, comes as one.
std::optional<Signs> monotone_signs(const Term& term, const Term& slope, int direction, const Box& box);

}  // namespace sagui::algebra
