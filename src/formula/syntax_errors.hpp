// The words of the parser's errors: what was probably meant, and what to type instead.
#pragma once

#include "formula/lexer.hpp"

namespace sagui::formula {

/// For the lexer's token, where `expected` ("a number or a name") should have been.
SyntaxError unexpected(const Lexer& lexer, std::string_view expected);

/// For `=-2^2` and `=2^3^2`, which a spreadsheet does not read as mathematics does.
SyntaxError ambiguous_power(const Lexer& lexer, Offset sign, std::string_view in_mathematics,
                            std::string_view in_a_spreadsheet);

SyntaxError unknown_function(const Lexer& lexer, const Token& name);
SyntaxError wrong_argument_count(const Lexer& lexer, const Token& name);

}  // namespace sagui::formula
