#include "formula/syntax_errors.hpp"

#include "formula/near_miss.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

using text::format;
using text::quoted;

constexpr std::string_view root_advice =
    "for a root, solve for it: the square root of 2 is the x of 'x ^ 2 = 2'";

SyntaxError error_at(const Lexer& lexer, Offset offset, std::string_view cause, std::string_view fix = {}) {
  return {lexer.source().locate(offset), cause, fix};
}

std::string replaced(std::string_view text, char from, char to) {
  std::string result{text};
  std::ranges::replace(result, from, to);
  return result;
}

/// `10%` as `0.10`, and a sum of percentages with `/ 100` for each sign.
std::string in_hundredths(std::string_view percentage) {
  if (percentage.find_first_not_of("0123456789.") + 1 == percentage.size()) {
    std::string digits = "00" + std::string{percentage.substr(0, percentage.size() - 1)};
    const std::size_t point = std::min(digits.find('.'), digits.size());
    std::erase(digits, '.');
    digits.insert(point - 2, point == 2 ? "0." : ".");
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.find('.') - 1));
  }
  std::string spelt;
  for (const char byte : percentage) spelt += byte == '%' ? std::string{" / 100"} : std::string{byte};
  return spelt;
}

std::string_view advice_for_stray(std::string_view character) {
  const auto among = [character](std::string_view characters) {
    return characters.find(character) != std::string_view::npos;
  };
  if (character == "%")
    return "'%' goes directly after a number, as in 5%; for a remainder write a - b * floor(a / b)";
  if (among("$€£¥")) return "leave the currency sign out, or put it in a # comment";
  if (among("[]{}")) return "use round brackets";
  if (among("²³")) return "write a power with '^', as in x ^ 2";
  if (among("–—")) return "write a minus as '-'";
  if (among(";")) return "write one definition a line, and part arguments with ', '";
  if (among("\"'“”‘’")) return "leave the quotes out";
  if (character == "√") return root_advice;
  return {};
}

std::string advice_for_missing_operator(const Lexer& lexer) {
  const Token before = lexer.previous();
  const Token& after = lexer.token();
  const std::string_view left = lexer.text(before);
  const std::string_view right = lexer.text(after);
  if (lexer.token_at(after.end_offset()).kind == Token::colon) return "write one definition a line";
  if (left.ends_with('%') && before.end_offset() == after.offset) return std::string{advice_for_stray("%")};
  if (before.kind == Token::number && after.kind == Token::number) {
    return "a number has no blanks and at most one point; to group its digits write 1_000_000";
  }
  if (before.kind == Token::name && after.kind == Token::name) {
    return format("put an operator between them, or join one name: {}", quoted(format("{}_{}", left, right)));
  }
  return format("to multiply, write {}; units and remarks go after a #",
                quoted(format("{} * {}", left, right)));
}

}  // namespace

bool at_comma_between_digits(const Lexer& lexer) {
  const Token& comma = lexer.token();
  if (comma.kind != Token::comma || lexer.previous().kind != Token::number) return false;
  const char* const at = lexer.source().at(comma.offset);
  return text::is_digit(at[-1]) && text::is_digit(at[1]);
}

SyntaxError ambiguous_comma(const Lexer& lexer, const Token& number, bool among_arguments) {
  std::string_view whole = lexer.source().from(lexer.source().at(number.offset));
  whole = whole.substr(0, whole.find_first_not_of("0123456789.,_", number.size));
  whole = whole.substr(0, whole.find_last_not_of(".,_") + 1);
  const std::string as_decimal = quoted(replaced(replaced(whole, '.', '_'), ',', '.'));
  const std::string as_groups = quoted(replaced(whole, ',', '_'));
  const std::string_view after = whole.substr(number.size + 1);
  std::string fix = format("write {} if it is a decimal comma", as_decimal);
  if (after.find_first_of(".,") != std::string_view::npos) {
    fix = format("write {} if commas group the digits", as_groups);
  } else if (after.size() == 3) {
    fix += format(", or {} if it groups the digits", as_groups);
  }
  if (among_arguments) fix += "; if it parts arguments, put a blank after it";
  return error_at(lexer, number.end_offset(), format("the comma in {} is ambiguous", quoted(whole)), fix);
}

SyntaxError unexpected(const Lexer& lexer, std::string_view expected) {
  (void)lexer.skip_line();  // a foreign encoding is the better diagnosis, and throws
  const Token& token = lexer.token();
  const std::string_view spelt = lexer.text(token);
  if (at_comma_between_digits(lexer)) return ambiguous_comma(lexer, lexer.previous(), false);
  if (token.kind == Token::end)
    return error_at(lexer, token.offset, format("expected {}, but the line ends", expected));
  const std::string cause = format("expected {}, but found {}", expected, quoted(spelt));
  const Token::Kind before = lexer.previous().kind;
  const bool after_value = before == Token::name || before == Token::number || before == Token::close;
  if (token.kind == Token::stray) return error_at(lexer, token.offset, cause, advice_for_stray(spelt));
  if (after_value &&
      (token.kind == Token::name || token.kind == Token::number || token.kind == Token::open) &&
      expected.starts_with("an operator")) {
    return error_at(lexer, token.offset, cause, advice_for_missing_operator(lexer));
  }
  std::string_view fix;
  if (token.kind == Token::close && after_value) fix = "no '(' is open here: remove it, or add its partner";
  if (token.kind == Token::colon) fix = "write one definition a line";
  if (token.kind == Token::slash && before == Token::slash)
    fix = "a comment starts with #; whole division is floor(a / b)";
  if (token.kind >= Token::less) fix = "only a goal compares with '<' or '>', and only once";
  return error_at(lexer, token.offset, cause, fix);
}

SyntaxError ambiguous_percentage(const Lexer& lexer, const Token& sign, std::string_view amount,
                                 std::string_view percentage) {
  const auto trimmed = [](std::string_view part) { return part.substr(0, part.find_last_not_of(" \t") + 1); };
  const bool simple = std::ranges::all_of(trimmed(amount), is_ascii_name_byte);
  const std::string whole = simple ? std::string{trimmed(amount)} : format("({})", trimmed(amount));
  const char symbol = sign.kind == Token::plus ? '+' : '-';
  return error_at(
      lexer, sign.offset,
      format("{} a percentage is ambiguous: calculators and spreadsheets disagree on it",
             sign.kind == Token::plus ? "adding" : "taking away"),
      format("write {} to change it by that share, or {} for plain hundredths",
             quoted(format("{} * (1 {} {})", whole, symbol, trimmed(percentage))),
             quoted(format("{} {} {}", trimmed(amount), symbol, in_hundredths(trimmed(percentage))))));
}

SyntaxError unknown_function(const Lexer& lexer, const Token& name) {
  const std::string_view spelt = lexer.text(name);
  NearMiss near{spelt};
  std::string known;
  for (const Function& function : functions) {
    near.consider(function.name);
    known += format("{}{}", known.empty() ? "" : ", ", function.name);
  }
  std::string fix = format("the functions are {}; to multiply, put '*' before the bracket", known);
  if (!near.best().empty()) fix = near.suggestion();
  if (same_letters(spelt, "sqrt")) fix = root_advice;
  return error_at(lexer, name.offset, format("there is no function {}", quoted(spelt)), fix);
}

}  // namespace sagui::formula
