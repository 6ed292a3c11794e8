// Arithmetic beyond the four operations, and the limit on the size of a number.
#pragma once

#include <cstdint>
#include <optional>

#include "sagui/error.hpp"
#include "sagui/print.hpp"

namespace sagui::number {

/// Every integer of up to this many bits has at most `max_digits` digits.
constexpr std::int64_t max_bits = 3'321'928;

LimitError too_many_digits();
/// Throws too_many_digits() for a longer numerator, or a denominator beyond that many decimal places.
void check_size(const Number& number);

enum class Rounding { down, up, toward_zero, away_from_zero, half_away };
Number rounded(const Number& number, Rounding rounding);

inline Number half() { return Number{1} / 2; }

inline Number abs(const Number& number) { return number.sign() < 0 ? -number : number; }

/// 0^0 is 1. Refuses a result past the limit before computing it.
Number integer_power(const Number& base, const Number& exponent);

/// Throws unless it is an integer within the limit.
void check_places(const Number& places);
/// Ten to the power of `places`, which must pass that check.
Number scale_for_places(const Number& places);

/// The rational whose `degree`th power is `number`, if there is one. `degree` is a positive integer, and
/// odd if the number is negative.
std::optional<Number> rational_root(const Number& number, const Number& degree);

bool is_odd(const Number& integer);

}  // namespace sagui::number
