#include "formula/parser.hpp"

#include <charconv>

#include "formula/near_miss.hpp"
#include "formula/syntax_errors.hpp"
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
  Nesting(Parser& parser, const Token& token) : depth_{parser.nesting_} {
    if (++depth_ > most_nesting) {
      throw LimitError{parser.builder_.source().locate(token.offset),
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
  const Token first = lexer_.token();
  if (at_definition()) {
    lexer_.advance();
    Operand value = sum().operand;
    if (lexer_.token().kind == Token::equal) {
      const Token sign = take();
      value = builder_.add(Op::equation, sign.offset, value, sum().operand);
    }
    expect_end();
    builder_.define(first.key, first.offset, value);
    return lexer_.skip_line();
  }
  const Source& source = builder_.source();
  const Offset end = lexer_.skip_line();
  if (first.kind == Token::end || text::is_fence(source.from(source.at(first.offset)))) return end;
  if (builder_.definition_count() > 0) {
    throw SyntaxError{
        source.locate(lexer_.token().offset),
        first.kind == Token::name ? "expected ':' or '=' after the name " + text::quoted(lexer_.text(first))
                                  : "expected a name, but found " + text::quoted(lexer_.text(first)),
        "a line is 'name: formula', where the name is letters, digits and '_' and starts with no "
        "digit; a comment starts with #"};
  }
  if (!std::exchange(saw_title_, true)) {
    builder_.note(first.offset,
                  "skipped as a title: " + text::quoted({source.at(first.offset), source.at(end)}));
  }
  return end;
}

void Parser::setting(const Source::Part& part) {
  lexer_.start(part.begin);
  const Token name = lexer_.token();
  if (!at_definition()) throw unexpected(lexer_, "NAME=EXPR");
  lexer_.advance();
  const Operand value = sum().operand;
  expect_end_of(part);
  builder_.redefine(name.key, name.offset, value);
}

Goal Parser::goal(const Source::Part& part) {
  lexer_.start(part.begin);
  Goal goal{builder_.as_node(sum().operand), Relation::equal, no_node};
  if (const Token::Kind sign = lexer_.token().kind; sign >= Token::equal && sign <= Token::at_least) {
    lexer_.advance();
    goal.relation = static_cast<Relation>(sign - Token::equal);
    goal.right = builder_.as_node(sum().operand);
  }
  expect_end_of(part);
  return goal;
}

Parser::Value Parser::sum() {
  const Offset begin = lexer_.token().offset;
  Value left = product();
  while (lexer_.token().kind == Token::plus || lexer_.token().kind == Token::minus) {
    const Token sign = take();
    const Value right = product();
    const Op op = sign.kind == Token::plus ? Op::add : Op::subtract;
    left = {builder_.add(op, sign.offset, left.operand, right.operand),
            share_of_sum(left.share, right.share, begin, sign)};
  }
  return left;
}

Parser::Share Parser::share_of_sum(Share left, Share right, Offset begin, const Token& sign) const {
  if (left != Share::percentage && right != Share::percentage) return Share::other;
  const Share rest = left == Share::percentage ? right : left;
  if (rest != Share::other) return rest == Share::percentage ? rest : Share::one_and_percentages;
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
  while (lexer_.token().kind == Token::times || lexer_.token().kind == Token::slash) {
    const Token sign = take();
    const Op op = sign.kind == Token::times ? Op::multiply : Op::divide;
    left = {builder_.add(op, sign.offset, left.operand, signed_power().operand)};
  }
  return left;
}

Parser::Value Parser::signed_power() {
  if (lexer_.token().kind == Token::plus || lexer_.token().kind == Token::minus) {
    const Token sign = take();
    const Nesting nesting{*this, sign};
    const Value value = signed_power();
    if (sign.kind == Token::plus) return value;
    return {builder_.add(Op::negate, sign.offset, value.operand),
            value.share == Share::percentage ? Share::percentage : Share::other};
  }
  const Value base = atom();
  if (lexer_.token().kind != Token::caret) return base;
  const Token sign = take();
  const Nesting nesting{*this, sign};
  return {builder_.add(Op::power, sign.offset, base.operand, signed_power().operand)};
}

Parser::Value Parser::atom() {
  const Token token = lexer_.token();
  if (token.kind != Token::name && token.kind != Token::number && token.kind != Token::open) {
    throw unexpected(lexer_, "a number, a name or '('");
  }
  lexer_.advance();
  if (token.kind == Token::number) return number(token);
  if (token.kind == Token::name)
    return lexer_.token().kind == Token::open ? call(token) : Value{{token.offset, token.key}};
  const Nesting nesting{*this, token};
  const Value inner = sum();
  close_bracket(token, "an operator or ')'");
  return inner;
}

Parser::Value Parser::number(const Token& token) {
  constexpr std::size_t digits_in_a_word = 18;
  const std::string_view spelt = lexer_.text(token);
  std::uint64_t value = 0;
  const char* const end = spelt.data() + spelt.size();
  if (spelt.size() <= digits_in_a_word && std::from_chars(spelt.data(), end, value).ptr == end) {
    return {builder_.add(integer_node(value, token.offset)), value == 1 ? Share::one : Share::other};
  }
  const bool one = spelt.starts_with("1.") && spelt.find_first_not_of('0', 2) == std::string_view::npos;
  return {builder_.add({token.offset, token.size, token.offset, Op::numeral}), spelt.ends_with('%')
                                                                                   ? Share::percentage
                                                                               : one ? Share::one
                                                                                     : Share::other};
}

Parser::Value Parser::call(const Token& name) {
  const auto* const function = std::ranges::find_if(
      functions, [&](const Function& each) { return same_letters(each.name, lexer_.text(name)); });
  if (function == std::end(functions)) throw unknown_function(lexer_, name);
  const auto wrong_count = [&] {
    return SyntaxError{builder_.source().locate(name.offset),
                       text::format("{} takes {}", function->name, function->takes)};
  };
  const Token open = take();
  const Nesting nesting{*this, open};
  if (lexer_.token().kind == Token::close) throw wrong_count();
  Operand result = sum().operand;
  std::size_t count = 1;
  for (ArgumentCommas commas; lexer_.token().kind == Token::comma; ++count) {
    if (count == function->most_arguments) {
      throw at_comma_between_digits(lexer_) ? ambiguous_comma(lexer_, lexer_.previous(), false)
                                            : wrong_count();
    }
    commas.see(lexer_);
    lexer_.advance();
    result = builder_.add(function->of_more, name.offset, result, sum().operand);
  }
  close_bracket(open, "an operator, ',' or ')'");
  if (count > 1) return {result};
  if (function->of_one == Op::missing) throw wrong_count();
  return {builder_.add(function->of_one, name.offset, result)};
}

/// Passes over a name, and tells whether ':' or '=' follows it.
bool Parser::at_definition() {
  if (lexer_.token().kind != Token::name) return false;
  lexer_.advance();
  return lexer_.token().kind == Token::colon || lexer_.token().kind == Token::equal;
}

Token Parser::take() {
  lexer_.advance();
  return lexer_.previous();
}

void Parser::close_bracket(const Token& open, std::string_view expected) {
  if (lexer_.token().kind == Token::end) {
    throw SyntaxError{builder_.source().locate(open.offset), "this '(' is never closed",
                      "add ')' on the same line"};
  }
  if (lexer_.token().kind != Token::close) throw unexpected(lexer_, expected);
  lexer_.advance();
}

void Parser::expect_end() const {
  if (lexer_.token().kind != Token::end) throw unexpected(lexer_, "an operator or the end of the line");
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
