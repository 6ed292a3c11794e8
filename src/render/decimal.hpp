// Decimal digits of exact numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sagui/solutions.hpp"

namespace sagui::render {

/// The number `d.ddd * 10^exponent`.
struct Rounded {
  bool negative = false;
  std::string digits;
  std::int64_t exponent = 0;

  /// With an exponent where printf's %g has one, and with its trailing zeros, which are significant.
  [[nodiscard]] std::string text() const;
  /// Whether the two are the same number, whatever their trailing zeros.
  [[nodiscard]] bool looks_like(const Rounded& other) const;
};

/// Correctly rounded to that many significant digits, halves away from zero.
Rounded round_to_digits(const Real& value, std::int64_t digits);

/// The same to decimal places, as text.
std::string round_to_places(const Real& value, std::int64_t places);

/// How many characters a decimal or a fraction may have and still be printed whole.
constexpr std::size_t longest_exact = 40;

/// An integer's digits, or a decimal that ends within `longest_exact` characters.
std::optional<std::string> short_decimal(const Number& value);

}  // namespace sagui::render
