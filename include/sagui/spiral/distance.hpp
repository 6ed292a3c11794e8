// Exact distances. They are kept squared, in 128 bits, so nothing is rounded.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "sagui/spiral/map.hpp"
#include "sagui/spiral/rect.hpp"

namespace sagui::spiral::detail {

using Int128 = __int128_t;

constexpr Int128 squared(std::int64_t length) noexcept { return Int128{length} * length; }
constexpr Int128 squared(Point way) noexcept { return squared(way.x) + squared(way.y); }

/// The square root, rounded down, of a number from 0 up to but not including 2^126.
constexpr std::int64_t floor_root(Int128 number) noexcept {
  const auto high = static_cast<std::uint64_t>(number >> 62);
  if (high == 0) {
    const auto word = static_cast<std::uint64_t>(number);
    std::uint64_t root = rough_root(word) + 1;
    while (root * root > word) --root;
    return static_cast<std::int64_t>(root);
  }
  // Newton's method falls to the root from above, and the leading bits give it half of the digits to start.
  const int shift = (65 - std::countl_zero(high)) / 2;
  Int128 root = Int128{rough_root(static_cast<std::uint64_t>(number >> 2 * shift)) + 2} << shift;
  while (true) {
    const Int128 next = (root + number / root) / 2;
    if (next >= root) return static_cast<std::int64_t>(root);
    root = next;
  }
}

/// Narrows a side to what is at most `reach` from `middle`, for a reach of 0 or more.
constexpr void narrow(std::int64_t& low, std::int64_t& high, std::int64_t middle,
                      std::int64_t reach) noexcept {
  if (sum_fits(middle, -reach)) low = std::max(low, middle - reach);
  if (sum_fits(middle, reach)) high = std::min(high, middle + reach);
}

/// The cells of `box` that are at most `reach.x` and `reach.y` from `center` along the axes.
constexpr Rect within_reach(Rect box, Point center, Point reach) noexcept {
  if (reach.x < 0 || reach.y < 0) return no_cells;
  narrow(box.low.x, box.high.x, center.x, reach.x);
  narrow(box.low.y, box.high.y, center.y, reach.y);
  return box;
}

/// The cells of a row or a column whose squared distance from `center` is at most `limit`. The line must be
/// less than 2^63 from the centre.
constexpr Rect chord(Rect line, Point center, Int128 limit) noexcept {
  if (line.empty()) return line;
  const bool is_row = line.low.y == line.high.y;
  const Int128 rest = limit - squared(is_row ? line.low.y - center.y : line.low.x - center.x);
  if (rest < 0) return no_cells;
  if (is_row) {
    narrow(line.low.x, line.high.x, center.x, floor_root(rest));
  } else {
    narrow(line.low.y, line.high.y, center.y, floor_root(rest));
  }
  return line;
}

}  // namespace sagui::spiral::detail
