// A workbook as it was saved: its cells, with their values and the text of their formulas. It never changes.
#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

#include "workbook/address.hpp"

namespace sagui::workbook {

constexpr std::uint32_t max_cells = 10'000'000;

constexpr std::string_view error_names[] = {"#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?",
                                            "#NUM!",  "#N/A",    "#SPILL!", "#CALC!"};

/// A stretch of Book::characters.
struct Text {
  std::uint32_t begin = 0;
  std::uint32_t size = 0;
};

struct Formula {
  /// One that is shared stands in many cells, moved to each. An array's cells each show one element.
  enum class Form : std::uint8_t { plain, shared, array, data_table };

  Text text;
  Address origin;
  Form form;
};

struct Cell {
  /// Only a formula may have `nothing`.
  enum class Saved : std::uint8_t { nothing, number, boolean, text, error };
  static constexpr std::uint32_t no_formula = UINT32_MAX;

  double number = 0;
  Text text;  ///< Or the error's name.
  std::uint32_t row = 0;
  std::uint32_t formula = no_formula;
  std::uint32_t index = 0;  ///< Among all the book's cells.
  Saved saved = Saved::nothing;

  [[nodiscard]] bool has_formula() const { return formula != no_formula; }
};

struct Sheet {
  std::string name;
  std::vector<std::vector<Cell>> columns;  ///< Each by ascending row.
};

struct DefinedName {
  std::string name;
  std::optional<std::uint32_t> sheet;  ///< If it is known only there.
  std::string formula;                 ///< As if it stood in A1.
};

/// What `Sales[Price]` refers to.
struct Table {
  Range whole;
  std::uint32_t header_rows;
  std::uint32_t total_rows;
  std::vector<std::string> columns;  ///< In lower case.
};

/// The first item whose `row` is at least that. Rows are distinct and ascending, so a column with few gaps
/// leaves little to search.
template <class Item>
auto first_from_row(std::span<const Item> column, std::uint32_t row) {
  if (column.empty()) return column.end();
  const std::uint32_t end = column.back().row + 1;
  const std::size_t latest = std::min<std::size_t>(column.size(), row - std::min(row, column.front().row));
  const std::size_t earliest = column.size() - std::min<std::size_t>(column.size(), end - std::min(row, end));
  return std::ranges::lower_bound(column.subspan(earliest, latest - earliest), row, {}, &Item::row);
}

struct Book {
  [[nodiscard]] std::string_view text(Text part) const {
    return std::string_view{characters}.substr(part.begin, part.size);
  }
  /// Null for a blank.
  [[nodiscard]] const Cell* find(Address address) const {
    const std::span<const Cell> found = cells_in({address});
    return found.empty() ? nullptr : found.data();
  }
  /// Those of the range's first column.
  [[nodiscard]] std::span<const Cell> cells_in(const Range& range) const;
  /// Column by column, until `visit(address, cell)` returns false.
  template <class Visit>
  void for_each_in(const Range& range, const Visit& visit) const {
    const std::size_t filled = sheets[range.first.sheet].columns.size();
    for (std::uint32_t index = 0; index < range.columns && range.first.column + index < filled; ++index) {
      for (const Cell& cell : cells_in(range.column(index))) {
        if (!visit(Address{range.first.sheet, cell.row, range.first.column + index}, cell)) return;
      }
    }
  }

  /// These ignore letter case. A sheet's own name comes before the book's.
  [[nodiscard]] std::optional<std::uint32_t> find_sheet(std::string_view name) const;
  [[nodiscard]] const DefinedName* find_name(std::string_view name, std::optional<std::uint32_t> sheet) const;

  /// Its own, and then its saved copies of cells of other files, under names such as `[1]Sheet1`.
  std::vector<Sheet> sheets;
  std::uint32_t own_sheets = 0;
  std::vector<Formula> formulas;
  std::string characters;
  std::uint32_t cell_count = 0;
  bool has_macros = false;
  bool counts_from_1904 = false;
  // By their names in lower case:
  std::unordered_map<std::string, std::uint32_t> sheet_numbers;
  std::unordered_multimap<std::string, DefinedName> names;
  std::unordered_map<std::string, Table> tables;
};

constexpr Range whole_sheet(std::uint32_t sheet) { return {{sheet, 0, 0}, max_rows, max_columns}; }

/// Reads an .xlsx or .xlsm file, as ECMA-376 describes it. Its errors have no place.
Book read_book(std::string_view bytes);

}  // namespace sagui::workbook
