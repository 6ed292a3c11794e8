// Polynomials in one variable with integer coefficients. NTL does the products, gcds and factoring.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <vector>

#include "sagui/number.hpp"

namespace sagui::number {

/// Every operation is counted against the budget.
class Polynomial {
 public:
  Polynomial() = default;
  /// From the constant term upward.
  explicit Polynomial(std::vector<mpz_class> coefficients);
  static Polynomial constant(mpz_class value) { return Polynomial{{std::move(value)}}; }

  /// `slope * x + intercept`, as a polynomial and the constant that it is divided by.
  static std::pair<Polynomial, mpz_class> line(const Number& slope, const Number& intercept);

  /// -1 for the zero polynomial.
  [[nodiscard]] std::int64_t degree() const { return std::ssize(coefficients_) - 1; }
  [[nodiscard]] const std::vector<mpz_class>& coefficients() const { return coefficients_; }
  [[nodiscard]] const mpz_class& leading() const { return coefficients_.back(); }
  /// How many times the variable divides it.
  [[nodiscard]] std::int64_t lowest_power() const;
  [[nodiscard]] std::int64_t coefficient_bits() const;
  [[nodiscard]] std::uint64_t bytes() const;

  /// Multiplied by that power of the variable. A negative one must divide it.
  [[nodiscard]] Polynomial times_power(std::int64_t exponent) const;
  [[nodiscard]] Polynomial derivative() const;
  /// Without a common factor among its coefficients, and with a positive leading one.
  [[nodiscard]] Polynomial primitive() const;
  /// The primitive polynomial that has each of its roots once.
  [[nodiscard]] Polynomial square_free() const;
  /// The primitive polynomial whose roots are `scale * root + offset`.
  [[nodiscard]] Polynomial with_roots_moved(const Number& scale, const Number& offset) const;
  /// The irreducible factors of a square-free polynomial. Not counted: for small ones only.
  [[nodiscard]] std::vector<Polynomial> factors() const;

  friend Polynomial operator+(const Polynomial& left, const Polynomial& right);
  friend Polynomial operator*(const Polynomial& left, const mpz_class& factor);
  friend Polynomial operator*(const Polynomial& left, const Polynomial& right);
  /// The divisor must divide exactly.
  friend Polynomial operator/(const Polynomial& dividend, const Polynomial& divisor);
  /// With the common factor of the coefficients, and a positive leading one. Neither may be zero.
  friend Polynomial gcd(const Polynomial& left, const Polynomial& right);
  friend bool operator==(const Polynomial&, const Polynomial&) = default;

 private:
  std::vector<mpz_class> coefficients_;
};

}  // namespace sagui::number
