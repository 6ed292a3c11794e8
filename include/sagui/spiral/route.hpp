// What all walks share: their limits, and the way between the user's coordinates and the plain spiral's.
#pragma once

#include <cstdint>

#include "sagui/spiral/legs.hpp"
#include "sagui/spiral/map.hpp"
#include "sagui/spiral/rect.hpp"

namespace sagui::spiral {

enum class Order { outward, inward };

/// Why an area cannot be walked. A disc is judged by the rectangle around it.
enum class WalkError {
  none,
  empty,     ///< A side is reversed, or a radius is negative.
  too_far,   ///< A corner lies more than `Walk::reach` from the centre along an axis.
  too_large  ///< It has 2^64 cells or more.
};

namespace detail {

inline constexpr std::int64_t walk_reach = 1'000'000'000'000'000'000;

constexpr WalkError walk_error(Rect area, Point center) noexcept {
  if (area.empty()) return WalkError::empty;
  if (!within(area.low, center, walk_reach) || !within(area.high, center, walk_reach))
    return WalkError::too_far;
  return width(area) > UINT64_MAX / height(area) ? WalkError::too_large : WalkError::none;
}

/// A walk's geometry: legs in the plain spiral's frame, and the way from there to the user's.
struct Route {
  Legs legs{};
  formula::Symmetry symmetry{Direction::north, false};
  Point center;
  std::uint64_t size = 0;
  bool inward = false;

  [[nodiscard]] constexpr std::int64_t way() const noexcept { return inward ? -1 : 1; }
  /// Turns a rank on the way out into a rank on this walk, and back.
  [[nodiscard]] constexpr std::uint64_t directed(std::uint64_t rank) const noexcept {
    return inward ? size - 1 - rank : rank;
  }
  [[nodiscard]] constexpr Offset offset_of(Point point) const noexcept {
    return symmetry.undo(Offset{point.x - center.x, point.y - center.y});
  }
  [[nodiscard]] constexpr Legs legs_over(Rect area) const noexcept {
    const Offset a = offset_of(area.low);
    const Offset b = offset_of(area.high);
    return {spanned_by({a.x, a.y}, {b.x, b.y})};
  }
  [[nodiscard]] SAGUI_INLINE constexpr Point turned(Offset offset) const noexcept {
    const auto [x, y] = symmetry.apply(offset);
    return {x, y};
  }
  /// 1 if the walk turns left, and -1 if it turns right.
  [[nodiscard]] SAGUI_INLINE constexpr std::int64_t hand() const noexcept {
    const Point east = turned({1, 0});
    const Point north = turned({0, 1});
    return (east.x * north.y - east.y * north.x) * way();
  }
  /// The cell that is `along` steps from the run's first on the way out.
  [[nodiscard]] SAGUI_INLINE constexpr Point point_on(const Run& run, std::int64_t along) const noexcept {
    return center + turned({run.first.x + along * run.step.x, run.first.y + along * run.step.y});
  }
  [[nodiscard]] SAGUI_INLINE constexpr Point heading_on(const Run& run) const noexcept {
    const Point step = turned(run.step);
    return inward ? -step : step;
  }
};

/// For an area that has no WalkError.
constexpr Route route_over(Rect area, const Spiral& spiral, Order order) noexcept {
  Route route{{}, spiral.symmetry(), spiral.center, width(area) * height(area), order == Order::inward};
  route.legs = route.legs_over(area);
  return route;
}

}  // namespace detail
}  // namespace sagui::spiral
