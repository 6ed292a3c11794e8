#include "spiral/queries/fields.hpp"

#include "sagui/spiral/formula.hpp"
#include "spiral/numeral.hpp"
#include "spiral/queries/failed_cell.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::spiral {
namespace {

SAGUI_INLINE std::size_t separator_size(std::string_view rest) {
  return rest[0] == ',' || rest[0] == ';' ? 1 : text::space_size(rest);
}

SAGUI_INLINE bool ends_field(std::string_view rest) {
  return rest.empty() || (!text::is_digit(rest[0]) && (rest[0] == '#' || separator_size(rest) > 0));
}

/// A spreadsheet quotes a comment that holds a comma.
SAGUI_INLINE bool opens_comment(std::string_view rest) {
  if (rest[0] == '"') rest.remove_prefix(1);
  return rest.starts_with('#') && failed_cell(rest).empty();
}

/// Takes the field that opens the text. A quote that does not enclose a whole field is an ordinary character.
std::string_view take_field(std::string_view& rest) {
  const std::string_view start = rest;
  if (const std::size_t close = start[0] == '"' ? start.find('"', 1) : std::string_view::npos;
      close != std::string_view::npos && ends_field(start.substr(close + 1))) {
    rest.remove_prefix(close + 1);
    return text::trimmed(start.substr(1, close - 1));
  }
  do rest.remove_prefix(1);
  while (!ends_field(rest));
  return start.substr(0, start.size() - rest.size());
}

}  // namespace

bool may_be_one_number(const Fields& fields) {
  return fields.count > 1 && Numeral{fields.first[0]}.digits.size() <= 3 && fields.last.size() == 3 &&
         text::is_digit(fields.last[0]);
}

Fields split_fields(std::string_view line) {
  Fields fields;
  std::string_view rest = text::skip_spaces(line);
  if (rest == R"("")") fields.add(rest.substr(1, 0));  // how CSV writes a row of one empty cell
  const bool is_fence = text::is_fence(rest);
  while (!is_fence && !rest.empty() && !opens_comment(rest)) {
    if (const std::size_t size = separator_size(rest)) {
      rest.remove_prefix(size);
    } else if (const std::string_view field = take_field(rest); !field.empty()) {
      fields.add(field);
      if (may_open_failed_cell(field[0])) [[unlikely]] {
        const std::string_view cell = failed_cell({field.begin(), line.end()});
        if (cell.empty()) continue;
        fields = Fields::at_fault(Fields::Fault::failed_cell, cell);
        return fields;
      }
    }
  }
  fields.comment = rest;
  return fields;
}

}  // namespace sagui::spiral
