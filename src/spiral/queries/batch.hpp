// A few lines of a block, and the rows of words that have been read from them.
#pragma once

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
  std::array<std::uint32_t, max_rows + 24> starts{};  // of each line in the block, and of the one after

  std::size_t rows = 0;
  alignas(64) Words<max_fields> words{};
  std::array<std::uint32_t, max_rows + 1> line_of_row{};

  /// With its line end.
  [[nodiscard]] std::string_view line(std::size_t index) const {
    return {block + starts[index], starts[index + 1] - starts[index]};
  }
};

}  // namespace sagui::spiral
