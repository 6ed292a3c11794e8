#include "workbook/address.hpp"

#include <algorithm>

#include "text/lines.hpp"

namespace sagui::workbook {
namespace {

constexpr std::uint32_t letters = 26;

/// Columns count in letters as rows do in digits, but with no zero.
std::optional<Area::Coordinate> take_coordinate(std::string_view& text, bool is_column) {
  const bool is_fixed = text.starts_with('$');
  const std::uint32_t limit = is_column ? max_columns : max_rows;
  std::uint32_t number = 0;
  std::size_t size = is_fixed ? 1 : 0;
  for (; size < text.size() && number <= limit; ++size) {
    const auto digit = static_cast<std::uint32_t>(is_column ? (text[size] | 0x20) - 'a' : text[size] - '0');
    if (digit >= (is_column ? letters : 10)) break;
    number = is_column ? number * letters + digit + 1 : number * 10 + digit;
  }
  if (number == 0 || number > limit) return std::nullopt;
  text.remove_prefix(size);
  return Area::Coordinate{number - 1, is_fixed};
}

/// It has neither coordinate if it is only the start of a word, as in `LOG10(`.
Area::Corner take_corner(std::string_view& text) {
  Area::Corner corner;
  corner.column = take_coordinate(text, true);
  corner.row = take_coordinate(text, false);
  const bool goes_on = !text.empty() && (is_word_byte(text[0]) || text[0] == '(' || text[0] == '[' ||
                                         (text[0] == '!' && !text.starts_with("!=")));
  return goes_on ? Area::Corner{} : corner;
}

std::string corner_text(const Area::Corner& corner) {
  std::string text;
  for (std::uint32_t rest = corner.column ? corner.column->index + 1 : 0; rest > 0;
       rest = (rest - 1) / letters)
    text.insert(text.begin(), static_cast<char>('A' + (rest - 1) % letters));
  if (corner.column && corner.column->is_fixed) text.insert(text.begin(), '$');
  if (corner.row) text.append(corner.row->is_fixed ? "$" : "").append(std::to_string(corner.row->index + 1));
  return text;
}

Range range_of(const Area::Corner& corner, std::uint32_t sheet) {
  return {{sheet, corner.row ? corner.row->index : 0, corner.column ? corner.column->index : 0},
          corner.row ? 1 : max_rows,
          corner.column ? 1 : max_columns};
}

}  // namespace

Range Range::joined(const Range& other) const {
  const Address corner{first.sheet, std::min(first.row, other.first.row),
                       std::min(first.column, other.first.column)};
  return {corner, std::max(first.row + rows, other.first.row + other.rows) - corner.row,
          std::max(first.column + columns, other.first.column + other.columns) - corner.column};
}

Area Area::moved(Address origin, Address destination) const {
  const auto move = [&](Corner corner) {
    if (corner.row && !corner.row->is_fixed)
      corner.row->index = (corner.row->index + destination.row - origin.row) % max_rows;
    if (corner.column && !corner.column->is_fixed)
      corner.column->index = (corner.column->index + destination.column - origin.column) % max_columns;
    return corner;
  };
  return {move(from), to ? std::optional{move(*to)} : std::nullopt};
}

Range Area::on(std::uint32_t sheet) const {
  return to ? range_of(from, sheet).joined(range_of(*to, sheet)) : range_of(from, sheet);
}

std::string Area::text() const { return to ? corner_text(from) + ':' + corner_text(*to) : corner_text(from); }

std::optional<Area> take_area(std::string_view& text) {
  std::string_view rest = text;
  Area area{take_corner(rest), std::nullopt};
  if (!area.from.row && !area.from.column) return std::nullopt;
  if (rest.starts_with(':')) {
    std::string_view after = rest.substr(1);
    const Area::Corner to = take_corner(after);
    if (to.row.has_value() == area.from.row.has_value() &&
        to.column.has_value() == area.from.column.has_value()) {
      area.to = to;
      rest = after;
    }
  }
  if (!area.to && (!area.from.row || !area.from.column)) return std::nullopt;
  text = rest;
  return area;
}

std::optional<Area> read_area(std::string_view text) {
  const std::optional<Area> area = take_area(text);
  return text.empty() ? area : std::nullopt;
}

std::optional<std::string> take_quoted(std::string_view& text) {
  const char quote = text[0];
  std::string inside;
  for (std::size_t at = 1; at < text.size(); inside += text[at++]) {
    if (text[at] == quote && !text.substr(++at).starts_with(quote)) {
      text.remove_prefix(at);
      return inside;
    }
  }
  return std::nullopt;
}

std::string cell_text(Address cell) { return corner_text({{{cell.row, false}}, {{cell.column, false}}}); }

std::string sheet_prefix(std::string_view name) {
  if (!name.empty() && std::ranges::all_of(name, is_word_byte) && !text::is_digit(name[0]) &&
      !read_area(name))
    return std::string{name} + '!';
  std::string prefix = "'";
  for (const char byte : name) prefix.append(byte == '\'' ? 2 : 1, byte);
  return prefix + "'!";
}

}  // namespace sagui::workbook
