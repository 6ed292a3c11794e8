// The rules for printing numbers and solutions as text.
#include "render/numbers.hpp"

#include <algorithm>
#include <cmath>

#include "machine/context_scope.hpp"
#include "number/big.hpp"
#include "number/real.hpp"
#include "number/root.hpp"
#include "render/decimal.hpp"
#include "text/format.hpp"

namespace sagui {
namespace render {
namespace {

using text::format;

using Form = Shown::Form;

Real in_units(const Real& value, const Style& style) { return style.percent ? value * 100 : value; }

Shown decorated(std::string decimal, Form form, const Style& style) {
  if (style.decimal == DecimalMark::comma) std::ranges::replace(decimal, '.', ',');
  if (style.percent) decimal += '%';
  return {std::move(decimal), form};
}

/// Exact, and with the places that the style asks for.
std::optional<Shown> whole_decimal(const Real& value, const Style& style) {
  if (value.rational() == nullptr) return std::nullopt;
  const Real units = in_units(value, style);
  if (style.places) {
    std::string decimal = round_to_places(units, *style.places);
    const bool is_exact = (*units.rational() * number::scale_for_places(*style.places)).is_integer();
    return is_exact ? std::optional{decorated(std::move(decimal), Form::decimal, style)} : std::nullopt;
  }
  std::optional<std::string> decimal = short_decimal(*units.rational());
  return decimal ? std::optional{decorated(std::move(*decimal), Form::decimal, style)} : std::nullopt;
}

std::optional<std::string> whole_fraction(const Number& value, const Style& style) {
  const number::View view{value};
  const std::int64_t bits = number::bits_of(view.numerator()) + number::bits_of(view.denominator());
  if (!style.exact && bits > 4 * static_cast<std::int64_t>(longest_exact)) return std::nullopt;
  std::string fraction = value.to_string();
  return style.exact || fraction.size() <= longest_exact ? std::optional{std::move(fraction)} : std::nullopt;
}

/// The least polynomial that has the root, unless factoring might take long.
number::Polynomial shown_polynomial(const number::Isolated& root) {
  const auto& [whole, ends] = root;
  if (whole.degree() < 4 || whole.degree() > 64 || whole.coefficient_bits() > 4096) return whole;
  for (number::Polynomial& factor : whole.factors()) {
    if (number::sign_at(factor, ends.low) != number::sign_at(factor, ends.high)) return std::move(factor);
  }
  return whole;
}

/// A fraction gets its decimal, and under `exact` a root gets its polynomial.
Shown in_full(const Real& value, std::string_view variable, const Style& style) {
  Shown shown = show(value, style);
  if (shown.form == Form::fraction) shown.numeral += ' ' + approximately(value, style).text();
  if (const std::optional<number::Isolated> root = style.exact ? number::as_root(value) : std::nullopt)
    shown.numeral += format(" (a root of {})", polynomial_text(shown_polynomial(*root), variable));
  return shown;
}

Style with_more_digits(Style style, std::int64_t more) {
  (style.places ? *style.places : style.digits) += more;
  return style;
}

bool look_alike(const Real& one, const Style& its_style, const Real& other, const Style& other_style) {
  if (!its_style.places)
    return round_to_digits(one, its_style.digits).looks_like(round_to_digits(other, other_style.digits));
  const auto as_shown = [](const Real& value, const Style& style) {
    return Number::parse(round_to_places(in_units(value, style), *style.places));
  };
  return as_shown(one, its_style) == as_shown(other, other_style);
}

/// The fewest further digits, above `more`, that tell two numbers apart.
std::int64_t digits_to_differ(const Real& one, const Real& other, const Style& style, std::int64_t more) {
  const auto differ = [&](std::int64_t count) {
    return !look_alike(one, with_more_digits(style, count), other, with_more_digits(style, count));
  };
  const std::int64_t room = max_digits - style.places.value_or(style.digits);
  std::int64_t enough = more + 1;
  for (; !differ(enough); enough = std::max(enough + 1, std::min(2 * enough, room))) more = enough;
  while (enough - more > 1) {
    const std::int64_t middle = (more + enough) / 2;
    (differ(middle) ? enough : more) = middle;
  }
  return enough;
}

/// The further digits for each of ascending values, of which none are equal.
std::vector<std::int64_t> digits_for(const std::vector<const Real*>& values, const Style& style) {
  std::vector<std::int64_t> more(values.size());
  for (bool raised = true; std::exchange(raised, false);) {
    for (std::size_t next = 1; next < values.size(); ++next) {
      const Real& low = *values[next - 1];
      const Real& high = *values[next];
      if (whole_decimal(low, style) && whole_decimal(high, style)) continue;
      if (!look_alike(low, with_more_digits(style, more[next - 1]), high,
                      with_more_digits(style, more[next])))
        continue;
      more[next - 1] = more[next] = digits_to_differ(low, high, style, std::max(more[next - 1], more[next]));
      raised = true;
    }
  }
  return more;
}

}  // namespace

Shown approximately(const Real& value, const Style& style) {
  const Real units = in_units(value, style);
  return decorated(
      style.places ? round_to_places(units, *style.places) : round_to_digits(units, style.digits).text(),
      Form::rounded, style);
}

Shown show_decimal(const Real& value, const Style& style) {
  std::optional<Shown> whole = whole_decimal(value, style);
  return whole ? std::move(*whole) : approximately(value, style);
}

Shown show(const Real& value, const Style& style) {
  if (std::optional<Shown> whole = whole_decimal(value, style)) return std::move(*whole);
  if (value.rational() != nullptr && (style.exact || (!style.places && !style.percent))) {
    if (auto fraction = whole_fraction(*value.rational(), style))
      return {std::move(*fraction), Form::fraction};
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
      text += (clipped ? format("({})", approximately(size, {.decimal = mark}).text()) : digits) +
              (power > 0 ? "*" : "");
    }
    if (power > 0) text += power == 1 ? std::string{variable} : format("{}^{}", variable, power);
  }
  return text;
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
    return end < digits.size() ? with_more_digits(style, digits[end]) : style;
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
  if (piece.is_point) return in_full(*piece.interval.from, variable, piece.from_style).predicate();
  return "in " + piece.interval_text([variable](const Real& end, const Style& style) {
    return in_full(end, variable, style).text();
  });
}

std::string describe(std::vector<Interval> intervals, const Style& style) {
  constexpr std::size_t max_listed = 6;
  const std::size_t count = intervals.size();
  if (count == 0) return "has no value that fits";
  intervals.resize(std::min(count, max_listed));
  std::string text;
  for (const Piece& piece : styled_pieces(intervals, style)) {
    const bool is_first = text.empty();
    if (!is_first) text += " or ";
    if (piece.is_point) {
      const Shown point = show(*piece.interval.from, piece.from_style);
      text += is_first ? point.predicate() : point.text();
    } else {
      text += "in " + piece.interval_text([](const Real& end, const Style& its_style) {
        return show(end, its_style).text();
      });
    }
  }
  return count > max_listed ? format("{} or ... ({} pieces in all)", text, text::with_commas(count)) : text;
}

}  // namespace render

std::string to_text(const Real& value, const Style& style, const Context& context) {
  const machine::ContextScope scope{context};
  return render::in_full(value, "x", style).text();
}

std::string to_text(std::string_view name, const Real& value, const Style& style, const Context& context) {
  const machine::ContextScope scope{context};
  return std::string{name} + ' ' + render::in_full(value, name, style).predicate();
}

std::string to_text(const Solutions& solutions, const Style& style, const Context& context) {
  const machine::ContextScope scope{context};
  std::string lines;
  for (const render::Piece& piece : render::styled_pieces(solutions.pieces, style)) {
    lines += text::format("{} {}", solutions.unknown, render::predicate(piece, solutions.unknown));
    if (!piece.is_point && (solutions.integers || solutions.step)) {
      const Style exactly{.exact = true, .decimal = style.decimal, .percent = style.percent};
      lines += solutions.integers ? " (integers)"
                                  : text::format(" (step {})", render::show(*solutions.step, exactly).text());
    }
    lines += '\n';
  }
  if (solutions.optimum) {
    Style plainly = style;
    plainly.percent = false;  // that is the unknown's unit
    lines += text::printable(solutions.objective) + ' ' +
             render::in_full(*solutions.optimum, "x", plainly).predicate() + '\n';
  }
  return !lines.empty() ? lines : solutions.is_settled() ? "no solution\n" : "no solution is proved\n";
}

std::string undecided_text(const Solutions& solutions, const Style& style, const Context& context) {
  if (solutions.undecided.empty()) return {};
  const machine::ContextScope scope{context};
  if (solutions.is_settled()) {
    const bool below = !solutions.undecided.front().from || *solutions.undecided.front().from < 0;
    const bool above = !solutions.undecided.back().to || *solutions.undecided.back().to > 0;
    const bool runs_on = std::ranges::any_of(solutions.pieces, [](const Interval& piece) {
      return !piece.is_point() && ((piece.from && std::abs(piece.from->to_double()) == 1e30) ||
                                   (piece.to && std::abs(piece.to->to_double()) == 1e30));
    });
    return text::format(
        "undecided beyond {}1e30: {}",
        !below  ? ""
        : above ? "±"
                : "-",
        runs_on ? "an interval that stops there may go on" : "a solution there could not be ruled out");
  }
  constexpr std::size_t max_listed = 4;
  const auto about = [&style](const Real& end) {
    return render::show_decimal(end, {.digits = 6, .decimal = style.decimal}).numeral;
  };
  std::vector<std::string> places;
  for (const auto& [from, to, from_included, to_included] : solutions.undecided) {
    const auto brief = [&](const Real& end) {
      return about(end).size() <= 8
                 ? about(end)
                 : render::approximately(end, {.digits = 6, .decimal = style.decimal}).numeral;
    };
    const bool is_narrow =
        from && to &&
        (to->to_double() - from->to_double() <= 1e-6 * std::max(1e-20, std::abs(to->to_double())));
    std::string place =
        is_narrow ? "near " + brief(std::abs(to->to_double()) < 1e-20 ? 0 : *to)
                  : text::format("from {} to {}", from ? brief(*from) : "-inf", to ? brief(*to) : "inf");
    if (places.empty() || places.back() != place) places.push_back(std::move(place));
    if (places.size() > max_listed) break;
  }
  if (places.size() > max_listed) places.back() = "more";
  std::string list;
  for (const std::string& place : places) list += (list.empty() ? "" : " and ") + place;
  return text::format("undecided: {} {}, where a solution could be neither found nor ruled out",
                      solutions.unknown, list);
}

}  // namespace sagui
