// Numbers and solutions as text and JSON. Nothing rounded is ever printed without a `≈`, and every printed
// digit is right: halves round away from zero.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sagui/solutions.hpp"

namespace sagui {

struct Style {
  /// Significant digits, from 1 to 1,000,000; anything else is a LimitError.
  std::int64_t digits = 15;
  /// Prints a rational whole however long it is, and an irrational with its polynomial.
  bool exact = false;
  /// With a comma, the ends of an interval are separated by `;`. JSON always has a point.
  DecimalMark decimal = DecimalMark::point;
};

/// `152`, `3.5`, `1/3 ≈ 0.333333333333333` or `≈ 1.41421356237310`.
std::string to_text(const Real& value, const Style& style = {});
/// The same after a name: `a = 152`, `x ≈ 1.41421356237310`.
std::string to_text(std::string_view name, const Real& value, const Style& style = {});
/// One line for each point or interval, or `no solution`. Ends that would look the same get more digits.
std::string to_text(const Solutions& solutions, const Style& style = {});

/// `{"exact": "7/2", "decimal": "3.5"}`; `exact` is null for an irrational.
std::string to_json(const Real& value, const Style& style = {});
/// An array of numbers and of `{"from": ..., "to": ..., "from_included": ..., "to_included": ...}`.
std::string to_json(const Solutions& solutions, const Style& style = {});

}  // namespace sagui
