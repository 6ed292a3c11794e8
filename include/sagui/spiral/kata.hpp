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

/// 2^32 - 1: the largest side whose cells can all be numbered in 64 bits.
inline constexpr std::uint64_t largest_grid = 4'294'967'295;

/// Whether a grid can have that side: odd, from 1 to `largest_grid`.
constexpr bool is_grid_size(std::uint64_t size) noexcept { return (size & ~(largest_grid - 1)) == 1; }

/// Whether `size` is a grid's size and the cell is from 1 to size².
constexpr bool is_cell(std::uint64_t size, std::uint64_t cell) noexcept {
  return is_grid_size(size) && cell - 1 < size * size;
}

/// Whether `size` is a grid's size and both the line and the column are from 1 to `size`.
constexpr bool is_position(std::uint64_t size, Position position) noexcept {
  return is_grid_size(size) && position.line - 1 < size && position.column - 1 < size;
}

namespace detail {

constexpr Position position_on(std::uint64_t size, Point point) noexcept {
  const std::uint64_t middle = size / 2 + 1;
  return {middle + static_cast<std::uint64_t>(point.y), middle + static_cast<std::uint64_t>(point.x)};
}

constexpr Point point_on(std::uint64_t size, Position position) noexcept {
  const std::uint64_t middle = size / 2 + 1;
  return {static_cast<std::int64_t>(position.column - middle),
          static_cast<std::int64_t>(position.line - middle)};
}

}  // namespace detail

/// Where a cell lies on the grid of side `size`, in O(1): `position_of(5, 10)` is line 5, column 4.
/// Nothing unless `is_cell(size, cell)`.
[[nodiscard]] constexpr std::optional<Position> position_of(std::uint64_t size, std::uint64_t cell) noexcept {
  if (!is_cell(size, cell)) return std::nullopt;
  return detail::position_on(size, *point_of(cell));
}

/// The cell at a position, in O(1): `cell_at(5, {5, 4})` is 10. Nothing unless `is_position(size, position)`.
[[nodiscard]] constexpr std::optional<std::uint64_t> cell_at(std::uint64_t size, Position position) noexcept {
  if (!is_position(size, position)) return std::nullopt;
  return number_of(detail::point_on(size, position));
}

}  // namespace sagui::spiral
