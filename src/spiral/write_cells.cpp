#include "sagui/spiral_text.hpp"
#include "spiral/rows.hpp"

namespace sagui::spiral {

void write_cells(std::ranges::subrange<WalkIterator> cells, const Writer& writer) {
  text::Output output{writer};
  Words<2> words{};
  WalkIterator cell = cells.begin();
  for (std::uint64_t left = cells.size(); left > 0;) {
    const std::size_t rows = std::min<std::uint64_t>(left, max_rows);
    for (std::size_t row = 0; row < rows; ++row, ++cell) {
      words[2 * row] = static_cast<std::uint64_t>((*cell).x);
      words[2 * row + 1] = static_cast<std::uint64_t>((*cell).y);
    }
    write_rows<point_layout>(words, rows, output, chosen_instruction_set());
    left -= rows;
  }
  output.flush();
}

}  // namespace sagui::spiral
