// From what a user types to a cell: its address, a defined name, or its label.
#pragma once

#include "workbook/book.hpp"

namespace sagui::workbook {

/// The size of what opens a goal's text and names cells as no name of the formula language could: with `!`,
/// `$`, `:` or quotes. Otherwise 0.
std::size_t cell_name_size(std::string_view text);

class Names {
 public:
  /// `sheet` is the one that a name with none is on, or empty. Throws a NameError if there is no such sheet.
  Names(const Book& book, std::string_view sheet);

  /// Nothing if it names none, and a NameError if it is ambiguous. An address without a sheet must be filled,
  /// unless `may_be_blank`.
  [[nodiscard]] std::optional<Range> find(std::string_view name, bool may_be_blank = false) const;
  /// Throws a NameError unless it names one cell.
  [[nodiscard]] Address require(std::string_view name, bool may_be_blank = false) const;

 private:
  [[nodiscard]] std::uint32_t require_sheet(std::string_view name) const;
  [[nodiscard]] std::vector<Range> by_address(const Area& area, std::optional<std::uint32_t> sheet) const;
  [[nodiscard]] std::vector<Range> by_defined_name(std::string_view name,
                                                   std::optional<std::uint32_t> sheet) const;
  [[nodiscard]] std::vector<Range> by_label(std::string_view name, std::optional<std::uint32_t> sheet) const;

  const Book& book_;
  std::optional<std::uint32_t> sheet_;
  std::vector<std::pair<std::size_t, Address>> labels_;  // sorted by the hash of their keys
};

}  // namespace sagui::workbook
