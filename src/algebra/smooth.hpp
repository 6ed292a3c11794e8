// The formula of one piece of a function: a rational function, whose roots can always be found, or a Term.
// The variable decides which. A rational constant is of the first kind, and mixes with both.
#pragma once

#include "algebra/rational_function.hpp"
#include "algebra/signs.hpp"

namespace sagui::algebra {

class Smooth {
 public:
  Smooth() = default;
  Smooth(RationalFunction ratio) : ratio_{std::move(ratio)} {}
  Smooth(const Term& term);
  Smooth(const Real& constant);

  /// Null for a Term.
  [[nodiscard]] const RationalFunction* ratio() const {
    return term_.monomials().empty() ? &ratio_ : nullptr;
  }
  /// Throws an UnsupportedError for a rational function that is not constant.
  [[nodiscard]] Term term() const;
  [[nodiscard]] std::optional<Real> constant() const;

  /// It must not be zero for a negative exponent, and be positive for a fractional one.
  [[nodiscard]] Smooth to_the(const Real& exponent) const;
  [[nodiscard]] Smooth slope() const;
  [[nodiscard]] Real at(const Real& point) const;

  friend Smooth operator+(const Smooth& left, const Smooth& right);
  friend Smooth operator*(const Smooth& left, const Smooth& right);
  friend Smooth operator-(const Smooth& value) { return value * RationalFunction{0, -1}; }
  friend Smooth operator-(const Smooth& left, const Smooth& right) { return left + -right; }
  friend bool operator==(const Smooth&, const Smooth&) = default;

 private:
  RationalFunction ratio_;
  Term term_;
};

}  // namespace sagui::algebra
