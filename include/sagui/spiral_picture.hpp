// Pictures of any window onto the spiral. This needs the target sagui::sagui.
#pragma once

#include <cstddef>
#include <vector>

#include "sagui/context.hpp"
#include "sagui/spiral_big.hpp"
#include "sagui/stream.hpp"

namespace sagui::spiral {

enum class PictureFormat {
  text,  ///< The numbers, aligned. A mark is `[10]`; with `primes`, every other number is a dot.
  svg,   ///< The numbers, on the path.
  png    ///< A square of pixels a cell: black on white with `primes`, and otherwise shaded in spiral order.
};

/// The limits on a picture's sides, in cells.
inline constexpr std::size_t longest_numbered_side = 200;
inline constexpr std::size_t longest_png_side = 20'000;

struct Picture {
  BigRect area;
  BigSpiral spiral = {};
  std::vector<Integer> marks = {};  ///< Cells to highlight, by number.
  bool primes = false;              ///< Every number in the area must then be below 2^64.
  /// For cancelling: primes can take minutes before the Writer is first called. No work is counted.
  Context context = {.max_work = unlimited_work};
};

/// Writes the picture, north up, in time that follows its cells and in about a bit of memory a cell.
/// Before it writes anything, it throws a LimitError past a limit, and a ValueError for a reversed area or a
/// mark outside the area. It may be called from several threads at once.
void draw(const Picture& picture, PictureFormat format, const Writer& writer);

}  // namespace sagui::spiral
