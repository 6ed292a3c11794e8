// A comma between digits may be a decimal mark, group thousands or separate arguments.
#pragma once

#include <optional>

#include "formula/lexer.hpp"

namespace sagui::formula {

/// The error for the lexer's token, outside a call, if it is a comma or a point that goes on with a number.
std::optional<SyntaxError> misplaced_mark(const Lexer& lexer);

/// Watches the separators of one call, and refuses it if it has two readings.
class ArgumentSeparators {
 public:
  /// The lexer stands at a comma or a semicolon.
  void see(const Lexer& lexer);
  /// At the closing bracket: whether the function takes as many arguments as it has, and one fewer.
  void check(const Source& source, bool count_is_valid, bool one_fewer_is_valid) const;

 private:
  // Each is the number before the first comma of its kind.
  std::optional<Offset> between_digits_;
  std::optional<Offset> before_three_digits_;
  std::optional<Offset> before_leading_zero_;

  std::size_t commas_ = 0;
  bool any_semicolon_ = false;
  bool any_spaced_comma_ = false;
};

}  // namespace sagui::formula
