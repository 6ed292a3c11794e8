// Every cell of a rectangle, once, in spiral order, at no cost for the cells outside it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <ranges>

#include "sagui/spiral/legs.hpp"
#include "sagui/spiral/map.hpp"
#include "sagui/spiral/walk_iterator.hpp"

namespace sagui::spiral {

/// The rectangle of that size around the spiral's centre. An even side has its extra row or column on the
/// side that the spiral reaches first. It is empty if a side is not positive or a corner does not fit 64
/// bits.
[[nodiscard]] constexpr Rect around(std::int64_t width, std::int64_t height,
                                    const Spiral& spiral = {}) noexcept {
  if (width < 1 || height < 1) return detail::no_cells;
  const auto [x, y] = spiral.center;
  const auto [left, right] = formula::side_around(width, formula::lean(spiral.symmetry()).x);
  const auto [bottom, top] = formula::side_around(height, formula::lean(spiral.symmetry()).y);
  using detail::sum_fits;
  if (!sum_fits(x, left) || !sum_fits(x, right) || !sum_fits(y, bottom) || !sum_fits(y, top))
    return detail::no_cells;
  return {{x + left, y + bottom}, {x + right, y + top}};
}

/// The same spiral, moved to the middle of a rectangle such as an image's tiles. Of two middle rows or
/// columns it takes the one that makes `around` give that rectangle back.
[[nodiscard]] constexpr Spiral centered_on(Rect area, Spiral spiral = {}) noexcept {
  const auto middle = [](std::int64_t low, std::int64_t high, int lean) {
    if (low > high) return low;
    const auto half = static_cast<std::int64_t>(detail::steps_between(low, high) / 2);
    return lean > 0 ? low + half : high - half;
  };
  const formula::Pair<int> lean = formula::lean(spiral.symmetry());
  spiral.center = {middle(area.low.x, area.high.x, lean.x), middle(area.low.y, area.high.y, lean.y)};
  return spiral;
}

/// A rectangle's cells in spiral order, as a sized, random-access, borrowed view. The spiral's centre may
/// lie inside the rectangle or outside it; its `start` plays no part.
class Walk : public std::ranges::view_interface<Walk> {
 public:
  static constexpr std::int64_t reach = detail::walk_reach;

  constexpr Walk() = default;

  /// O(1). A rectangle that cannot be walked gives a walk with no cells, whose `error()` says why.
  constexpr explicit Walk(Rect area, const Spiral& spiral = {}, Order order = Order::outward) noexcept
      : area_{area}, error_{detail::walk_error(area, spiral.center)} {
    if (error_ == WalkError::none) route_ = detail::route_over(area, spiral, order);
  }

  [[nodiscard]] constexpr WalkError error() const noexcept { return error_; }
  [[nodiscard]] constexpr std::uint64_t size() const noexcept { return route_.size; }
  [[nodiscard]] SAGUI_INLINE constexpr WalkIterator begin() const noexcept { return seek(0); }
  [[nodiscard]] SAGUI_INLINE constexpr WalkIterator end() const noexcept { return seek(size()); }

  /// The place that has `rank` cells before it, or the end if there is none. O(log n).
  [[nodiscard]] SAGUI_INLINE constexpr WalkIterator seek(std::uint64_t rank) const noexcept {
    return {route_, rank};
  }

  /// At most `count` cells, after the first `skip`: one worker's share, or what is left to resume. O(log n).
  [[nodiscard]] constexpr std::ranges::subrange<WalkIterator> slice(
      std::uint64_t skip, std::uint64_t count = UINT64_MAX) const noexcept {
    const WalkIterator first = seek(skip);
    return {first, seek(first.rank() + std::min(count, size() - first.rank()))};
  }

  /// How many cells come before that one, so that `*seek(*rank(cell)) == cell`. Nothing for a cell outside
  /// the rectangle. O(1).
  [[nodiscard]] constexpr std::optional<std::uint64_t> rank(Point cell) const noexcept {
    if (error_ != WalkError::none || !area_.contains(cell)) return std::nullopt;
    const detail::Offset offset = route_.offset_of(cell);
    const std::int64_t leg = detail::Legs::through(offset);
    const detail::Run run = route_.legs.run(leg);
    const std::int64_t along = (offset.x - run.first.x) * run.step.x + (offset.y - run.first.y) * run.step.y;
    return route_.directed(route_.legs.cells_before(leg) + static_cast<std::uint64_t>(along));
  }

 private:
  Rect area_;
  WalkError error_ = WalkError::empty;
  detail::Route route_;
};

}  // namespace sagui::spiral

template <>
inline constexpr bool std::ranges::enable_borrowed_range<sagui::spiral::Walk> = true;
