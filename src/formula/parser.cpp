#include "formula/parser.hpp"

#include "formula/commas.hpp"
#include "formula/dates.hpp"
#include "formula/functions.hpp"
#include "formula/syntax_errors.hpp"
#include "formula/titles.hpp"
#include "number/numeral.hpp"
#include "text/format.hpp"

namespace sagui::formula {
namespace {

Op comparison_of(const Token& sign) {
  return static_cast<Op>(static_cast<int>(Op::equal) + sign.kind - Token::equal);
}

}  // namespace

/// Bounds the parser's recursion.
class Parser::Nesting {
 public:
  Nesting(Parser& parser, Offset offset) : depth_{parser.nesting_} {
    if (++depth_ > max_nesting) {
      throw LimitError{parser.builder_.source().locate(offset),
                       "brackets, signs and powers are nested past the limit of 1,000",
                       "give the inner part a name on a line of its own"};
    }
  }
  ~Nesting() { --depth_; }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;

 private:
  int& depth_;
};

Offset Parser::line(Offset offset) try {
  lexer_.start(offset);
  const Offset begin = lexer_.token().offset;
  const Operand name = defined_name();
  if (name.key == 0) return other_line(begin);
  const Operand value = formula();
  expect_end();
  builder_.define(name.key, name.node_or_offset, value);
  return lexer_.skip_line();
} catch (SyntaxError& error) {
  if (may_be_title(offset)) error.add_fix(title_advice);
  throw;
}

/// A blank line, a comment, a fence, a condition, a title or a mistake.
Offset Parser::other_line(Offset begin) {
  const Source& source = builder_.source();
  lexer_.start(begin);
  const Offset end = lexer_.skip_line();
  if (at(Token::end) || text::is_fence(source.from(source.at(begin)))) return end;
  if (builder_.definition_count() == 0 && !looks_like_condition(source, begin) &&
      !gives_a_number(source, begin)) {
    builder_.add_title(begin);
    return end;
  }
  const std::optional<Token> sign = first_sign(source, begin);
  const bool has_unit = at(Token::name) && !Function{lexer_.text(lexer_.token())}.exists() &&
                        lexer_.token_at(lexer_.token().end_offset()).kind == Token::open;  // `Loan (USD) = 5`
  if (!sign || !sign->compares() || sign->offset == begin || (has_unit && sign->kind == Token::equal)) {
    throw not_a_definition(source, begin);
  }
  condition();
  return end;
}

bool Parser::may_be_title(Offset line) const {
  const Lexer lexer{builder_.source(), line};
  const Token sign = lexer.token_at(lexer.token().end_offset());
  const bool defines =
      lexer.token().kind == Token::name && (sign.kind == Token::colon || sign.kind == Token::equal);
  return (!defines || words_of(lexer.text(lexer.token())).size() != 1) && builder_.may_be_in_title(line);
}

void Parser::condition() {
  from_a_cell_ = false;
  Operand left = sum().operand();
  if (!lexer_.token().compares()) throw unexpected(lexer_, "an operator or a comparison");
  for (bool more = true; more;) {
    const Op op = comparison_of(lexer_.token());
    const Offset sign = take();
    const Operand right = sum().operand();
    builder_.add_condition(builder_.add(op, sign, std::exchange(left, right), right).node_or_offset);
    more = op >= Op::less && lexer_.token().compares() && comparison_of(lexer_.token()) >= Op::less;
  }
  expect_end();
}

void Parser::setting(const Source::Part& part) {
  lexer_.start(part.begin);
  const Operand name = defined_name();
  if (name.key == 0) {
    throw SyntaxError{builder_.source().locate(lexer_.token().offset), "a setting is NAME=EXPR",
                      text::format("write it like price=12{}50", builder_.source().decimal_char())};
  }
  const Operand value = formula();
  expect_end_of(part);
  builder_.redefine(name.key, name.node_or_offset, value);
}

NodeId Parser::expression(const Source::Part& part) {
  lexer_.start(part.begin);
  const Operand value = formula();
  expect_end_of(part);
  return builder_.as_node(value);
}

Operand Parser::formula() {
  from_a_cell_ = at(Token::equal);
  if (from_a_cell_) lexer_.advance();
  return test().operand();
}

inline Parser::Value Parser::test() {
  const Value left = sum();
  if (!lexer_.token().compares()) return left;
  const Op op = comparison_of(lexer_.token());
  const Offset sign = take();
  return builder_.add(op, sign, left.operand(), sum().operand());
}

Parser::Value Parser::sum() {
  const Offset begin = lexer_.token().offset;
  Value left = product();
  while (at(Token::plus) || at(Token::minus)) {
    const Op op = at(Token::plus) ? Op::add : Op::subtract;
    const Offset sign = take();
    const Value right = product();
    const Operand result = builder_.add(op, sign, left.operand(), right.operand());
    const bool on_left = left.form == Form::percentage;
    const bool on_right = right.form == Form::percentage;
    if (on_left != on_right && (on_right || op == Op::add)) {  // `100% - x` has one meaning
      builder_.add_percentage_sum({result.node_or_offset, on_left, begin, sign, lexer_.token().offset});
    }
    left = {result, on_left && on_right ? Form::percentage : Form::other};
  }
  return left;
}

Parser::Value Parser::product() {
  Value left = signed_power();
  while (at(Token::times) || at(Token::slash)) {
    const Op op = at(Token::times) ? Op::multiply : Op::divide;
    const Offset sign = take();
    left = builder_.add(op, sign, left.operand(), signed_power().operand());
  }
  return left;
}

Parser::Value Parser::signed_power() {
  if (at(Token::currency) && !after_currency_) {
    take_currency();
    after_currency_ = true;
  }
  if (at(Token::plus) || at(Token::minus)) {
    const bool negated = at(Token::minus);
    const Offset sign = take();
    const Nesting nesting{*this, sign};
    const Value value = signed_power();
    if (!negated) return value;
    if (from_a_cell_ && value.form == Form::power)
      throw ambiguous_power(lexer_, sign, "-(a ^ b)", "(-a) ^ b");
    return {builder_.add(Op::negate, sign, value.operand()),
            value.form == Form::money ? Form::other : value.form};
  }
  Value base = atom();
  if (at(Token::superscript)) {
    const Number exponent = superscript_value(lexer_.text(lexer_.token()));
    const Offset sign = take();
    base = builder_.add(Op::power, sign, base.operand(), builder_.add(number_node(exponent, sign)));
  }
  if (!at(Token::caret)) return base;
  const Offset sign = take();
  const Nesting nesting{*this, sign};
  const Value exponent = signed_power();
  if (from_a_cell_ && exponent.form == Form::power)
    throw ambiguous_power(lexer_, sign, "a ^ (b ^ c)", "(a ^ b) ^ c");
  return {builder_.add(Op::power, sign, base.operand(), exponent.operand()), Form::power};
}

Parser::Value Parser::atom() {
  if (at(Token::number)) return number();
  if (after_currency_) throw unexpected(lexer_, "a number after the currency sign");
  if (at(Token::name)) {
    const Key key = lexer_.key(lexer_.token());
    const Offset name = take();
    if (at(Token::open)) return call(lexer_.token_at(name));
    if (*builder_.source().at(lexer_.token().offset) == '.') [[unlikely]] {
      if (const std::optional<Token> dotted = lexer_.take_dotted_name(name)) return call(*dotted);
    }
    return Operand{name, key};
  }
  if (at(Token::date)) {
    const Number day = date_value(builder_.source(), lexer_.text(lexer_.token()));
    return builder_.add(number_node(day, take()));
  }
  if (!at(Token::open)) throw unexpected(lexer_, "a number, a name or '('");
  const Offset open = take();
  const Nesting nesting{*this, open};
  const bool outer = std::exchange(among_arguments_, false);
  const Value inner = test();
  among_arguments_ = outer;
  close_bracket(open, "an operator or ')'");
  if (inner.form == Form::money && !outer) {
    throw SyntaxError{builder_.source().locate(open),
                      "an amount in brackets is ambiguous: in accounts it is negative",
                      "leave the brackets out, and write '-' before it if it is negative"};
  }
  return {inner.operand(), inner.form == Form::percentage ? inner.form : Form::other};
}

Parser::Value Parser::number() {
  const Source& source = builder_.source();
  const bool is_plain = lexer_.token().normal;
  const bool grouped =
      !is_plain && source.decimal() == DecimalMark::point && !among_arguments_ && lexer_.take_comma_groups();
  const std::string_view spelt = lexer_.text(lexer_.token());
  const Offset offset = take();
  if (is_plain && !after_currency_ && !at(Token::currency)) {
    std::int64_t value = 0;
    for (const char digit : spelt) value = value * 10 + (digit - '0');
    return builder_.add(number_node(value, offset));
  }
  const bool is_money = after_currency_ || at(Token::currency);
  if (!std::exchange(after_currency_, false) && is_money) take_currency();
  if (builder_.notation().is_open(source)) builder_.notation().see_number(source, spelt, is_money);
  // The lexer alone cannot find the end of a grouped number again, so its node keeps the size.
  const std::optional<Number> small =
      grouped ? std::nullopt : number::small_numeral_value(spelt, source.decimal_char());
  const Operand node =
      builder_.add(small ? number_node(*small, offset)
                         : Node{offset, static_cast<NodeId>(spelt.size()), offset, Op::numeral});
  return {node, spelt.ends_with('%') ? Form::percentage : is_money ? Form::money : Form::other};
}

Parser::Value Parser::call(const Token& name) {
  const Function function{lexer_.text(name)};
  if (!function.exists()) throw unknown_function(lexer_, name);
  const Offset open = take();
  const Nesting nesting{*this, open};
  const bool outer = std::exchange(among_arguments_, true);
  const bool commas_separate = builder_.source().decimal() != DecimalMark::comma;
  const std::size_t first = arguments_.size();
  ArgumentSeparators separators;
  const auto take_argument = [&] {
    if (builder_.cells() != nullptr && function.takes(SIZE_MAX) && take_range()) return;
    const bool is_empty = (at(Token::comma) || at(Token::semicolon) || at(Token::close)) &&
                          function.may_be_empty(arguments_.size() - first);
    const Operand argument = is_empty
                                 ? builder_.add(number_node(0, name.offset))
                                 : (function.is_test(arguments_.size() - first) ? test() : sum()).operand();
    arguments_.push_back(argument);
  };
  if (!at(Token::close)) take_argument();
  while (at(Token::semicolon) || (at(Token::comma) && commas_separate)) {
    separators.see(lexer_);
    lexer_.advance();
    take_argument();
  }
  among_arguments_ = outer;
  close_bracket(open, commas_separate ? "an operator, ',' or ')'" : "an operator, ';' or ')'");

  const std::span<const Operand> arguments = std::span{arguments_}.subspan(first);
  const bool fits = function.takes(arguments.size());
  separators.check(builder_.source(), fits, function.usually_takes(arguments.size() - 1));
  if (!fits) throw wrong_argument_count(lexer_, name);
  const Operand result = function.call(builder_, name.offset, arguments);
  arguments_.resize(first);
  return result;
}

bool Parser::take_range() {
  const std::vector<NodeId>* const numbers = builder_.cells()->find_range(lexer_.text(lexer_.token()));
  if (numbers == nullptr) return false;
  const Offset name = take();
  for (const NodeId number : *numbers) arguments_.push_back(builder_.add(Op::copy, name, {number}));
  return true;
}

Operand Parser::defined_name() {
  if (!at(Token::name)) return {};
  const Key key = lexer_.key(lexer_.token());
  const Offset name = take();
  if (!at(Token::colon) && !at(Token::equal)) return {};
  lexer_.advance();
  return {name, key};
}

Offset Parser::take() {
  const Offset offset = lexer_.token().offset;
  lexer_.advance();
  return offset;
}

void Parser::take_currency() {
  builder_.notation().see_currency(builder_.source(), lexer_.text(lexer_.token()));
  lexer_.advance();
}

void Parser::close_bracket(Offset open, std::string_view expected) {
  if (at(Token::end)) {
    throw SyntaxError{builder_.source().locate(open), "this '(' is never closed", "add ')' on the same line"};
  }
  if (!at(Token::close)) throw unexpected(lexer_, expected);
  lexer_.advance();
}

void Parser::expect_end() const {
  if (!at(Token::end)) throw unexpected(lexer_, "an operator or the end of the line");
}

void Parser::expect_end_of(const Source::Part& part) const {
  expect_end();
  const Source& source = builder_.source();
  const Offset end = lexer_.skip_line();
  if (source.text(part).find_first_not_of("\r\n", end - part.begin) != std::string_view::npos) {
    throw SyntaxError{source.locate(end), "this must be a single line"};
  }
}

}  // namespace sagui::formula
