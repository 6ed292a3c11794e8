#include "spiral/write_cells.hpp"

#include "sagui/spiral_text.hpp"

namespace sagui::spiral {

void write_cells(std::ranges::subrange<WalkIterator> cells, const Writer& writer) {
  write_cells(cells.begin(), std::unreachable_sentinel, cells.size(), writer);
}

}  // namespace sagui::spiral
