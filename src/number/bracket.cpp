// Narrowing is Abbott's quadratic interval refinement: cut the bracket into 2^stride cells, let the secant
// guess the root's cell, and check the guess by two signs. A hit doubles the stride and a miss halves it, so
// it is as safe as bisection and, near the root, doubles the digits at each step.
#include "number/bracket.hpp"

#include <algorithm>

#include "number/big.hpp"
#include "number/work.hpp"

namespace sagui::number {
namespace {

mp_bitcnt_t count(std::int64_t bits) { return static_cast<mp_bitcnt_t>(bits); }

/// `scaled / 2^precision` is a polynomial's value, to the relative accuracy that was asked for.
struct Estimate {
  mpz_class scaled;
  std::int64_t precision;
};

/// Horner's rule in fixed point loses under one unit a step, which each later step multiplies by the point.
/// So the error is below (degree + 1) * max(1, |point|)^degree, and this bounds its logarithm.
std::int64_t error_bits(std::int64_t degree, const mpz_class& numerator, const mpz_class& denominator) {
  constexpr std::int64_t steps_bits = 16;
  const std::int64_t magnitude = bits_of(numerator) - bits_of(denominator) + 1;
  if (magnitude > 32) return steps_bits + degree * magnitude;
  const mpz_class in_256ths = (abs(numerator) << 8) / denominator + 1;
  const std::int64_t sixteenths = std::max<std::int64_t>(0, bits_of(raised(in_256ths, 16)) - 8 * 16);
  return steps_bits + (degree * sixteenths + 15) / 16;
}

mpz_class fixed_point_value(const Polynomial& polynomial, const mpz_class& numerator,
                            const mpz_class& denominator, std::int64_t precision) {
  const mp_bitcnt_t twos = mpz_scan1(denominator.get_mpz_t(), 0);
  const mpz_class odd = denominator >> twos;
  mpz_class value;
  mpz_class term;
  for (auto next = polynomial.coefficients().rbegin(); next != polynomial.coefficients().rend(); ++next) {
    work::spend(work::product_cost(limbs_of(value), limbs_of(numerator)) +
                3 * work::product_cost(limbs_of(value), limbs_of(odd)));
    term = value * numerator;
    value = term >> twos;
    if (odd != 1) mpz_fdiv_q(value.get_mpz_t(), value.get_mpz_t(), odd.get_mpz_t());
    if (*next == 0) continue;
    term = *next << count(precision);
    value += term;
  }
  return value;
}

Estimate estimate(const Polynomial& polynomial, const mpz_class& numerator, const mpz_class& denominator,
                  std::int64_t accuracy) {
  const std::int64_t needed = error_bits(polynomial.degree(), numerator, denominator) + accuracy + 2;
  bool may_be_root = true;
  for (std::int64_t precision = bits_of(denominator) + accuracy + 64;; precision *= 2) {
    mpz_class value = fixed_point_value(polynomial, numerator, denominator, precision);
    if (bits_of(value) > needed) return {std::move(value), precision};
    if (std::exchange(may_be_root, false) &&
        without_root(polynomial, from_fraction(numerator, denominator))) {
      return {0, 0};
    }
  }
}

int sign_at(const Polynomial& polynomial, const mpz_class& numerator, const mpz_class& denominator) {
  return sgn(estimate(polynomial, numerator, denominator, 0).scaled);
}

}  // namespace

int sign_at(const Polynomial& polynomial, const Number& point) {
  return polynomial.degree() < 0 ? 0 : sign_at(polynomial, numerator_of(point), denominator_of(point));
}

std::optional<Polynomial> without_root(const Polynomial& polynomial, const Number& root) {
  // Division by (denominator * x - numerator). By Gauss's lemma, every step is exact if it is a factor.
  const mpz_class numerator = numerator_of(root);
  const mpz_class denominator = denominator_of(root);
  const std::vector<mpz_class>& terms = polynomial.coefficients();
  if (mpz_divisible_p(terms[0].get_mpz_t(), numerator.get_mpz_t()) == 0) return std::nullopt;
  std::vector<mpz_class> quotient(terms.size() - 1);
  // Mignotte's bound on a factor's coefficients stops a wrong guess before its numbers grow.
  const std::int64_t bound_in_bits = polynomial.coefficient_bits() + 2 * polynomial.degree() + 2;
  mpz_class carried;
  for (std::size_t power = quotient.size(); power > 0; --power) {
    carried += terms[power];
    work::spend(60 + 4 * work::product_cost(limbs_of(carried), limbs_of(numerator) + limbs_of(denominator)));
    if (mpz_divisible_p(carried.get_mpz_t(), denominator.get_mpz_t()) == 0) return std::nullopt;
    quotient[power - 1] = carried / denominator;
    if (bits_of(quotient[power - 1]) > bound_in_bits) return std::nullopt;
    carried = quotient[power - 1] * numerator;
  }
  if (carried + terms[0] != 0) return std::nullopt;
  return Polynomial{std::move(quotient)};
}

Bracket::Bracket(const Number& low, const Number& high)
    : denominator_{lcm(denominator_of(low), denominator_of(high))} {
  low_ = numerator_of(low) * (denominator_ / denominator_of(low));
  high_ = numerator_of(high) * (denominator_ / denominator_of(high));
}

Number Bracket::low() const { return from_fraction(low_, denominator_); }

Number Bracket::high() const { return from_fraction(high_, denominator_); }

std::int64_t Bracket::bits_to_gain(std::int64_t bits) const {
  return low_ == high_ ? 0 : bits_of(high_ - low_) - bits_of(denominator_) + 1 + bits;
}

/// The inner grid line, from 1 to 2^stride - 1, that is nearest to where the secant crosses zero.
mpz_class Bracket::secant_guess(const Polynomial& polynomial, std::int64_t stride) const {
  if (stride == 1) return 1;
  const Estimate at_low = estimate(polynomial, low_, denominator_, stride + 2);
  const Estimate at_high = estimate(polynomial, high_, denominator_, stride + 2);
  const std::int64_t precision = std::max(at_low.precision, at_high.precision);
  const mpz_class rise = abs(at_low.scaled) << count(precision - at_low.precision);
  const mpz_class whole = rise + (abs(at_high.scaled) << count(precision - at_high.precision));
  const mpz_class last = (mpz_class{1} << count(stride)) - 1;
  return std::clamp<mpz_class>(((rise << count(stride)) + whole / 2) / whole, 1, last);
}

void Bracket::narrow(const Polynomial& polynomial, std::int64_t bits) {
  if (bits_to_gain(bits) <= 0) return;
  const int sign_at_low = sign_at(polynomial, low_, denominator_);
  // Moves one end to the point, and tells whether the root lies above it.
  const auto cut_at = [&](const mpz_class& point) {
    const int sign = sign_at(polynomial, point, denominator_);
    if (sign != -sign_at_low) low_ = point;
    if (sign != sign_at_low) high_ = point;
    return sign == sign_at_low;
  };
  for (std::int64_t missing = 0; (missing = bits_to_gain(bits)) > 0;) {
    const std::int64_t stride = std::min(stride_, missing);
    const mpz_class guess = secant_guess(polynomial, stride);
    const mpz_class cell = high_ - low_;
    for (mpz_class* const part : {&low_, &high_, &denominator_}) *part <<= count(stride);
    const bool above = cut_at(low_ + guess * cell);
    if (high_ - low_ > cell) cut_at(above ? mpz_class{low_ + cell} : mpz_class{high_ - cell});
    stride_ = high_ - low_ > cell ? std::max<std::int64_t>(1, stride / 2) : std::max(stride_, 2 * stride);
  }
}

}  // namespace sagui::number
