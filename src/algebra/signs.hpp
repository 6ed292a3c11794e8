// Where a function is negative, zero and positive.
#pragma once

#include "algebra/step_function.hpp"
#include "algebra/term.hpp"

namespace sagui::algebra {

/// -1, 0, 1 or `unknown_sign`.
using Signs = StepFunction<int>;
constexpr int unknown_sign = 2;

/// An equation asks only for zeros, which spares it every sign between them. Those are then -1 or 1 at
/// random.
enum class Wanted { zeros, signs };

Signs signs_of(const number::Polynomial& polynomial, Wanted wanted);

/// In an open interval where the term is analytic. An absent end is infinite.
Signs signs_of(const Term& term, const std::optional<Real>& from, const std::optional<Real>& to);

}  // namespace sagui::algebra
