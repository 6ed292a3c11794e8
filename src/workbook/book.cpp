#include "workbook/book.hpp"

#include "text/unicode.hpp"

namespace sagui::workbook {

std::span<const Cell> Book::cells_in(const Range& range) const {
  const std::vector<std::vector<Cell>>& columns = sheets[range.first.sheet].columns;
  if (range.first.column >= columns.size()) return {};
  const std::span<const Cell> column = columns[range.first.column];
  return {first_from_row(column, range.first.row), first_from_row(column, range.first.row + range.rows)};
}

std::optional<std::uint32_t> Book::find_sheet(std::string_view name) const {
  const auto found = sheet_numbers.find(text::lower_case(name));
  return found != sheet_numbers.end() ? std::optional{found->second} : std::nullopt;
}

const DefinedName* Book::find_name(std::string_view name, std::optional<std::uint32_t> sheet) const {
  const DefinedName* best = nullptr;
  for (auto [each, end] = names.equal_range(text::lower_case(name)); each != end; ++each) {
    if (each->second.sheet == sheet) return &each->second;
    if (!each->second.sheet) best = &each->second;
  }
  return best;
}

}  // namespace sagui::workbook
