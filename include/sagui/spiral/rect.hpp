// Rectangles of cells.
#pragma once

#include <algorithm>
#include <cstdint>

#include "sagui/spiral/point.hpp"

namespace sagui::spiral {

/// The cells from `low` to `high`, both included. It has none if either side is reversed.
struct Rect {
  Point low;
  Point high;

  [[nodiscard]] constexpr bool empty() const noexcept { return low.x > high.x || low.y > high.y; }
  [[nodiscard]] constexpr bool contains(Point point) const noexcept {
    return low.x <= point.x && point.x <= high.x && low.y <= point.y && point.y <= high.y;
  }
  /// The cells that are in both.
  [[nodiscard]] constexpr Rect intersection(Rect other) const noexcept {
    return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
            {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
  }
  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

namespace detail {

inline constexpr Rect no_cells{{0, 0}, {-1, -1}};
inline constexpr Rect all_cells{{INT64_MIN, INT64_MIN}, {INT64_MAX, INT64_MAX}};

/// For low <= high, however far apart.
constexpr std::uint64_t steps_between(std::int64_t low, std::int64_t high) noexcept {
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

constexpr std::uint64_t cells_between(std::int64_t low, std::int64_t high) noexcept {
  return low > high ? 0 : steps_between(low, high) + 1;
}

constexpr std::uint64_t width(Rect area) noexcept { return cells_between(area.low.x, area.high.x); }
constexpr std::uint64_t height(Rect area) noexcept { return cells_between(area.low.y, area.high.y); }
constexpr std::uint64_t shorter_side(Rect area) noexcept { return std::min(width(area), height(area)); }

/// The rectangle with these opposite corners.
constexpr Rect spanned_by(Point a, Point b) noexcept {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

}  // namespace detail
}  // namespace sagui::spiral
