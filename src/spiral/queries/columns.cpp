#include "spiral/queries/columns.hpp"

#include <algorithm>
#include <span>

#include "sagui/text.hpp"
#include "spiral/numeral.hpp"
#include "spiral/queries/failed_cell.hpp"
#include "text/lines.hpp"

namespace sagui::spiral {
namespace {

using Fault = Fields::Fault;

/// The offset just past the quote that closes the one at the start, or npos. A doubled quote closes nothing.
std::size_t end_of_quote(std::string_view text) {
  std::size_t at = 0;
  do at = text.find('"', at + 1);
  while (at != std::string_view::npos && ++at < text.size() && text[at] == '"');
  return at;
}

}  // namespace

std::optional<std::string_view> Cells::next() {
  while (const std::size_t size =
             rest_.starts_with('\t') && separator_ == '\t' ? 0 : text::space_size(rest_)) {
    rest_.remove_prefix(size);
  }
  if (ended_ || (separator_ == ' ' && rest_.empty())) return std::nullopt;
  const std::size_t quoted = rest_.starts_with('"') ? end_of_quote(rest_) : 0;
  has_open_quote_ = quoted == std::string_view::npos;
  std::size_t end = std::min(quoted, rest_.size());
  while (end < rest_.size() && rest_[end] != separator_ &&
         (separator_ != ' ' || text::space_size(rest_.substr(end)) == 0)) {
    ++end;
  }
  const std::string_view cell = text::trimmed(rest_.substr(0, end));
  ended_ = end == rest_.size();
  rest_.remove_prefix(ended_ || separator_ == ' ' ? end : end + 1);
  return quoted > 0 && cell.size() == quoted ? text::trimmed(cell.substr(1, quoted - 2)) : cell;
}

/// Reads the row by position. In a number's column, or past the last one, "#" still opens a comment.
Fields Columns::pick_columns(std::string_view line) const {
  Fields fields{.count = width};
  Cells cells{line, separator};
  std::size_t column = 0;
  while (fields.comment.empty()) {
    std::optional<std::string_view> cell = cells.next();
    if (!cell) break;
    if (cells.has_open_quote()) return Fields::at_fault(Fault::open_quote, *cell);
    if (!cell->empty() && may_open_failed_cell(cell->front()) && !failed_cell(*cell).empty()) {
      return Fields::at_fault(Fault::failed_cell, *cell);
    }
    std::size_t field = 0;
    while (field < width && place[field] != column) ++field;
    if (const auto mark = std::ranges::find(*cell, '#');
        mark != cell->end() && (field < width || column >= count)) {
      fields.comment = {mark, line.end()};
      if (!failed_cell(fields.comment).empty())
        return Fields::at_fault(Fault::failed_cell, {mark, cell->end()});
      cell = Cells{{cell->begin(), mark}, separator}.next();
      if (!cell || cell->empty()) break;
    }
    if (column++ == count) return Fields::at_fault(Fault::row_length, *cell);
    if (field < width) fields.first[field] = *cell;
  }
  return column == count ? fields : Fields::at_fault(Fault::row_length, line.substr(line.size()));
}

Fields Columns::split_among_others(std::string_view line) const {
  const Fields row = pick_columns(line);
  const auto numbers = std::span{row.first}.first(row.count);
  const std::string_view opening = text::skip_spaces(line);
  if (row.fault == Fault::none && !opening.starts_with('#') &&
      std::ranges::all_of(numbers, [](std::string_view field) { return Numeral{field}.is_whole(); })) {
    return row;
  }
  // A line with no fields is blank or a comment, unless the "#" may open the text of its first column.
  const Fields plain = split_fields(line);
  if (plain.count > 0 || plain.fault != Fault::none) return row;
  const bool is_row =
      std::ranges::any_of(numbers, [](auto field) { return Numeral{field}.looks_numeric(); }) ||
      (row.fault == Fault::failed_cell && !opening.starts_with("# ")) ||
      (opening.size() > 1 && text::is_digit(opening[1]) && opening[0] == '#' && separator != ' ' &&
       opening.contains(separator));
  if (!is_row) return plain;
  return row.fault == Fault::none && opening.starts_with('#')
             ? Fields::at_fault(Fault::row_or_comment, opening)
             : row;
}

Fields Columns::split_under_header(std::string_view line) const {
  if (has_others) return split_among_others(line);
  Fields fields = split_fields(line);
  if (fields.count == 0 || fields.fault != Fault::none) return fields;
  // A row that has the header's separator is split there alone, or `1,5;` would be two numbers.
  const std::string_view row = line.substr(0, line.size() - fields.comment.size());
  if (separator != ' ' && row.contains(separator)) {
    Fields picked = pick_columns(row);
    picked.comment = fields.comment;
    // A number in a column that has no name may be the rest of one before it.
    const bool has_stray_number =
        count > width && fields.count > width && Numeral{fields.last}.looks_numeric();
    if (picked.fault != Fault::row_length && !has_stray_number) return picked;
    fields = {.comment = fields.comment};
    for (Cells cells{row, separator}; const auto cell = cells.next();) {
      if (!cell->empty()) fields.add(*cell);
    }
  } else if (separator == ';' && may_be_one_number(fields)) {
    return pick_columns(row);
  }
  if (fields.count != width) return fields;
  const auto typed = fields.first;
  for (std::size_t field = 0; field < width; ++field) fields.first[field] = typed[place[field]];
  return fields;
}

}  // namespace sagui::spiral
