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
/// As the variable goes to infinity on that side. Nothing unless it is finite, and plain from the formula.
std::optional<Real> limit_of(const Term& term, int side);
/// For guesses only.
double estimate(const Term& term, double x);

}  // namespace sagui::algebra
