// Exact arithmetic and decisions on Reals. A result that is rational is found to be so where that is cheap.
// Outside its domain, a function throws a ValueError.
#pragma once

#include "number/functions.hpp"
#include "number/lazy.hpp"

namespace sagui::number {

/// `base * scale + offset`. For a rational, the base and the scale are zero.
struct Line {
  Real base;
  Number scale;
  Number offset;
};
Line as_line(const Real& value);

Real lazy_sum(const Real& left, const Real& right, int right_sign);
Real lazy_product(const Real& left, const Real& right);
Real power(const Real& base, const Real& exponent);

Real exp(const Real& value);
Real ln(const Real& value);
Real pi();
Real sin(const Real& angle);
Real cos(const Real& angle);
Real asin(const Real& value);
Real acos(const Real& value);
Real atan(const Real& value);
/// The standard normal distribution function.
Real normal(const Real& value);

/// Whether nothing is left once its formula, if that is short, is multiplied out.
bool cancels_out(const Real& value);

/// Numbers that agree to this many bits after the point, about 3,000 digits, and are not proved equal, are
/// given up on.
constexpr Bits closest_bits = 10'000;

/// The sign of the difference, or nothing if it is under 2^-closest and cannot be proved zero.
std::optional<int> try_compare(const Real& left, const Real& right, Bits closest = closest_bits);

// These throw an UnsupportedError where that gives nothing, as comparing does.

inline int sign_of(const Real& value) {
  if (value.rational() != nullptr) return value.rational()->sign();
  const std::strong_ordering order = value <=> Real{};
  return is_lt(order) ? -1 : is_gt(order) ? 1 : 0;
}
Number rounded(const Real& value, Rounding rounding);
/// The integer, if it is one in disguise, and otherwise the value itself.
Real undisguised(const Real& value);
/// Some rational strictly between the two. `low` must be less than `high`.
Number between(const Real& low, const Real& high);

/// Throws too_many_digits() for a value with too long a numerator or denominator, or too great a magnitude.
void check_size(const Real& value);

/// Whether it is written as this rational. It never throws.
inline bool is_exactly(const Real& value, const Number& rational) {
  return value.rational() != nullptr && *value.rational() == rational;
}
inline bool is_integer(const Real& value) {
  return value.rational() != nullptr && value.rational()->is_integer();
}
inline bool are_rational(const Real& left, const Real& right) {
  return left.rational() != nullptr && right.rational() != nullptr;
}
/// For guesses only.
double estimate(const Real& value);

}  // namespace sagui::number

namespace sagui {

inline Real operator+(const Real& left, const Real& right) {
  return number::are_rational(left, right) ? *left.rational() + *right.rational()
                                           : number::lazy_sum(left, right, 1);
}
inline Real operator-(const Real& left, const Real& right) {
  return number::are_rational(left, right) ? *left.rational() - *right.rational()
                                           : number::lazy_sum(left, right, -1);
}
inline Real operator*(const Real& left, const Real& right) {
  return number::are_rational(left, right) ? *left.rational() * *right.rational()
                                           : number::lazy_product(left, right);
}
inline Real operator/(const Real& left, const Real& right) {
  return number::are_rational(left, right) ? *left.rational() / *right.rational()
                                           : left * number::power(right, -1);
}
inline Real operator-(const Real& value) { return Real{} - value; }

}  // namespace sagui
