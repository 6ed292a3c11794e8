// The general parser. It takes one line at a time, and reports every syntax error.
//
//     definition = name (":" | "=") ["="] test
//     condition  = sum comparison sum {("<" | "<=" | ">" | ">=") sum}
//     goal       = ["="] test
//     test       = sum [comparison sum]
//     sum        = product {("+" | "-") product}
//     product    = signed {("*" | "/") signed}
//     signed     = [currency] ("+" | "-") signed | atom [superscript] ["^" signed]
//     atom       = [currency] number | number currency | date | name | call | "(" test ")"
//     call       = name {"." name} "(" [argument {("," | ";") argument}] ")"
//     argument   = sum, or a test where the function takes one
#pragma once

#include <optional>

#include "formula/builder.hpp"
#include "formula/lexer.hpp"

namespace sagui::formula {

constexpr int max_nesting = 1000;

class Parser {
 public:
  explicit Parser(Builder& builder) : builder_{builder}, lexer_{builder.source(), 0} {}

  /// Parses the line that starts here, and returns where it ends.
  Offset line(Offset offset);
  /// `NAME=EXPR`, which replaces or supplies a definition.
  void setting(const Source::Part& part);
  /// A formula or a comparison that is the whole of the part.
  NodeId expression(const Source::Part& part);

 private:
  /// How a value is written, where that decides whether what stands around it has two meanings.
  enum class Form { other, percentage, power, money };

  /// An operand and its form, in the two words that a function can return in registers.
  struct Value {
    Value(Operand from, Form its_form = Form::other)
        : key{from.key}, node_or_offset{from.node_or_offset}, form{its_form} {}
    [[nodiscard]] Operand operand() const { return {node_or_offset, key}; }

    Key key;
    std::uint32_t node_or_offset;
    Form form;
  };

  class Nesting;

  Offset other_line(Offset begin);
  void condition();
  Operand formula();
  Value test();
  Value sum();
  Value product();
  Value signed_power();
  Value atom();
  Value number();
  Value call(const Token& name);
  /// If a workbook's range is next, its numbers become arguments.
  bool take_range();

  /// The name before ':' or '=', which is passed over too. Its key is zero if the line does not open so.
  Operand defined_name();
  [[nodiscard]] bool may_be_title(Offset line) const;
  [[nodiscard]] bool at(Token::Kind kind) const { return lexer_.token().kind == kind; }
  /// Passes over the token, and returns its place.
  Offset take();
  void take_currency();
  void close_bracket(Offset open, std::string_view expected);
  void expect_end() const;
  void expect_end_of(const Source::Part& part) const;

  Builder& builder_;
  Lexer lexer_;
  std::vector<Operand> arguments_;  // of the calls that are open
  int nesting_ = 0;
  bool among_arguments_ = false;
  bool after_currency_ = false;
  bool from_a_cell_ = false;  // the formula opens with '='
};

}  // namespace sagui::formula
