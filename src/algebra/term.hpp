// A formula in one variable, as a sum of monomials: 3 * x^2 * exp(x)^-1 + (1 + x)^(1/2).
//
// Like monomials merge, and so do powers of like atoms, but no bracket is multiplied out unless asked. A Term
// is used only on an open interval where it is analytic. So there, an atom with a negative exponent is never
// zero, and one with a fractional exponent is positive. piecewise.cpp sees to that.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "number/real.hpp"

namespace sagui::algebra {

struct Atom;
struct Elementary;

struct Factor {
  std::shared_ptr<const Atom> atom;
  Real exponent;

  [[nodiscard]] bool is_positive() const;
  [[nodiscard]] bool is_never_zero() const { return is_positive() || *exponent.rational() < 0; }
};

struct Monomial {
  Real coefficient;
  std::vector<Factor> factors = {};  ///< In the order of their atoms' hashes.
  std::size_t hash = 0;              ///< Of the factors.
};

inline Monomial alone(Factor factor) { return {1, {std::move(factor)}}; }

class Term {
 public:
  Term() = default;
  Term(Real constant) : Term{Monomial{std::move(constant)}} {}
  Term(int constant) : Term{Real{constant}} {}
  explicit Term(Monomial monomial);
  static Term variable();
  static Term sum_of(std::vector<Monomial> monomials);

  /// In the order of their hashes. None for zero.
  [[nodiscard]] std::span<const Monomial> monomials() const {
    return monomials_ ? std::span{*monomials_} : std::span<const Monomial>{};
  }
  [[nodiscard]] std::optional<Real> constant() const;
  /// How long it is, as a measure of whether a derivative is simpler.
  [[nodiscard]] double weight() const;

  friend Term operator+(const Term& left, const Term& right);
  friend Term operator*(const Term& left, const Term& right);
  friend Term operator-(const Term& left, const Term& right) { return left + right * -1; }
  /// As they are written.
  friend bool operator==(const Term& left, const Term& right);

 private:
  std::shared_ptr<const std::vector<Monomial>> monomials_;
};

/// A function of `inner`; without a function, `inner` in brackets; without either, the variable.
struct Atom {
  const Elementary* function;
  Term inner;
  std::size_t hash;
  double weight;
  int depth;

  [[nodiscard]] bool is_variable() const { return depth == 0; }
  [[nodiscard]] bool is_bracket() const { return function == nullptr && !is_variable(); }
  friend bool operator==(const Atom& left, const Atom& right);
};

Monomial operator*(const Monomial& left, const Monomial& right);
/// To a power that is an integer, unless all of its factors are positive.
Monomial power(const Monomial& base, const Real& exponent);

Term power(const Term& base, const Real& exponent);
Term apply(const Elementary& function, const Term& argument);
Term derivative(const Term& term);

}  // namespace sagui::algebra
