// Signs of a polynomial, and closing in on one of its roots. Every sign is proved, in integers alone.
#pragma once

#include <cstdint>
#include <optional>

#include "number/polynomial.hpp"

namespace sagui::number {

int sign_at(const Polynomial& polynomial, const Number& point);

/// The polynomial without the linear factor of that root, or nothing if it is no root.
std::optional<Polynomial> without_root(const Polynomial& polynomial, const Number& root);

/// An open interval that holds exactly one root of a square-free polynomial, and has none at its ends.
/// If narrowing lands on the root, both ends become the root.
class Bracket {
 public:
  Bracket(const Number& low, const Number& high);

  [[nodiscard]] Number low() const;
  [[nodiscard]] Number high() const;

  /// Narrows to a width of at most 2^-bits. The polynomial must have the same root there.
  void narrow(const Polynomial& polynomial, std::int64_t bits);

 private:
  std::int64_t bits_to_gain(std::int64_t bits) const;
  mpz_class secant_guess(const Polynomial& polynomial, std::int64_t stride) const;

  // Both ends share a denominator, so that narrowing needs no gcd.
  mpz_class low_;
  mpz_class high_;
  mpz_class denominator_;
  std::int64_t stride_ = 1;
};

}  // namespace sagui::number
