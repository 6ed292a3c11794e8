// Numbers as they are written:
//
//     numeral = (digits ["." [digits]] | "." digits) [("e" | "E") ["+" | "-"] digits] ["%"]
//     digits  = digit {["_"] digit}
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "sagui/number.hpp"

namespace sagui::number {

/// The size of the numeral that opens the text, or 0.
std::size_t numeral_size(std::string_view text);

/// The value of a numeral that is short and fits in a Number's word, found quickly; nothing for any other.
std::optional<Number> small_numeral_value(std::string_view numeral);

/// The value of a text that is one numeral. Refuses one past the limit before computing it.
Number numeral_value(std::string_view numeral);

}  // namespace sagui::number
