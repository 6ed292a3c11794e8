// The kata's view of the spiral: an odd grid with cell 1 in the middle, line 1 at the bottom and column 1
// on the left.
#pragma once

#include <cstdint>
#include <optional>

#include "sagui/spiral/map.hpp"

namespace sagui::spiral {

struct Position {
  std::uint64_t line = 0;
  std::uint64_t column = 0;

  friend constexpr bool operator==(const Position&, const Position&) = default;
};

/// The largest side whose cells can all be numbered in 64 bits.
inline constexpr std::uint64_t largest_grid = 4'294'967'295;

/// Whether a grid can have that side: odd, from 1 to `largest_grid`.
constexpr bool is_grid_size(std::uint64_t size) noexcept { return size % 2 == 1 && size <= largest_grid; }

/// Whether a line or column lies on a grid of that side.
constexpr bool is_on_grid(std::uint64_t size, std::uint64_t line_or_column) noexcept {
  return line_or_column - 1 < size;
}

/// The line and the column of the centre.
constexpr std::uint64_t middle_of(std::uint64_t size) noexcept { return size / 2 + 1; }

/// Where a cell lies on the grid of side `size`, in O(1): `position_of(5, 10)` is line 5, column 4.
/// Nothing unless `is_grid_size(size)` and 1 <= cell <= size².
[[nodiscard]] constexpr std::optional<Position> position_of(std::uint64_t size, std::uint64_t cell) noexcept {
  if (!is_grid_size(size) || cell == 0 || cell > size * size) return std::nullopt;
  const auto middle = static_cast<std::int64_t>(middle_of(size));
  const Point point = *point_of(cell, {.center = {middle, middle}});
  return Position{static_cast<std::uint64_t>(point.y), static_cast<std::uint64_t>(point.x)};
}

/// The cell at a position, in O(1): `cell_at(5, {5, 4})` is 10.
/// Nothing unless `is_grid_size(size)` and both the line and the column are from 1 to `size`.
[[nodiscard]] constexpr std::optional<std::uint64_t> cell_at(std::uint64_t size, Position position) noexcept {
  if (!is_grid_size(size) || !is_on_grid(size, position.line) || !is_on_grid(size, position.column)) {
    return std::nullopt;
  }
  return number_of({static_cast<std::int64_t>(position.column - middle_of(size)),
                    static_cast<std::int64_t>(position.line - middle_of(size))});
}

}  // namespace sagui::spiral
