// Numbers and solutions as text and JSON. Nothing rounded is ever printed without a `≈`, and every printed
// digit is right: halves round away from zero. Finding many digits can be long work, so it is done under a
// context.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sagui/context.hpp"
#include "sagui/solutions.hpp"

namespace sagui {

/// The limit on a numerator, a denominator, and the digits that are printed.
inline constexpr std::int64_t max_digits = 1'000'000;

enum class Format { text, json };

struct Style {
  /// Significant digits, from 1 to 1,000,000; anything else is a LimitError.
  std::int64_t digits = 15;
  /// Prints a rational whole however long it is, and an irrational with its polynomial.
  bool exact = false;
  /// With a comma, the ends of an interval are separated by `;`. JSON always has a point.
  DecimalMark decimal = DecimalMark::point;
  /// Decimal places, from 0 to 1,000,000, instead of significant digits.
  std::optional<std::int64_t> places = {};
  /// In hundredths, with `%`. JSON has the same precision, without it.
  bool percent = false;
};

/// `152`, `3.5`, `1/3 ≈ 0.333333333333333` or `≈ 1.41421356237310`.
std::string to_text(const Real& value, const Style& style = {}, const Context& context = {});
/// The same after a name: `a = 152`, `x ≈ 1.41421356237310`.
std::string to_text(std::string_view name, const Real& value, const Style& style = {},
                    const Context& context = {});
/// One line for each point or interval, and one for any optimum; or `no solution`. Ends that would look the
/// same get more digits.
std::string to_text(const Solutions& solutions, const Style& style = {}, const Context& context = {});

/// One sentence on what is undecided, or an empty one.
std::string undecided_text(const Solutions& solutions, const Style& style = {}, const Context& context = {});

/// `{"exact": "7/2", "decimal": "3.5"}`; `exact` is null unless the number is known to be rational.
std::string to_json(const Real& value, const Style& style = {}, const Context& context = {});
/// An array of numbers and of `{"from": ..., "to": ..., "from_included": ..., "to_included": ...}`.
std::string to_json(const Solutions& solutions, const Style& style = {}, const Context& context = {});

/// `{"values": {"name": ...}}`, for one value.
std::string to_json(std::string_view name, const Real& value, const Style& style = {},
                    const Context& context = {});

/// All that `sagui solve` prints.
std::string report(const Solutions& solutions, const Style& style, Format format,
                   const Context& context = {});

}  // namespace sagui
