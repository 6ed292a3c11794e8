// The spiral as straight legs, cut to a rectangle.
//
//   6 5 5 5 8
//   6 2 1 4 8      Leg 0 is the centre, and each later leg adds a whole side to the box that is covered
//   6 2 0 4 8      so far. The cells of a rectangle that come before a leg are therefore the overlap of
//   6 3 3 4 8      two rectangles: one product, however many legs there were.
//   7 7 7 7 8
#pragma once

#include <algorithm>
#include <cstdint>

#include "sagui/spiral/map.hpp"
#include "sagui/spiral/rect.hpp"

namespace sagui::spiral {

namespace detail {

/// The part of a leg that lies in the rectangle.
struct Run {
  Offset first;
  Offset step;
  std::uint64_t size;
};

/// Some of the legs, in a row.
struct LegSpan {
  std::int64_t first = 0;
  std::int64_t last = -1;

  [[nodiscard]] constexpr bool holds(std::int64_t leg) const noexcept { return first <= leg && leg <= last; }
};

/// Once the rings are wider than a rectangle, each leg that meets it cuts right across, first at both of its
/// ends in turn and then at one. These are the legs whose neighbours on the walk do as they do.
struct Strip {
  LegSpan both_ends;
  LegSpan one_end;
};

/// The legs of the spiral that starts north from the origin and turns anticlockwise.
struct Legs {
  Rect area;

  /// The leg that holds a cell.
  static constexpr std::int64_t through(Offset cell) noexcept {
    return std::max({4 * cell.x, 4 * cell.y - 3, -4 * cell.x - 2, -4 * cell.y - 1});
  }

  /// The first and the last leg that meet the area. Every ring between them meets it too, so fewer than
  /// eight legs in a row miss it.
  [[nodiscard]] SAGUI_INLINE constexpr std::int64_t first() const noexcept {
    return through({std::clamp<std::int64_t>(0, area.low.x, area.high.x),
                    std::clamp<std::int64_t>(0, area.low.y, area.high.y)});
  }
  [[nodiscard]] SAGUI_INLINE constexpr std::int64_t last() const noexcept {
    return std::max(through({area.low.x, area.low.y}), through({area.high.x, area.high.y}));
  }

  [[nodiscard]] SAGUI_INLINE constexpr Strip strip() const noexcept {
    const auto& [low, high] = area;
    const std::int64_t far_x = std::max(high.x, -low.x);
    const std::int64_t far_y = std::max(high.y, -low.y);
    const std::int64_t wider = std::min(far_x, far_y) + 2;
    // Negative if the centre is outside: then no ring short of it meets the area.
    const std::int64_t short_end = far_x > far_y ? std::min(high.x, -low.x) : std::min(high.y, -low.y);
    const auto rings_between = [](std::int64_t inner, std::int64_t outer) {
      return LegSpan{4 * inner + 1, 4 * (outer - 1)};
    };
    return {rings_between(wider, short_end),
            rings_between(std::max({wider, short_end + 1, -short_end}), std::max(far_x, far_y))};
  }

  /// How many cells of the area lie on earlier legs.
  [[nodiscard]] constexpr std::uint64_t cells_before(std::int64_t leg) const noexcept {
    return cells_between(std::max(area.low.x, -((leg + 1) >> 2)), std::min(area.high.x, (leg - 1) >> 2)) *
           cells_between(std::max(area.low.y, -(leg >> 2)), std::min(area.high.y, (leg + 2) >> 2));
  }

  /// The leg that holds the cell with `rank` cells before it, by bisection.
  [[nodiscard]] constexpr std::int64_t holding(std::uint64_t rank) const noexcept {
    std::int64_t leg = first();
    for (std::int64_t choices = last() - leg + 1; choices > 1; choices -= choices / 2) {
      leg += cells_before(leg + choices / 2) <= rank ? choices / 2 : 0;
    }
    return leg;
  }

  /// For a leg from `first()` on, which cannot fall short of the area.
  [[nodiscard]] SAGUI_INLINE constexpr Run run(std::int64_t leg) const noexcept {
    const std::int64_t ring = (leg + 3) >> 2;
    const auto& [low, high] = area;
    switch (leg & 3) {
      case 1: {
        const std::int64_t x = std::min(high.x, ring - 1);
        return {{x, ring}, {-1, 0}, ring > high.y ? 0 : cells_between(std::max(low.x, 1 - ring), x)};
      }
      case 2: {
        const std::int64_t y = std::min(high.y, ring);
        return {{-ring, y}, {0, -1}, -ring < low.x ? 0 : cells_between(std::max(low.y, 1 - ring), y)};
      }
      case 3: {
        const std::int64_t x = std::max(low.x, -ring);
        return {{x, -ring}, {1, 0}, -ring < low.y ? 0 : cells_between(x, std::min(high.x, ring - 1))};
      }
      default: {
        const std::int64_t y = std::max(low.y, -ring);
        return {{ring, y}, {0, 1}, ring > high.x ? 0 : cells_between(y, std::min(high.y, ring))};
      }
    }
  }
};

}  // namespace detail
}  // namespace sagui::spiral
