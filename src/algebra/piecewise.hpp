// Functions of the unknown that are smooth in pieces, and where they take given values.
//
// An operation breaks a piece wherever its result is not analytic: at a kink, a jump, a pole or the edge of a
// domain. Each such place is a zero of something, so all of this rests on signs_of().
#pragma once

#include "algebra/elementary.hpp"
#include "algebra/smooth.hpp"

namespace sagui::algebra {

/// In this order, so that a result has the least of its operands'.
enum class Defined { no, undecided, yes };

struct Piecewise {
  /// What they say outside the domain means nothing.
  StepFunction<Smooth> pieces;
  StepFunction<Defined> domain{Defined::yes, {}};

  [[nodiscard]] std::optional<Real> constant() const {
    return pieces.changes.empty() ? pieces.first.constant() : std::nullopt;
  }
  /// The pieces, and zero outside the domain.
  [[nodiscard]] StepFunction<Smooth> masked() const;
};

inline Piecewise constant_function(const Real& value) { return {{value, {}}}; }
Piecewise restricted(Piecewise function, const RealSet& set);

Piecewise operator+(const Piecewise& left, const Piecewise& right);
Piecewise operator-(const Piecewise& left, const Piecewise& right);
Piecewise operator*(const Piecewise& left, const Piecewise& right);
Piecewise raised(const Piecewise& base, const Real& exponent);
Piecewise raised(const Piecewise& base, const Piecewise& exponent);
Piecewise applied(const Elementary& function, const Piecewise& argument);
Piecewise absolute(const Piecewise& function);
/// The greater of the function and zero.
Piecewise positive_part(const Piecewise& function);

/// 1 where the function stands in that relation to zero, and 0 elsewhere.
Piecewise compared(const Piecewise& function, Relation relation);
/// The value where the test is not zero, or with `when` false where it is. Elsewhere 0, even if the value has
/// none.
Piecewise chosen(const Piecewise& test, bool when, const Piecewise& value);
/// The value where the test is not zero, and none elsewhere.
Piecewise provided(const Piecewise& test, const Piecewise& value);
/// 1 in the function's domain, and 0 outside it.
Piecewise has_value(const Piecewise& function);
/// To an integer. More than a few hundred jumps are a LimitError with ErrorCode::piece_limit.
Piecewise rounded(const Piecewise& function, number::Rounding rounding);

/// They are unknown where the function's domain is undecided, and mean nothing outside it.
Signs signs_of(const Piecewise& function, Wanted wanted);

/// A point of the domain, or an open interval of it on which the function only rises, falls or stays level.
struct Stretch {
  Interval part;
  Smooth formula;
  int direction;  ///< A sign; 0 for a point.
};
/// Ascending. What is undecided has the direction `unknown_sign`.
std::vector<Stretch> stretches_of(const Piecewise& function);

/// The points at which the function's value is in the set.
Answer preimage(const Piecewise& function, const RealSet& values);

}  // namespace sagui::algebra
