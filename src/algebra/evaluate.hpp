// A Term's value: enclosed, exact or estimated.
#pragma once

#include "algebra/box.hpp"
#include "algebra/term.hpp"

namespace sagui::algebra {

number::Bounds enclose(const Term& term, const number::Bounds& x);
/// Sharper, for a box in which the term is analytic.
number::Bounds enclose(const Term& term, const Box& box);
/// Throws where the formula has no value.
Real value_at(const Term& term, const Real& x);
/// For guesses only.
double estimate(const Term& term, double x);

}  // namespace sagui::algebra
