#include "formula/parser.hpp"

#include "formula/near_miss.hpp"
#include "formula/syntax_errors.hpp"
#include "number/numeral.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

/// `min(50000, 37,700)` and `max(1,000)` could mean two things; `round(x*1.1,2)` cannot.
class ArgumentCommas {
 public:
  void see(const Lexer& lexer) {
    const std::string_view after = lexer.source().from(lexer.source().at(lexer.token().end_offset()));
    any_spaced_ = any_spaced_ || text::blank_size(after) > 0;
    if (at_comma_between_digits(lexer)) {
      if (after.find_first_not_of("0123456789") == 3) throw ambiguous_comma(lexer, lexer.previous(), true);
      if (!before_tight_) before_tight_ = lexer.previous();
    }
    if (any_spaced_ && before_tight_) throw ambiguous_comma(lexer, *before_tight_, true);
  }

 private:
  bool any_spaced_ = false;
  std::optional<Token> before_tight_;
};

}  // namespace

/// Bounds the parser's recursion.
class Parser::Nesting {
 public:
  Nesting(Parser& parser, Offset offset) : depth_{parser.nesting_} {
    if (++depth_ > most_nesting) {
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

Offset Parser::line(Offset offset) {
  lexer_.start(offset);
  const Operand name = defined_name();
  if (name.key == 0) return other_line(lexer_.token_at(offset));
  Operand value = sum().operand();
  if (at(Token::equal)) {
    const Offset sign = take();
    value = builder_.add(Op::equation, sign, value, sum().operand());
  }
  expect_end();
  builder_.define(name.key, name.node_or_offset, value);
  return lexer_.skip_line();
}

/// A blank line, a comment, a fence, a title or a mistake.
Offset Parser::other_line(const Token& first) {
  const Source& source = builder_.source();
  const Offset end = lexer_.skip_line();
  if (first.kind == Token::end || text::is_fence(source.from(source.at(first.offset)))) return end;
  if (builder_.definition_count() > 0) {
    const std::string found = text::quoted(lexer_.text(first));
    throw SyntaxError{
        source.locate(lexer_.token().offset),
        (first.kind == Token::name ? "expected ':' or '=' after the name " : "expected a name, but found ") +
            found,
        "a line is 'name: formula', where the name is letters, digits and '_' and starts with no "
        "digit; a comment starts with #"};
  }
  builder_.note_title(first.offset, end);
  return end;
}

void Parser::setting(const Source::Part& part) {
  lexer_.start(part.begin);
  const Operand name = defined_name();
  if (name.key == 0) {
    throw SyntaxError{builder_.source().locate(lexer_.token().offset), "a setting is NAME=EXPR",
                      "write it like price=12.50"};
  }
  const Operand value = sum().operand();
  expect_end_of(part);
  builder_.redefine(name.key, name.node_or_offset, value);
}

Goal Parser::goal(const Source::Part& part) {
  lexer_.start(part.begin);
  Goal goal{builder_.as_node(sum().operand()), Relation::equal, no_node};
  if (const Token::Kind sign = lexer_.token().kind; sign >= Token::equal && sign <= Token::at_least) {
    lexer_.advance();
    goal.relation = static_cast<Relation>(sign - Token::equal);
    goal.right = builder_.as_node(sum().operand());
  }
  expect_end_of(part);
  return goal;
}

Parser::Value Parser::sum() {
  const Offset begin = lexer_.token().offset;
  Value left = product();
  while (at(Token::plus) || at(Token::minus)) {
    const Op op = at(Token::plus) ? Op::add : Op::subtract;
    const Offset sign = take();
    const Value right = product();
    const bool plain = left.share != Share::percentage && right.share != Share::percentage;
    left = {builder_.add(op, sign, left.operand(), right.operand()),
            plain ? Share::other : share_of_sum(left.share, right.share, begin, sign)};
  }
  return left;
}

/// For a sum of which one side is a percentage.
Parser::Share Parser::share_of_sum(Share left, Share right, Offset begin, Offset sign_offset) const {
  const Share rest = left == Share::percentage ? right : left;
  if (rest != Share::other) return rest == Share::percentage ? rest : Share::one_and_percentages;
  const Token sign = lexer_.token_at(sign_offset);
  if (left == Share::percentage && sign.kind == Token::minus)
    return Share::other;  // nothing loses a percentage
  const Source& source = builder_.source();
  const std::string_view before{source.at(begin), source.at(sign.offset)};
  const std::string_view after =
      text::skip_blanks({source.at(sign.end_offset()), source.at(lexer_.token().offset)});
  throw left == Share::percentage ? ambiguous_percentage(lexer_, sign, after, before)
                                  : ambiguous_percentage(lexer_, sign, before, after);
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
  if (at(Token::plus) || at(Token::minus)) {
    const bool negated = at(Token::minus);
    const Offset sign = take();
    const Nesting nesting{*this, sign};
    const Value value = signed_power();
    if (!negated) return value;
    return {builder_.add(Op::negate, sign, value.operand()),
            value.share == Share::percentage ? Share::percentage : Share::other};
  }
  const Value base = atom();
  if (!at(Token::caret)) return base;
  const Offset sign = take();
  const Nesting nesting{*this, sign};
  return builder_.add(Op::power, sign, base.operand(), signed_power().operand());
}

Parser::Value Parser::atom() {
  if (at(Token::name)) {
    const Key key = lexer_.key(lexer_.token());
    const Offset name = take();
    return at(Token::open) ? call(lexer_.token_at(name)) : Operand{name, key};
  }
  if (at(Token::number)) return number();
  if (!at(Token::open)) throw unexpected(lexer_, "a number, a name or '('");
  const Offset open = take();
  const Nesting nesting{*this, open};
  const Value inner = sum();
  close_bracket(open, "an operator or ')'");
  return inner;
}

Parser::Value Parser::number() {
  const std::string_view spelt = lexer_.text(lexer_.token());
  const Offset offset = take();
  const std::optional<Number> small = number::small_numeral_value(spelt);
  const Operand node =
      builder_.add(small ? number_node(*small, offset) : Node{offset, 0, offset, Op::numeral});
  return {node, spelt.ends_with('%') ? Share::percentage : small == 1 ? Share::one : Share::other};
}

Parser::Value Parser::call(const Token& name) {
  const auto* const function = std::ranges::find_if(
      functions, [&](const Function& each) { return same_letters(each.name, lexer_.text(name)); });
  if (function == std::end(functions)) throw unknown_function(lexer_, name);
  const auto wrong_count = [&] {
    return SyntaxError{builder_.source().locate(name.offset),
                       text::format("{} takes {}", function->name, function->takes)};
  };
  const Offset open = take();
  const Nesting nesting{*this, open};
  if (at(Token::close)) throw wrong_count();
  Operand result = sum().operand();
  std::size_t count = 1;
  for (ArgumentCommas commas; at(Token::comma); ++count) {
    if (count == function->most_arguments) {
      throw at_comma_between_digits(lexer_) ? ambiguous_comma(lexer_, lexer_.previous(), false)
                                            : wrong_count();
    }
    commas.see(lexer_);
    lexer_.advance();
    result = builder_.add(function->of_more, name.offset, result, sum().operand());
  }
  close_bracket(open, "an operator, ',' or ')'");
  if (count > 1) return {result};
  if (function->of_one == Op::missing) throw wrong_count();
  return {builder_.add(function->of_one, name.offset, result)};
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
