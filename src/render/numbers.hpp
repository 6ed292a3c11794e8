// The pieces from which answers and explanations are written.
#pragma once

#include <string>
#include <vector>

#include "number/polynomial.hpp"
#include "sagui/print.hpp"

namespace sagui::render {

/// One word, for use inside an interval or a formula: `3.5`, `1/3` or `≈ 1.41421356237310`.
std::string brief(const Real& value, const Style& style = {});

/// What stands between numbers in a list: `, `, or `; ` where the comma is the decimal mark.
constexpr std::string_view list_separator(DecimalMark mark) {
  return mark == DecimalMark::comma ? "; " : ", ";
}

/// `≈ 1.41421356237310`.
std::string approximately(const Real& value, const Style& style);

constexpr bool is_rounded(std::string_view text) { return text.starts_with("≈"); }

/// `3*x^2 - 2`. Past `max_terms`, the middle is left out.
std::string polynomial_text(const number::Polynomial& polynomial, std::string_view variable,
                            std::size_t max_terms = std::string::npos, DecimalMark mark = {});

/// A point or an interval, with the digits that each end needs to differ from its neighbours.
struct Piece {
  const Interval& interval;
  bool is_point;
  Style from_style;
  Style to_style;

  /// `[0, 1)`.
  [[nodiscard]] std::string interval_text(std::string_view variable) const;
};

std::vector<Piece> styled_pieces(const std::vector<Interval>& intervals, const Style& style);

/// What follows a name: `= 3`, `≈ 1.41421356237310` or `in [0, 1)`.
std::string predicate(const Piece& piece, std::string_view variable);

}  // namespace sagui::render
