#include "formula/syntax_errors.hpp"

#include "formula/commas.hpp"
#include "formula/functions.hpp"
#include "formula/near_miss.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

using text::format;
using text::quoted;

SyntaxError error_at(const Lexer& lexer, Offset offset, std::string_view cause, std::string_view fix = {}) {
  return {lexer.source().locate(offset), cause, fix};
}

/// Functions of spreadsheets, in English and Portuguese, and of programming languages. Whoever types one has
/// misspelt nothing, and a function with a similar name would give another value.
bool is_well_known(std::string_view name) {
  constexpr std::string_view names =
      "acosh acot arred asinh atan2 atanh avedev averagea avg cbrt cell cosh cot coth count csc csch div erf "
      "erfc even exp2 expm1 fact fix floor2 floori fmod found frac fvschedule gamma gcd hour hypot ifs irr "
      "ispmt lb lcm len lg log1p lookup map match maxa median mid mina minute mirr mode mround nan norm "
      "norm.dist norm.inv norm.s.inv normdist norminv normsinv now odd pot product prod quotient rand rank "
      "rate rem rint root row rri sec sech sen senh sgn sign sinc sinh sqr sqrtpi stdev sumif sumsq tanh tax "
      "taxa var vp vpl xirr xnpv xor";
  return std::ranges::any_of(words_of(names),
                             [name](std::string_view each) { return same_letters(each, name); });
}

std::string_view advice_for_stray(std::string_view character) {
  const auto among = [character](std::string_view characters) { return characters.contains(character); };
  if (character == "%") return "'%' goes after a number, as in 5%; for a remainder write mod(a, b)";
  if (among("¥¢₹₽₩")) return "leave this currency sign out, or put it in a # comment";
  if (character == "°") return "angles are in radians: write radians(30)";
  if (character == "|") return "write a magnitude as abs(x)";
  if (among("[]{}")) return "use round brackets";
  if (among("·⋅∙")) return "write a product with '*'";
  if (among("–—")) return "write a minus as '-'";
  if (among("\"'“”‘’")) return "leave the quotes out";
  if (character == "√") return "write a square root as sqrt(x)";
  return {};
}

std::string advice_for_missing_operator(const Lexer& lexer) {
  const Token before = lexer.previous();
  const Token& after = lexer.token();
  const std::string_view left = lexer.text(before);
  const std::string_view right = lexer.text(after);
  if (lexer.token_at(after.end_offset()).kind == Token::colon) return "write one definition a line";
  if (const std::string_view word = right.substr(0, right.find(' '));
      same_letters(word, "and") || same_letters(word, "or"))
    return format("join tests as {}(a, b)", word);
  if (after.kind == Token::open)
    return "to multiply, put '*' before the bracket; a function's power goes after it, as in sin(x)^2";
  if (left.ends_with('%') && (before.end_offset() == after.offset || left.ends_with(" %")))
    return std::string{advice_for_stray("%")};
  if (before.kind == Token::number && after.kind == Token::number) {
    return "a number has no spaces; to group its digits write 1_000_000";
  }
  if (before.kind == Token::currency || after.kind == Token::currency) {
    return "a currency sign goes beside a number, once";
  }
  return format("to multiply, write {}; units and remarks go after a #",
                quoted(format("{} * {}", left, right)));
}

}  // namespace

SyntaxError unexpected(const Lexer& lexer, std::string_view expected) {
  (void)lexer.skip_line();  // a foreign encoding is the better diagnosis, and throws
  const Token& token = lexer.token();
  const std::string_view spelt = lexer.text(token);
  if (std::optional<SyntaxError> error = misplaced_mark(lexer)) return std::move(*error);
  if (token.kind == Token::end)
    return error_at(lexer, token.offset, format("expected {}, but the line ends", expected));
  const std::string cause = format("expected {}, but found {}", expected, quoted(spelt));
  const Token::Kind before = lexer.previous().kind;
  const bool after_value = expected.starts_with("an operator");
  const bool decimal_comma = lexer.source().decimal() == DecimalMark::comma;
  if (after_value && token.starts_value()) {
    return error_at(lexer, token.offset, cause, advice_for_missing_operator(lexer));
  }
  std::string_view fix = token.kind == Token::stray ? advice_for_stray(spelt) : "";
  if (token.kind == Token::close && after_value) fix = "no '(' is open here: remove it, or add its partner";
  if (token.kind == Token::colon || token.kind == Token::semicolon) fix = "write one definition a line";
  if (token.kind == Token::colon && expected.ends_with("')'")) fix = "there are no ranges: list each name";
  if (decimal_comma && (token.kind == Token::comma || spelt == "."))
    fix = "with a decimal comma, write numbers like 0,5 and separate arguments with ';'";
  if (token.kind == Token::slash && before == Token::slash)
    fix = "a comment starts with #; whole division is floor(a / b)";
  if (token.compares() && after_value)
    fix = "compare once; join tests with and(), and put further conditions on lines of their own";
  if (token.compares() && before == Token::equal) fix = "the comparisons are =, <>, <, <=, > and >=";
  return error_at(lexer, token.offset, cause, fix);
}

SyntaxError ambiguous_power(const Lexer& lexer, Offset sign, std::string_view in_mathematics,
                            std::string_view in_a_spreadsheet) {
  return error_at(lexer, sign,
                  "this power is ambiguous: a formula that opens with '=' may come from a spreadsheet",
                  format("add brackets: {} as in mathematics, or {} as in a spreadsheet", in_mathematics,
                         in_a_spreadsheet));
}

SyntaxError unknown_function(const Lexer& lexer, const Token& name) {
  const std::string_view spelt = lexer.text(name);
  NearMiss near{spelt};
  std::string known;
  for (const std::string_view each : Function::all_names()) {
    near.consider(each);
    known += format("{}{}", known.empty() ? "" : ", ", each);
  }
  std::string fix = format("to multiply, put '*' before the bracket; the functions are {}", known);
  if (!near.best().empty() && !is_well_known(spelt)) fix = near.suggestion();
  constexpr std::pair<std::string_view, std::string_view> instead[] = {
      {"rate", "solve for the rate, in a goal such as 'pmt(r, 360, -300_000) = 1800'; that finds every one"},
      {"irr", "solve for the rate, in a goal such as 'npv(r, 600, 700) = 1000'; that finds every one"},
      {"xirr xnpv", "add up each amount / (1 + r) ^ (days / 365); for the rate, solve for r"},
      {"sinh cosh tanh", "write it with exp: cosh(x) is (exp(x) + exp(-x)) / 2"},
      {"norm.dist normdist", "write normsdist((x - mean) / deviation)"},
      {"norm.inv norminv norm.s.inv normsinv", "solve for z, in a goal such as 'normsdist(z) = 0.975'"},
      {"cbrt", "write x ^ (1/3)"}};
  for (const auto& [names, advice] : instead) {
    if (std::ranges::any_of(words_of(names),
                            [spelt](std::string_view each) { return same_letters(each, spelt); }))
      fix = advice;
  }
  return error_at(lexer, name.offset, format("there is no function {}", quoted(spelt)), fix);
}

SyntaxError wrong_argument_count(const Lexer& lexer, const Token& name) {
  if (same_letters(lexer.text(name), "log")) {
    return error_at(lexer, name.offset,
                    "log needs its base: languages and spreadsheets disagree on what it is without one",
                    "write ln(x), log10(x) or log(x, base)");
  }
  return error_at(lexer, name.offset, Function{lexer.text(name)}.usage());
}

}  // namespace sagui::formula
