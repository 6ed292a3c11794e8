// Other ways to write a sum, whose signs may be easier to find.
#pragma once

#include "algebra/term.hpp"

namespace sagui::algebra {

/// Each monomial by the divisor, which must not be zero.
Term divided(const Term& term, const Monomial& divisor);
/// With its small brackets multiplied out.
Term multiplied_out(const Term& term);
/// From the constant term up, if it is written as a polynomial of at most that degree.
std::optional<std::vector<Real>> coefficients_of(const Term& term, int highest_power);

/// `common * rest`.
struct Factored {
  Monomial common;
  Term rest;
};

/// Takes out what every monomial has.
Factored without_common_factor(const Term& term);
/// Also clears the denominators, and multiplies out the small brackets.
Factored cleared(const Term& term);
/// For a sum of powers of one atom that is never zero. Once it is divided by a power at which the
/// coefficients change sign, its derivative has one change fewer: the proof of Descartes' rule.
std::optional<Factored> at_a_sign_change(const Term& term);
/// Leaves its heaviest function with no factor, so that a derivative removes that function: x * ln(x) - 1
/// becomes ln(x) - 1 / x. It holds only where `common` is not zero.
std::optional<Factored> with_a_function_alone(const Term& term);

/// The logarithm of a monomial's magnitude, where none of its atoms is zero.
Term log_magnitude(const Monomial& monomial);

/// `plain + cofactor * r`, where r is a root of an atom, and is positive.
struct Radical {
  Term plain;
  Term cofactor;
  /// `plain^index - (-cofactor * r)^index`, which no longer has that root.
  Term norm;
  int index;
};
std::optional<Radical> around_a_radical(const Term& term);

}  // namespace sagui::algebra
