// A rational function of one variable, in lowest terms. Whoever divides must remember the divisor's zeros,
// because cancelling forgets them.
#pragma once

#include <memory>

#include "number/polynomial.hpp"
#include "sagui/number.hpp"

namespace sagui::algebra {

constexpr std::int64_t max_degree = 2000;

/// Most values in a model are straight lines, so those are kept as two Numbers, with no polynomial.
/// Past the limits on degree and digits, operations throw a LimitError.
class RationalFunction {
 public:
  RationalFunction() = default;
  RationalFunction(Number slope, Number intercept);

  [[nodiscard]] bool is_line() const { return curve_ == nullptr; }
  [[nodiscard]] bool is_constant() const { return is_line() && slope_ == 0; }
  /// These two are for lines only.
  [[nodiscard]] const Number& slope() const { return slope_; }
  [[nodiscard]] const Number& intercept() const { return intercept_; }

  struct Ratio {
    number::Polynomial numerator;
    number::Polynomial denominator;  ///< With a positive leading coefficient.
    friend bool operator==(const Ratio&, const Ratio&) = default;
  };
  [[nodiscard]] std::shared_ptr<const Ratio> ratio() const;

  /// It must not be zero.
  [[nodiscard]] RationalFunction reciprocal() const;
  /// For an integer that is not negative.
  [[nodiscard]] RationalFunction to_the(const Number& exponent) const;

  [[nodiscard]] RationalFunction derivative() const;

  friend RationalFunction operator+(const RationalFunction& left, const RationalFunction& right);
  friend RationalFunction operator*(const RationalFunction& left, const RationalFunction& right);
  friend RationalFunction operator-(const RationalFunction& value) { return value * RationalFunction{0, -1}; }
  friend RationalFunction operator-(const RationalFunction& left, const RationalFunction& right) {
    return left + -right;
  }
  friend bool operator==(const RationalFunction& left, const RationalFunction& right);

 private:
  /// The two must have no common factor.
  explicit RationalFunction(Ratio ratio);

  Number slope_;
  Number intercept_;
  std::shared_ptr<const Ratio> curve_;
};

}  // namespace sagui::algebra
