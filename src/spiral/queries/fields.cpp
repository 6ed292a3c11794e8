#include "spiral/queries/fields.hpp"

#include <algorithm>

#include "sagui/spiral/formula.hpp"
#include "spiral/numeral.hpp"
#include "text/lines.hpp"

namespace sagui::spiral {
namespace {

SAGUI_INLINE std::size_t separator_size(std::string_view rest) {
  return rest[0] == ',' || rest[0] == ';' ? 1 : text::blank_size(rest);
}

SAGUI_INLINE bool ends_field(std::string_view rest) {
  return rest.empty() || (!text::is_digit(rest[0]) && (rest[0] == '#' || separator_size(rest) > 0));
}

/// A spreadsheet's cell that failed. As a comment, it would drop its query unseen.
bool is_failed_cell(std::string_view rest) {
  const std::string_view cell = rest.substr(0, rest.find_first_of(",;\t\""));
  constexpr std::array<std::string_view, 7> failures{"#N/A",  "#DIV/0!", "#NAME?", "#NULL!",
                                                     "#NUM!", "#REF!",   "#VALUE!"};
  return std::ranges::find(failures, cell) != failures.end();
}

/// A spreadsheet quotes a comment that holds a comma.
SAGUI_INLINE bool opens_comment(std::string_view rest, const Fields& before) {
  if (rest[0] == '"') rest.remove_prefix(1);
  return rest.starts_with('#') && (before.count > 0 || !is_failed_cell(rest));
}

std::string_view without_blanks(std::string_view inside) {
  inside = text::skip_blanks(inside);
  return inside.substr(0, inside.find_last_not_of(" \t") + 1);
}

/// Takes the field that opens the text. A quote that does not enclose a whole field is an ordinary character.
std::string_view take_field(std::string_view& rest) {
  const std::string_view start = rest;
  if (const std::size_t close = start[0] == '"' ? start.find('"', 1) : std::string_view::npos;
      close != std::string_view::npos && ends_field(start.substr(close + 1))) {
    rest.remove_prefix(close + 1);
    return without_blanks(start.substr(1, close - 1));
  }
  do rest.remove_prefix(1);
  while (!ends_field(rest));
  return start.substr(0, start.size() - rest.size());
}

}  // namespace

bool Fields::could_be_title() const {
  return !Numeral{first[0]}.looks_numeric() && !Numeral{last}.looks_numeric();
}

Fields split_fields(std::string_view line) {
  Fields fields;
  std::string_view rest = text::skip_blanks(line);
  if (text::is_fence(rest)) return {.comment = rest};
  while (!rest.empty() && !opens_comment(rest, fields)) {
    if (const std::size_t size = separator_size(rest)) {
      rest.remove_prefix(size);
    } else if (const std::string_view field = take_field(rest); !field.empty()) {
      if (fields.count < fields.first.size()) fields.first[fields.count] = field;
      fields.last = field;
      ++fields.count;
    }
  }
  fields.comment = rest;
  return fields;
}

}  // namespace sagui::spiral
