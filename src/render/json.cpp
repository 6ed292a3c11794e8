// Numbers and solutions as JSON.
#include "text/json.hpp"
#include "machine/context_scope.hpp"
#include "render/numbers.hpp"
#include "text/format.hpp"

namespace sagui {
namespace {

std::string number_json(const Real& value, Style style) {
  if (std::exchange(style.percent, false) && style.places) *style.places += 2;
  style.decimal = DecimalMark::point;
  const std::string decimal = render::show_decimal(value, style).numeral;
  const Number* const rational = value.rational();
  std::string json = R"({"exact": )";
  if (rational == nullptr) {
    json += "null";
  } else {
    json.append(1, '"').append(rational->is_integer() && !style.places ? decimal : rational->to_string()) +=
        '"';
  }
  return json.append(R"(, "decimal": ")").append(decimal).append(R"("})");
}

std::string pieces_json(const std::vector<Interval>& pieces, const Style& style, bool points_as_intervals) {
  const auto end = [](const std::optional<Real>& value, const Style& its_style) {
    return value ? number_json(*value, its_style) : "null";
  };
  std::string array = "[";
  for (const auto& [interval, is_point, from_style, to_style] : render::styled_pieces(pieces, style)) {
    if (array.size() > 1) array += ", ";
    array += is_point && !points_as_intervals
                 ? end(interval.from, from_style)
                 : text::format(R"({{"from": {}, "to": {}, "from_included": {}, "to_included": {}}})",
                                end(interval.from, from_style), end(interval.to, to_style),
                                interval.from_included, interval.to_included);
  }
  return array + ']';
}

}  // namespace

std::string to_json(const Real& value, const Style& style, const Context& context) {
  const machine::ContextScope scope{context};
  return number_json(value, style);
}

std::string to_json(const Solutions& solutions, const Style& style, const Context& context) {
  const machine::ContextScope scope{context};
  return pieces_json(solutions.pieces, style, false);
}

std::string to_json(std::string_view name, const Real& value, const Style& style, const Context& context) {
  return text::format(R"({{"values": {{{}: {}}}}})", text::json_string(name), to_json(value, style, context));
}

std::string report(const Solutions& solutions, const Style& style, Format format, const Context& context) {
  if (format == Format::text) return to_text(solutions, style, context);
  const machine::ContextScope scope{context};
  Style plainly = style;
  plainly.percent = false;
  return text::format(R"({{"unknown": {}, "solutions": {}, "undecided": {}, "step": {}, "optimum": {}}})",
                      text::json_string(solutions.unknown), pieces_json(solutions.pieces, style, false),
                      pieces_json(solutions.undecided, style, true),
                      solutions.step ? number_json(*solutions.step, {}) : "null",
                      solutions.optimum ? number_json(*solutions.optimum, plainly) : "null") +
         '\n';
}

}  // namespace sagui
