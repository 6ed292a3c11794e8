// Places in a workbook, and how formulas spell them: `B7`, `$B$7:C9`, `B:C`, `7:9`.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sagui::workbook {

constexpr std::uint32_t max_rows = 1 << 20;
constexpr std::uint32_t max_columns = 1 << 14;

/// All are counted from 0.
struct Address {
  std::uint32_t sheet = 0;
  std::uint32_t row = 0;
  std::uint32_t column = 0;

  friend std::strong_ordering operator<=>(const Address&, const Address&) = default;
};

struct Range {
  Address first;
  std::uint32_t rows = 1;
  std::uint32_t columns = 1;

  [[nodiscard]] std::uint64_t size() const { return std::uint64_t{rows} * columns; }
  [[nodiscard]] Address at(std::uint32_t row, std::uint32_t column) const {
    return {first.sheet, first.row + row, first.column + column};
  }
  [[nodiscard]] bool contains(Address cell) const {
    return cell.sheet == first.sheet && cell.row - first.row < rows && cell.column - first.column < columns;
  }
  [[nodiscard]] Range row(std::uint32_t index) const { return {at(index, 0), 1, columns}; }
  [[nodiscard]] Range column(std::uint32_t index) const { return {at(0, index), rows, 1}; }
  /// The smallest that holds both.
  [[nodiscard]] Range joined(const Range& other) const;

  friend std::strong_ordering operator<=>(const Range&, const Range&) = default;
};

/// A range as it is written. What has no `$` moves with its formula.
struct Area {
  struct Coordinate {
    std::uint32_t index = 0;
    bool is_fixed = true;
  };
  struct Corner {
    std::optional<Coordinate> row;
    std::optional<Coordinate> column;
  };

  Corner from;
  std::optional<Corner> to;

  /// As it reads once its formula is copied from one cell to another. It wraps round the sheet's edges.
  [[nodiscard]] Area moved(Address origin, Address destination) const;
  [[nodiscard]] Range on(std::uint32_t sheet) const;
  [[nodiscard]] std::string text() const;
};

/// Takes the area that opens the text, if one does.
std::optional<Area> take_area(std::string_view& text);
/// The area that is the whole text.
std::optional<Area> read_area(std::string_view text);
/// Takes a name in quotes, inside which a doubled quote stands for one. Nothing if it is not closed.
std::optional<std::string> take_quoted(std::string_view& text);

/// Of a function, a defined name, or a sheet that needs no quotes.
constexpr bool is_word_byte(char byte) {
  return (byte >= '0' && byte <= '9') || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || byte == '_' ||
         byte == '.' || byte == '\\' || byte == '?' || static_cast<unsigned char>(byte) >= 0x80;
}

/// `B7`.
std::string cell_text(Address cell);
/// `Sheet1!` or `'Cash flow'!`.
std::string sheet_prefix(std::string_view name);

}  // namespace sagui::workbook
