// A few lines of a block, and the rows of words that have been read from them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "spiral/queries/fields.hpp"
#include "spiral/rows.hpp"

namespace sagui::spiral {

/// A block is whole lines, with this many readable bytes before it and this many zero bytes after it, so that
/// a vector may be loaded from anywhere in it.
inline constexpr std::size_t block_margin = 96;

struct Batch {
  const char* block = nullptr;
  std::size_t lines = 0;
  /// Of each line in the block and of the one after, with room for a vector that overshoots them.
  std::array<std::uint32_t, 1 + max_rows + 2 * vectors::max_lanes> starts{};

  std::size_t rows = 0;
  alignas(64) Words<max_fields> words{};
  std::size_t skips = 0;                               // lines so far that gave no row
  std::array<std::uint32_t, max_rows> rows_at_skip{};  // how many rows came before each of those

  /// Notes that the line gave no row.
  void skip(std::size_t index) {
    rows_at_skip[skips] = static_cast<std::uint32_t>(index - skips);
    ++skips;
  }

  /// With its line end.
  [[nodiscard]] std::string_view line(std::size_t index) const {
    return {block + starts[index], starts[index + 1] - starts[index]};
  }

  [[nodiscard]] std::string_view line_of_row(std::size_t row) const {
    const std::uint32_t* const first = rows_at_skip.data();
    return line(row + static_cast<std::size_t>(std::upper_bound(first, first + skips, row) - first));
  }
};

}  // namespace sagui::spiral
