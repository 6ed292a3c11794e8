// A picture's area as columns and rows, the upper left cell first.
//
// A window may lie too far out for machine words. But the order of its cells depends only on where the
// spiral's diagonals cross it, so a proxy window that lies near the centre is walked instead, and big
// integers are needed only for the numbers themselves.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sagui/spiral_picture.hpp"
#include "spiral/exact.hpp"

namespace sagui::spiral {

struct Cell {
  std::int64_t column;
  std::int64_t row;

  friend bool operator==(Cell, Cell) = default;
  /// In reading order.
  friend bool operator<(Cell a, Cell b) { return a.row != b.row ? a.row < b.row : a.column < b.column; }
};

/// Cells in a straight line with consecutive numbers. One more step leads to the spiral's next cell.
struct Segment {
  Cell first;
  Cell step;
  std::int64_t size;

  [[nodiscard]] Cell at(std::int64_t index) const {
    return {first.column + index * step.column, first.row + index * step.row};
  }
};

class Window {
 public:
  /// Throws if the area is reversed or has a side past the format's limit.
  Window(const BigRect& area, const BigSpiral& spiral, PictureFormat format);

  [[nodiscard]] std::int64_t width() const { return proxy_.high.x - proxy_.low.x + 1; }
  [[nodiscard]] std::int64_t height() const { return proxy_.high.y - proxy_.low.y + 1; }

  [[nodiscard]] mpz_class number_at(Cell cell) const;
  [[nodiscard]] mpz_class lowest_number() const { return number_at(cell_at(walk(0).front())); }
  [[nodiscard]] mpz_class highest_number() const { return number_at(cell_at(walk(0).back())); }
  /// The most characters that a number in the window takes.
  [[nodiscard]] std::size_t longest_numeral() const;
  /// Throws a ValueError unless the cell of that number is in the window.
  [[nodiscard]] Cell find(const Integer& number) const;

  /// The window and a border of 0 or 1 cells around it, in spiral order.
  [[nodiscard]] std::vector<Segment> segments(std::int64_t border = 0) const;
  /// For each cell of a row, how far along the window's part of the spiral it lies, from 0 to `most`.
  void progress_along(std::int64_t row, std::uint8_t most, std::vector<std::uint8_t>& levels) const;

 private:
  [[nodiscard]] Walk walk(std::int64_t border) const;
  [[nodiscard]] Cell cell_at(Point point) const { return {point.x - proxy_.low.x, proxy_.high.y - point.y}; }

  ExactSpiral spiral_;
  ExactPoint upper_left_;
  Spiral orientation_;
  Rect proxy_;
};

}  // namespace sagui::spiral
