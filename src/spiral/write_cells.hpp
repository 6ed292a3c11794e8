// The cells of any walk as lines of `x y`.
#pragma once

#include <algorithm>
#include <cstdint>

#include "sagui/stream.hpp"
#include "spiral/rows.hpp"

namespace sagui::spiral {

/// Stops at `end`, or after `count` cells.
template <class Iterator, class End>
void write_cells(Iterator cell, const End end, std::uint64_t count, const Writer& writer) {
  text::Output output{writer};
  Words<2> words{};
  while (count > 0 && cell != end) {
    const std::size_t room = std::min<std::uint64_t>(count, max_rows);
    std::size_t rows = 0;
    for (; rows < room && cell != end; ++rows, ++cell) {
      words[2 * rows] = static_cast<std::uint64_t>((*cell).x);
      words[2 * rows + 1] = static_cast<std::uint64_t>((*cell).y);
    }
    write_rows<point_layout>(words, rows, output, chosen_instruction_set());
    count -= rows;
  }
  output.flush();
}

}  // namespace sagui::spiral
