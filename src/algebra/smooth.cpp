#include "algebra/smooth.hpp"

#include "algebra/evaluate.hpp"
#include "number/big.hpp"

namespace sagui::algebra {
namespace {

Real value_of(const number::Polynomial& polynomial, const Real& point) {
  Real value;
  for (auto term = polynomial.coefficients().rbegin(); term != polynomial.coefficients().rend(); ++term)
    value = value * point + number::from_integer(*term);
  return value;
}

}  // namespace

Smooth::Smooth(const Term& term) : term_{term} {
  if (const std::optional<Real> constant = term.constant(); constant && constant->rational() != nullptr)
    *this = *constant;
}

Smooth::Smooth(const Real& constant) {
  if (constant.rational() != nullptr) {
    ratio_ = {0, *constant.rational()};
  } else {
    term_ = constant;
  }
}

Term Smooth::term() const {
  if (ratio() == nullptr) return term_;
  if (!ratio_.is_constant()) throw UnsupportedError{"cannot solve through this with polynomials"};
  return Real{ratio_.intercept()};
}

std::optional<Real> Smooth::constant() const {
  if (ratio() == nullptr) return term_.constant();
  return ratio_.is_constant() ? std::optional<Real>{ratio_.intercept()} : std::nullopt;
}

Smooth Smooth::to_the(const Real& exponent) const {
  if (ratio() == nullptr || !number::is_integer(exponent)) return power(term(), exponent);
  const Number& times = *exponent.rational();
  return times == -1 ? ratio_.reciprocal()
                     : (times < 0 ? ratio_.reciprocal() : ratio_).to_the(number::abs(times));
}

Smooth Smooth::slope() const { return ratio() != nullptr ? Smooth{ratio_.derivative()} : derivative(term_); }

Real Smooth::at(const Real& point) const {
  if (ratio() == nullptr) return value_at(term_, point);
  if (ratio_.is_line()) return point * ratio_.slope() + ratio_.intercept();
  return value_of(ratio_.ratio()->numerator, point) / value_of(ratio_.ratio()->denominator, point);
}

Smooth operator+(const Smooth& left, const Smooth& right) {
  if (left.ratio() != nullptr && right.ratio() != nullptr) return left.ratio_ + right.ratio_;
  return left.term() + right.term();
}

Smooth operator*(const Smooth& left, const Smooth& right) {
  if (left.ratio() != nullptr && right.ratio() != nullptr) return left.ratio_ * right.ratio_;
  return left.term() * right.term();
}

}  // namespace sagui::algebra
