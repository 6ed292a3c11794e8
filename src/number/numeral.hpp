// Numbers as they are written:
//
//     numeral = (whole [decimal-mark [digits]] | "." digits) [("e" | "E") ["+" | "-"] digits] [[space] "%"]
//     whole   = digits | one to three digits, the first not 0, {group-mark, three digits}
//     digits  = digit {["_"] digit}
//
// A decimal comma has digits on both sides.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "sagui/number.hpp"

namespace sagui::number {

struct Marks {
  char decimal = '.';
  std::optional<char> group = {};
};

constexpr Marks point_marks{'.', ','};
constexpr Marks comma_marks{',', '.'};

/// The size of the numeral that opens the text, or 0.
std::size_t numeral_size(std::string_view text, Marks marks = {});

/// The value of a numeral that is short and fits in a Number's word, found quickly; nothing for any other.
std::optional<Number> small_numeral_value(std::string_view numeral, char decimal_mark = '.');

/// The value of a text that is one numeral. Refuses one past the limit before computing it.
Number numeral_value(std::string_view numeral, char decimal_mark = '.');

}  // namespace sagui::number
