// The pieces from which answers and explanations are written.
#pragma once

#include <string>
#include <vector>

#include "number/polynomial.hpp"
#include "sagui/print.hpp"

namespace sagui::render {

/// A number as it is written.
struct Shown {
  enum class Form { decimal, fraction, rounded };

  std::string numeral;
  Form form;

  /// `3.5`, `1/3` or `≈ 1.41421356237310`.
  [[nodiscard]] std::string text() const { return form == Form::rounded ? "≈ " + numeral : numeral; }
  /// What follows a name: `= 3.5` or `≈ 1.41421356237310`.
  [[nodiscard]] std::string predicate() const { return (form == Form::rounded ? "≈ " : "= ") + numeral; }
};

/// Exactly if that is short, or the style asks for it.
Shown show(const Real& value, const Style& style = {});
/// Never as a fraction.
Shown show_decimal(const Real& value, const Style& style);
/// Rounded, even if it is an integer.
Shown approximately(const Real& value, const Style& style);

/// What stands between numbers in a list: `, `, or `; ` where the comma is the decimal mark.
constexpr std::string_view list_separator(DecimalMark mark) {
  return mark == DecimalMark::comma ? "; " : ", ";
}

/// `3*x^2 - 2`. Past `max_terms`, the middle is left out.
std::string polynomial_text(const number::Polynomial& polynomial, std::string_view variable,
                            std::size_t max_terms = std::string::npos, DecimalMark mark = {});

/// A point or an interval, with the digits that each end needs to differ from its neighbours.
struct Piece {
  const Interval& interval;
  bool is_point;
  Style from_style;
  Style to_style;

  /// `[0, 1)`, with each end as `write(value, style)` gives it.
  template <class Write>
  [[nodiscard]] std::string interval_text(const Write& write) const {
    std::string text{interval.from_included ? '[' : '('};
    text += interval.from ? write(*interval.from, from_style) : "-inf";
    text += list_separator(from_style.decimal);
    text += interval.to ? write(*interval.to, to_style) : "inf";
    return text + (interval.to_included ? ']' : ')');
  }
};

std::vector<Piece> styled_pieces(const std::vector<Interval>& intervals, const Style& style);

/// What follows a name: `= 3`, `≈ 1.41421356237310` or `in [0, 1)`.
std::string predicate(const Piece& piece, std::string_view variable);

/// The same for a few of many pieces, briefly: `= -7 or 7`, `in [0, 1) or in (2, inf)`.
std::string describe(std::vector<Interval> intervals, const Style& style);

}  // namespace sagui::render
