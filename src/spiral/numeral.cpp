#include "spiral/numeral.hpp"

#include "text/unicode.hpp"

namespace sagui::spiral {

bool Numeral::looks_numeric() const {
  const std::size_t exponent = digits.find_first_of("eE");
  const std::string_view mantissa = digits.substr(0, exponent);
  return std::ranges::any_of(mantissa, text::is_digit) &&
         mantissa.find_first_not_of("0123456789.,_' ") == std::string_view::npos &&
         (exponent == std::string_view::npos || Numeral{digits.substr(exponent + 1)}.is_whole());
}

SyntaxError not_whole(std::string_view text, Location where) {
  return {std::move(where), text::quoted(text) + " is not a whole number",
          Numeral{text}.looks_numeric()
              ? "write it in digits alone, with no decimal point, exponent or thousands separator"
              : "write it in the digits 0 to 9"};
}

}  // namespace sagui::spiral
