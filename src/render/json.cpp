// Numbers and solutions as JSON.
#include "text/json.hpp"
#include "machine/context_scope.hpp"
#include "render/decimal.hpp"
#include "render/numbers.hpp"
#include "text/format.hpp"

namespace sagui {

std::string to_json(const Real& value, const Style& style) {
  const Number* const rational = value.rational();
  std::optional<std::string> decimal = rational != nullptr ? render::short_decimal(*rational) : std::nullopt;
  if (!decimal) decimal = render::round_to_digits(value, style.digits).text();
  if (rational == nullptr) return text::format(R"({{"exact": null, "decimal": "{}"}})", *decimal);
  return text::format(R"({{"exact": "{}", "decimal": "{}"}})",
                      rational->is_integer() ? *decimal : rational->to_string(), *decimal);
}

std::string to_json(const Solutions& solutions, const Style& style, const Context& context) {
  const machine::ContextScope scope{context};
  const auto end = [](const std::optional<Real>& value, const Style& its_style) {
    return value ? to_json(*value, its_style) : "null";
  };
  std::string array = "[";
  for (const auto& [interval, is_point, from_style, to_style] :
       render::styled_pieces(solutions.pieces, style)) {
    if (array.size() > 1) array += ", ";
    array += is_point ? end(interval.from, from_style)
                      : text::format(R"({{"from": {}, "to": {}, "from_included": {}, "to_included": {}}})",
                                     end(interval.from, from_style), end(interval.to, to_style),
                                     interval.from_included, interval.to_included);
  }
  return array + ']';
}

std::string report(const Solutions& solutions, const Style& style, Format format, const Context& context) {
  if (format == Format::text) return to_text(solutions, style, context);
  return text::format(R"({{"unknown": {}, "solutions": {}}})", text::json_string(solutions.unknown),
                      to_json(solutions, style, context)) +
         '\n';
}

}  // namespace sagui
