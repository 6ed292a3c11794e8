// The rules for printing numbers and solutions as text.
#include "render/numbers.hpp"

#include <algorithm>

#include "machine/context_scope.hpp"
#include "number/big.hpp"
#include "number/functions.hpp"
#include "number/root.hpp"
#include "render/decimal.hpp"
#include "text/format.hpp"

namespace sagui {
namespace render {
namespace {

using text::format;

std::string with_mark(std::string decimal, const Style& style) {
  if (style.decimal == DecimalMark::comma) std::ranges::replace(decimal, '.', ',');
  return decimal;
}

std::optional<std::string> whole_fraction(const Number& value, const Style& style) {
  const number::View view{value};
  const std::int64_t bits = number::bits_of(view.numerator()) + number::bits_of(view.denominator());
  if (!style.exact && bits > 4 * static_cast<std::int64_t>(longest_exact)) return std::nullopt;
  std::string fraction = value.to_string();
  return style.exact || fraction.size() <= longest_exact ? std::optional{std::move(fraction)} : std::nullopt;
}

/// The least polynomial that has the root, unless factoring might take long.
number::Polynomial shown_polynomial(const number::Root& root) {
  number::Polynomial whole = root.polynomial();
  if (whole.degree() < 4 || whole.degree() > 64 || whole.coefficient_bits() > 4096) return whole;
  const auto [low, high] = root.enclose(0);
  for (number::Polynomial& factor : whole.factors()) {
    if (number::sign_at(factor, low) != number::sign_at(factor, high)) return std::move(factor);
  }
  return whole;
}

std::string origin_of(const Real& value, std::string_view variable, const Style& style) {
  if (!style.exact || value.root() == nullptr) return {};
  return format(" (a root of {})", polynomial_text(shown_polynomial(*value.root()), variable));
}

std::string point_text(const Real& value, std::string_view variable, const Style& style) {
  std::string text = brief(value, style);
  if (text.find('/') != std::string::npos) text += ' ' + approximately(value, style);
  return text + origin_of(value, variable, style);
}

std::string with_sign(const std::string& value) { return is_rounded(value) ? value : "= " + value; }

/// The fewest digits, above `digits`, that tell two numbers apart.
std::int64_t digits_to_differ(const Real& one, const Real& other, std::int64_t digits) {
  const auto differ = [&](std::int64_t count) {
    return !round_to_digits(one, count).looks_like(round_to_digits(other, count));
  };
  std::int64_t enough = digits + 1;
  for (; !differ(enough); enough = std::max(enough + 1, std::min(2 * enough, max_digits))) digits = enough;
  while (enough - digits > 1) {
    const std::int64_t middle = (digits + enough) / 2;
    (differ(middle) ? enough : digits) = middle;
  }
  return enough;
}

/// For ascending values, of which none are equal.
std::vector<std::int64_t> digits_for(const std::vector<const Real*>& values, const Style& style) {
  std::vector<std::int64_t> digits(values.size(), style.digits);
  const auto is_whole = [](const Real* value) {
    return value->rational() != nullptr && short_decimal(*value->rational());
  };
  for (bool raised = true; std::exchange(raised, false);) {
    for (std::size_t next = 1; next < values.size(); ++next) {
      const Real& low = *values[next - 1];
      const Real& high = *values[next];
      if (is_whole(&low) && is_whole(&high)) continue;
      if (!round_to_digits(low, digits[next - 1]).looks_like(round_to_digits(high, digits[next]))) continue;
      digits[next - 1] = digits[next] = digits_to_differ(low, high, std::max(digits[next - 1], digits[next]));
      raised = true;
    }
  }
  return digits;
}

}  // namespace

std::string approximately(const Real& value, const Style& style) {
  return "≈ " + with_mark(round_to_digits(value, style.digits).text(), style);
}

std::string brief(const Real& value, const Style& style) {
  if (const Number* const rational = value.rational()) {
    if (auto decimal = short_decimal(*rational)) return with_mark(std::move(*decimal), style);
    if (auto fraction = whole_fraction(*rational, style)) return std::move(*fraction);
  }
  return approximately(value, style);
}

std::string polynomial_text(const number::Polynomial& polynomial, std::string_view variable,
                            std::size_t max_terms, DecimalMark mark) {
  std::vector<std::size_t> powers;
  for (std::size_t power = polynomial.coefficients().size(); power-- > 0;) {
    if (polynomial.coefficients()[power] != 0) powers.push_back(power);
  }
  std::string text = powers.empty() ? "0" : "";
  for (std::size_t index = 0; index < powers.size(); ++index) {
    if (powers.size() > max_terms && index == max_terms / 2) {
      text += format(" ... ({} terms in all) ...", powers.size());
      index = powers.size() - 2;
    }
    const std::size_t power = powers[index];
    const Number coefficient = number::from_integer(polynomial.coefficients()[power]);
    text += coefficient < 0 ? (index == 0 ? "-" : " - ") : (index == 0 ? "" : " + ");
    if (const Number size = number::abs(coefficient); size != 1 || power == 0) {
      const std::string digits = size.to_string();
      const bool clipped = max_terms != std::string::npos && digits.size() > longest_exact;
      text += (clipped ? format("({})", approximately(size, {.decimal = mark})) : digits) +
              (power > 0 ? "*" : "");
    }
    if (power > 0) text += power == 1 ? std::string{variable} : format("{}^{}", variable, power);
  }
  return text;
}

std::string Piece::interval_text(std::string_view variable) const {
  const auto end = [variable](const Real& value, const Style& style) {
    return brief(value, style) + origin_of(value, variable, style);
  };
  return format("{}{}{}{}{}", interval.from_included ? '[' : '(',
                interval.from ? end(*interval.from, from_style) : "-inf", list_separator(from_style.decimal),
                interval.to ? end(*interval.to, to_style) : "inf", interval.to_included ? ']' : ')');
}

std::vector<Piece> styled_pieces(const std::vector<Interval>& intervals, const Style& style) {
  std::vector<const Real*> values;
  const auto index_of = [&values](const std::optional<Real>& end) {
    if (end && (values.empty() || *values.back() != *end)) values.push_back(&*end);
    return end ? values.size() - 1 : std::string::npos;
  };
  std::vector<std::array<std::size_t, 2>> ends;
  ends.reserve(intervals.size());
  for (const Interval& interval : intervals) ends.push_back({index_of(interval.from), index_of(interval.to)});

  const std::vector<std::int64_t> digits = digits_for(values, style);
  const auto style_of = [&](std::size_t end) {
    return end < digits.size() ? Style{digits[end], style.exact, style.decimal} : style;
  };
  std::vector<Piece> pieces;
  pieces.reserve(intervals.size());
  for (const auto [from, to] : ends) {
    pieces.push_back(
        {intervals[pieces.size()], from == to && from < digits.size(), style_of(from), style_of(to)});
  }
  return pieces;
}

std::string predicate(const Piece& piece, std::string_view variable) {
  return piece.is_point ? with_sign(point_text(*piece.interval.from, variable, piece.from_style))
                        : "in " + piece.interval_text(variable);
}

}  // namespace render

std::string to_text(const Real& value, const Style& style) { return render::point_text(value, "x", style); }

std::string to_text(std::string_view name, const Real& value, const Style& style) {
  return std::string{name} + ' ' + render::with_sign(render::point_text(value, name, style));
}

std::string to_text(const Solutions& solutions, const Style& style, const Context& context) {
  const machine::ContextScope scope{context};
  std::string lines;
  for (const render::Piece& piece : render::styled_pieces(solutions.pieces, style)) {
    lines += text::format("{} {}\n", solutions.unknown, render::predicate(piece, solutions.unknown));
  }
  return lines.empty() ? "no solution\n" : lines;
}

}  // namespace sagui
