// Which cells of a window hold a prime.
#pragma once

#include <cstdint>
#include <vector>

#include "spiral/picture/window.hpp"

namespace sagui::spiral {

/// A bit a cell, packed as PNG packs them: each row starts a byte, and the top bit comes first.
class PrimeMap {
 public:
  /// Throws a LimitError if the window holds a number of 2^64 or more.
  explicit PrimeMap(const Window& window);

  [[nodiscard]] bool has(Cell cell) const { return (bits_[byte_of(cell)] & bit_of(cell)) != 0; }
  [[nodiscard]] const std::uint8_t* row(std::int64_t index) const { return &bits_[byte_of({0, index})]; }

 private:
  [[nodiscard]] std::size_t byte_of(Cell cell) const {
    return static_cast<std::size_t>(cell.row * row_size_ + (cell.column >> 3));
  }
  static std::uint8_t bit_of(Cell cell) { return static_cast<std::uint8_t>(0x80U >> (cell.column & 7)); }

  void fill(const Window& window);

  std::int64_t row_size_;
  std::vector<std::uint8_t> bits_;
};

}  // namespace sagui::spiral
