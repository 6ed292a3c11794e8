// Where the numbers of a query stand in a row, as its file's header has it.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "spiral/queries/fields.hpp"

namespace sagui::spiral {

/// Takes the cells of a row of CSV in turn, empty ones too. The separator ' ' stands for any run of spaces.
class Cells {
 public:
  Cells(std::string_view line, char separator) : rest_{line}, separator_{separator} {}

  /// Without its quotes and the spaces around it.
  std::optional<std::string_view> next();
  /// Whether the last cell opens a quote that the line does not close.
  [[nodiscard]] bool has_open_quote() const { return has_open_quote_; }

 private:
  std::string_view rest_;
  char separator_;
  bool ended_ = false;
  bool has_open_quote_ = false;
};

struct Columns {
  std::size_t width = 0;                      // of a query; 0 if there is no header
  std::array<std::size_t, max_fields> place;  // the column of each of its numbers
  std::size_t count = 0;
  char separator = ' ';
  bool has_others = false;  // columns to pass over; unnamed ones at the end do not count

  /// The fields of a row that has no line end, in the order of a query.
  [[nodiscard]] Fields split(std::string_view line) const {
    return width == 0 ? split_fields(line) : split_under_header(line);
  }

 private:
  [[nodiscard]] Fields split_under_header(std::string_view line) const;
  [[nodiscard]] Fields pick_columns(std::string_view line) const;
  [[nodiscard]] Fields split_among_others(std::string_view line) const;
};

}  // namespace sagui::spiral
