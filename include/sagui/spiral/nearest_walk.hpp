// Every cell of an area, once, by distance from the spiral's centre, with ties in spiral order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <ranges>
#include <utility>

#include "sagui/spiral/area.hpp"
#include "sagui/spiral/nearest_iterator.hpp"
#include "sagui/spiral/route.hpp"

namespace sagui::spiral {

/// An Area's cells, nearest first, as an input, borrowed view that can be walked any number of times.
/// `Order::inward` is the exact reverse. In the costs, n is the shorter side of the area's bounds.
class NearestWalk : public std::ranges::view_interface<NearestWalk> {
 public:
  constexpr NearestWalk() = default;

  /// O(1). An area that cannot be walked gives a walk with no cells, whose `error()` says why.
  constexpr explicit NearestWalk(const Area& area, const Spiral& spiral = {},
                                 Order order = Order::outward) noexcept
      : error_{detail::walk_error(area.bounds(), spiral.center)} {
    if (error_ != WalkError::none) return;
    area_ = area;
    route_ = detail::route_over(area.bounds(), spiral, order);
    const auto [nearest, farthest] = squared_distances();
    first_key_ = route_.inward ? -farthest : nearest;
    last_key_ = route_.inward ? -nearest : farthest;
  }

  [[nodiscard]] constexpr WalkError error() const noexcept { return error_; }
  /// O(1) in a rectangle, and outward from the middle of a disc. Otherwise O(n).
  [[nodiscard]] NearestIterator begin() const { return from(first_key_); }
  [[nodiscard]] constexpr std::default_sentinel_t end() const noexcept { return {}; }

  /// How many cells there are, in O(n).
  [[nodiscard]] constexpr std::uint64_t count() const noexcept {
    return area_.disc() ? cells_within(route_.inward ? -first_key_ : last_key_) : route_.size;
  }

  /// The place that has `rank` cells before it, or the end if there is none. O(n log distance).
  [[nodiscard]] NearestIterator seek(std::uint64_t rank) const {
    // Stepping over this many cells costs about as much as counting once more.
    const std::uint64_t few = std::min(detail::shorter_side(area_.bounds()), detail::rough_root(rank));
    auto [key, passed] = rank > few ? cut_before(rank, few) : Cut{first_key_, 0};
    NearestIterator place = from(key);
    for (; passed < rank && place != end(); ++passed) ++place;
    return place;
  }

  /// How many cells come before that one, in O(n). Nothing for a cell outside the area.
  [[nodiscard]] std::optional<std::uint64_t> rank(Point cell) const {
    if (!area_.contains(cell)) return std::nullopt;
    const Int128 key = detail::squared(cell - route_.center) * route_.way();
    std::uint64_t before = cells_before(key, route_.inward ? count() : 0);
    for (NearestIterator tie{area_, route_, key, key}; *tie != cell; ++tie) ++before;
    return before;
  }

 private:
  using Int128 = detail::Int128;

  /// A key, and how many cells have a lower one.
  struct Cut {
    Int128 key;
    std::uint64_t cells;
  };

  /// A cut at most `few` cells before `rank`, unless ties or the walk's end leave none so close.
  [[nodiscard]] constexpr Cut cut_before(std::uint64_t rank, std::uint64_t few) const noexcept {
    const std::uint64_t total = route_.inward ? count() : 0;
    Cut low{first_key_, 0};
    Cut high = low;
    // Doubling finds a near place without counting the far rows.
    for (Int128 step = rank / 3 + 1; high.cells <= rank; step *= 2) {
      low = high;
      if (low.key > last_key_ || rank - low.cells <= few) return low;
      const Int128 key = std::min(low.key + step, last_key_ + 1);
      high = {key, cells_before(key, total)};
    }
    // Cells grow almost in proportion to the key, so interpolation takes few turns. It only chooses where to
    // count, and halving on every other turn bounds the worst case.
    for (bool halve = false; rank - low.cells > few && high.key - low.key > 1; halve = !halve) {
      const std::uint64_t wanted = rank - low.cells - few / 2;
      const double share =
          halve ? 0.5 : static_cast<double>(wanted) / static_cast<double>(high.cells - low.cells);
      const auto step = static_cast<Int128>(share * static_cast<double>(high.key - low.key));
      const Int128 key = std::clamp(low.key + step, low.key + 1, high.key - 1);
      const Cut middle{key, cells_before(key, total)};
      (middle.cells <= rank ? low : high) = middle;
    }
    return low;
  }

  [[nodiscard]] NearestIterator from(Int128 key) const {
    return key > last_key_ ? NearestIterator{} : NearestIterator{area_, route_, key, last_key_};
  }

  /// No cell is nearer than the first or farther than the second.
  [[nodiscard]] constexpr std::pair<Int128, Int128> squared_distances() const noexcept {
    const Rect box = detail::folded(route_.legs.area);
    Int128 nearest = detail::squared(box.low);
    Int128 farthest = detail::squared(box.high);
    // A disc need not reach the corners of its bounds. The limit keeps these sums within 64 bits, and a
    // larger disc around the same centre does reach them.
    const std::optional<Disc> disc = area_.disc();
    if (disc && disc->radius <= 2 * detail::walk_reach) {
      const std::int64_t apart = detail::floor_root(detail::squared(disc->center - route_.center));
      const std::int64_t rounding = disc->center == route_.center ? 0 : 1;
      nearest = std::max(nearest, detail::squared(std::max<std::int64_t>(apart - disc->radius, 0)));
      farthest = std::min(farthest, detail::squared(apart + rounding + disc->radius));
    }
    return {nearest, farthest};
  }

  /// How many cells have a lower key. `total` is `count()`, which only the way in needs.
  [[nodiscard]] constexpr std::uint64_t cells_before(Int128 key, std::uint64_t total) const noexcept {
    return route_.inward ? total - cells_within(-key) : cells_within(key - 1);
  }

  /// How many cells have a squared distance of at most `limit`, summed over the rows or the columns.
  [[nodiscard]] constexpr std::uint64_t cells_within(Int128 limit) const noexcept {
    const Point center = route_.center;
    const Point gap = detail::folded({area_.bounds().low - center, area_.bounds().high - center}).low;
    if (limit < detail::squared(gap)) return 0;
    const Rect box = detail::within_reach(area_.bounds(), center,
                                          {detail::floor_root(limit - detail::squared(gap.y)),
                                           detail::floor_root(limit - detail::squared(gap.x))});
    const bool by_rows = detail::height(box) <= detail::width(box);
    const auto lines = static_cast<std::int64_t>(detail::shorter_side(box));
    std::uint64_t cells = 0;
    for (std::int64_t i = 0; i < lines; ++i) {
      const Rect line = by_rows ? Rect{{box.low.x, box.low.y + i}, {box.high.x, box.low.y + i}}
                                : Rect{{box.low.x + i, box.low.y}, {box.low.x + i, box.high.y}};
      const Rect part = area_.part_of(detail::chord(line, center, limit));
      cells += detail::width(part) * detail::height(part);
    }
    return cells;
  }

  WalkError error_ = WalkError::empty;
  Area area_;
  detail::Route route_;
  Int128 first_key_ = 0;  // squared distances, negated on the way in
  Int128 last_key_ = -1;
};

}  // namespace sagui::spiral

template <>
inline constexpr bool std::ranges::enable_borrowed_range<sagui::spiral::NearestWalk> = true;
