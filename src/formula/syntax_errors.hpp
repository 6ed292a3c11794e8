// The words of the parser's errors: what was probably meant, and what to type instead.
#pragma once

#include "formula/lexer.hpp"

namespace sagui::formula {

/// Whether the lexer stands at a comma with a number directly before it and a digit directly after it.
bool at_comma_between_digits(const Lexer& lexer);

/// For a comma between digits; `number` is the token before it.
SyntaxError ambiguous_comma(const Lexer& lexer, const Token& number, bool among_arguments);

/// For the lexer's token, where `expected` ("a number or a name") should have been.
SyntaxError unexpected(const Lexer& lexer, std::string_view expected);

/// For `amount + 10%`.
SyntaxError ambiguous_percentage(const Lexer& lexer, const Token& sign, std::string_view amount,
                                 std::string_view percentage);

SyntaxError unknown_function(const Lexer& lexer, const Token& name);

}  // namespace sagui::formula
