// The general parser. It takes one line at a time, and reports every syntax error.
//
//     definition = name (":" | "=") sum ["=" sum]
//     goal       = sum ("=" | "<" | "<=" | ">" | ">=") sum
//     sum        = product {("+" | "-") product}
//     product    = signed {("*" | "/") signed}
//     signed     = ("+" | "-") signed | atom ["^" signed]
//     atom       = number | name | name "(" sum {"," sum} ")" | "(" sum ")"
#pragma once

#include <optional>

#include "formula/builder.hpp"
#include "formula/lexer.hpp"

namespace sagui::formula {

constexpr int most_nesting = 1000;

class Parser {
 public:
  explicit Parser(Builder& builder) : builder_{builder}, lexer_{builder.source(), 0} {}

  /// Parses the line that starts here, and returns where it ends.
  Offset line(Offset offset);
  /// `NAME=EXPR`, which replaces or supplies a definition.
  void setting(const Source::Part& part);
  /// A lone expression comes back as `left`, with no_node on the right.
  Goal goal(const Source::Part& part);

 private:
  /// What the rule on adding percentages needs to know of a value.
  enum class Share { other, one, percentage, one_and_percentages };

  /// An operand and its share, in the two words that a function can return in registers.
  struct Value {
    Value(Operand from, Share its_share = Share::other)
        : key{from.key}, node_or_offset{from.node_or_offset}, share{its_share} {}
    [[nodiscard]] Operand operand() const { return {node_or_offset, key}; }

    Key key;
    std::uint32_t node_or_offset;
    Share share;
  };

  class Nesting;

  Value sum();
  Value product();
  Value signed_power();
  Value atom();
  Value number();
  Value call(const Token& name);
  Share share_of_sum(Share left, Share right, Offset begin, Offset sign) const;

  Offset other_line(const Token& first);
  /// The name before ':' or '=', which is passed over too. Its key is zero if the line does not open so.
  Operand defined_name();
  [[nodiscard]] bool at(Token::Kind kind) const { return lexer_.token().kind == kind; }
  /// Passes over the token, and returns its place.
  Offset take();
  void close_bracket(Offset open, std::string_view expected);
  void expect_end() const;
  void expect_end_of(const Source::Part& part) const;

  Builder& builder_;
  Lexer lexer_;
  int nesting_ = 0;
};

}  // namespace sagui::formula
