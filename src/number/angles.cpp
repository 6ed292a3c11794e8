// Trigonometry, which is exact at the multiples of 30 and 45 degrees.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "number/real.hpp"

namespace sagui::number {
namespace {

Real applied(Enclosing* function, const Real& argument) {
  return Lazy::make({.kind = Formula::Kind::function, .left = argument, .function = function});
}

/// The sine of `twelfths * pi / 12`, if it is a rational's square root.
std::optional<Real> known_sine(const Number& twelfths) {
  if (!twelfths.is_integer()) return std::nullopt;
  const std::int64_t turn = *(twelfths - 24 * rounded(twelfths / 24, Rounding::down)).to_int64();
  constexpr int quarters_of_square[] = {0, -1, 1, 2, 3, -1, 4};
  const int quarters = quarters_of_square[std::min(turn % 12, 12 - turn % 12)];
  if (quarters < 0) return std::nullopt;
  return power(Real{quarters}, Number{1} / 2) / (turn < 12 ? 2 : -2);
}

/// The sine of the angle plus `lead` twelfths of pi.
Real wave(Enclosing* function, const Real& angle, int lead) {
  constexpr Bits max_size = 3322;  // 10^1000
  const Line line = as_line(angle);
  if (line.offset == 0 && (line.scale == 0 || line.base.root()->function == Enclose::pi)) {
    if (std::optional<Real> known = known_sine(12 * line.scale + lead)) return *known;
  }
  if (const Bounds rough = enclose(angle, first_bits); rough.size() > max_size && !rough.touches_zero())
    throw LimitError{"this angle passes the limit of 1e1000"};
  return applied(function, angle);
}

/// The angle, if the guess is near a multiple of pi / 12 at which `check` holds.
template <class Check>
std::optional<Real> known_angle(const Real& value, double guess, const Check& check) {
  const double twelfths = guess * 12 / std::numbers::pi;
  const auto nearest = static_cast<int>(std::lround(twelfths));
  const bool is_algebraic = value.root() == nullptr || value.root()->degree > 0;
  if (!is_algebraic || !(std::abs(twelfths - nearest) < 1e-6) || !known_sine(nearest)) return std::nullopt;
  const Real angle = pi() * nearest / 12;
  return check(angle) == 0 ? std::optional{angle} : std::nullopt;
}

std::optional<Real> known_arcsine(const Real& value) {
  if (value < -1 || value > 1) {
    throw ValueError{
        "a sine or a cosine is between -1 and 1, and this number is not", {}, ErrorCode::outside_domain};
  }
  return known_angle(value, std::asin(std::clamp(estimate(value), -1.0, 1.0)),
                     [&](const Real& angle) { return try_compare(value, sin(angle)); });
}

}  // namespace

Real pi() { return applied(Enclose::pi, {}); }

Real sin(const Real& angle) { return wave(Enclose::sin, angle, 0); }

Real cos(const Real& angle) { return wave(Enclose::cos, angle, 6); }

Real asin(const Real& value) {
  const std::optional<Real> known = known_arcsine(value);
  return known ? *known : applied(Enclose::asin, value);
}

Real acos(const Real& value) {
  const std::optional<Real> known = known_arcsine(value);
  return known ? pi() / 2 - *known : applied(Enclose::acos, value);
}

Real atan(const Real& value) {
  const std::optional<Real> known = known_angle(value, std::atan(estimate(value)), [&](const Real& angle) {
    return try_compare(value * cos(angle), sin(angle));
  });
  return known ? *known : applied(Enclose::atan, value);
}

}  // namespace sagui::number
