#include "number/numeral.hpp"

#include <algorithm>

#include "number/big.hpp"
#include "number/functions.hpp"
#include "number/word.hpp"
#include "number/work.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui {
namespace number {
namespace {

using text::is_digit;

bool holds(std::string_view text, std::size_t at, char byte) { return at < text.size() && text[at] == byte; }

bool holds_digit(std::string_view text, std::size_t at) { return at < text.size() && is_digit(text[at]); }

std::size_t skip_digits(std::string_view text, std::size_t at) {
  while (holds_digit(text, at)) at += holds(text, at + 1, '_') && holds_digit(text, at + 2) ? 2U : 1U;
  return at;
}

std::size_t skip_groups(std::string_view text, std::size_t at, char mark) {
  if (at == 0 || at > 3 || text[0] == '0' || text.substr(0, at).contains('_')) return at;
  while (holds(text, at, mark) && skip_digits(text, at + 1) == at + 4 && holds_digit(text, at + 2)) at += 4;
  return at;
}

/// Saturates far beyond any exponent that a numeral within the limit can have.
std::int64_t exponent_value(std::string_view exponent) {
  constexpr std::int64_t ceiling = std::int64_t{1} << 40;
  std::int64_t value = 0;
  for (const char byte : exponent) {
    if (is_digit(byte)) value = std::min(ceiling, value * 10 + (byte - '0'));
  }
  return exponent.contains('-') ? -value : value;
}

}  // namespace

std::size_t numeral_size(std::string_view text, Marks marks) {
  std::size_t at = skip_digits(text, 0);
  if (marks.group) at = skip_groups(text, at, *marks.group);
  if (holds(text, at, marks.decimal)) {
    const bool before = at > 0;
    const bool after = holds_digit(text, at + 1);
    if (marks.decimal == '.' ? before || after : before && after) at = skip_digits(text, at + 1);
  }
  if (at == 0) return 0;
  if (holds(text, at, 'e') || holds(text, at, 'E')) {
    const std::size_t digits = at + (holds(text, at + 1, '+') || holds(text, at + 1, '-') ? 2 : 1);
    if (holds_digit(text, digits)) at = skip_digits(text, digits);
  }
  if (holds(text, at, '%')) return at + 1;
  const std::size_t after_space = at + text::space_size(text.substr(at));
  if (!holds(text, after_space, '%')) return at;
  const std::string_view next = text::skip_spaces(text.substr(after_space + 1));
  const bool is_remainder = holds(next, 0, '-') && !holds(next, 1, ' ');  // `7 % -3`
  return is_remainder ? at : after_space + 1;
}

std::optional<Number> small_numeral_value(std::string_view numeral, char decimal_mark) {
  if (numeral.size() > 16) return std::nullopt;
  std::int64_t digits = 0;
  std::int64_t scale = numeral.ends_with('%') ? 100 : 1;
  std::int64_t step = 1;
  for (const char byte : numeral) {
    if (is_digit(byte)) {
      digits = digits * 10 + (byte - '0');
      scale *= step;
    } else if (byte == decimal_mark) {
      step = 10;
    } else if (byte == 'e' || byte == 'E') {
      return std::nullopt;
    }
  }
  if (scale == 1) return digits;
  Number value = Number{digits} / scale;
  return Word::is_big(value) ? std::nullopt : std::optional{std::move(value)};
}

Number numeral_value(std::string_view numeral, char decimal_mark) {
  if (std::optional<Number> small = small_numeral_value(numeral, decimal_mark)) return std::move(*small);
  std::int64_t exponent = numeral.ends_with('%') ? -2 : 0;
  std::string digits;
  bool after_point = false;
  for (std::size_t at = 0; at < numeral.size(); ++at) {
    const char byte = numeral[at];
    if (byte == 'e' || byte == 'E') {
      exponent += exponent_value(numeral.substr(at));
      break;
    }
    after_point = after_point || byte == decimal_mark;
    if (!is_digit(byte)) continue;
    if (byte != '0' || !digits.empty()) digits += byte;
    if (after_point) --exponent;
  }
  if (digits.empty()) return 0;
  for (; digits.back() == '0'; digits.pop_back()) ++exponent;
  if (std::ssize(digits) > max_digits || std::abs(exponent) > max_digits) throw too_many_digits();
  const Number scale = scale_for_places(std::abs(exponent));
  work::spend(work::gcd_cost(digits.size() / 19, digits.size() / 19) / 4);
  const Number whole = from_integer(mpz_class{digits, 10});
  Number value = exponent < 0 ? whole / scale : whole * scale;
  check_size(value);
  return value;
}

}  // namespace number

Number Number::parse(std::string_view text) {
  std::string_view rest = text::skip_spaces(text);
  const auto take = [&rest](std::string_view sign) {
    const bool found = rest.starts_with(sign);
    if (found) rest = text::skip_spaces(rest.substr(sign.size()));
    return found;
  };
  const auto malformed = [text] {
    return SyntaxError{text::quoted(text) + " is not a number", "write it like 42, -0.5, 1e6, 1_000 or 7/2"};
  };
  const auto take_numeral = [&] {
    const std::string_view numeral = rest.substr(0, number::numeral_size(rest));
    if (numeral.empty()) throw malformed();
    take(numeral);
    return number::numeral_value(numeral);
  };
  const bool negative = !take("+") && (take("-") || take("−"));
  Number value = take_numeral();
  if (take("/")) value = value / take_numeral();
  if (!rest.empty()) throw malformed();
  return negative ? -value : value;
}

}  // namespace sagui
