// The cells of a disc, or those that come into view when an area moves, in spiral order and constant memory.
#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <ranges>

#include "sagui/spiral/area.hpp"
#include "sagui/spiral/area_legs.hpp"
#include "sagui/spiral/route.hpp"

namespace sagui::spiral {

/// An Area's cells in spiral order, as a forward, borrowed view. The spiral's centre need not be the disc's.
/// `count`, `seek` and `rank` go leg by leg, in O(radius); for a plain rectangle a Walk is quicker.
class AreaWalk : public std::ranges::view_interface<AreaWalk> {
 public:
  /// Yields Points by value, and does not refer to its walk.
  class Iterator {
   public:
    using value_type = Point;
    using difference_type = std::int64_t;
    using iterator_category = std::forward_iterator_tag;
    using reference = Point;

    constexpr Iterator() = default;

    constexpr Point operator*() const noexcept { return rest_.first; }
    constexpr Iterator& operator++() noexcept {
      if (--rest_.size != 0) [[likely]] {
        rest_.first += rest_.step;
      } else {
        rest_ = legs_.next();
      }
      return *this;
    }
    constexpr Iterator operator++(int) noexcept {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    friend constexpr bool operator==(const Iterator& a, const Iterator& b) noexcept {
      return a.rest_.size == b.rest_.size && (b.rest_.size == 0 || *a == *b);
    }

   private:
    friend class AreaWalk;
    detail::AreaLegs legs_;
    detail::Segment rest_;  // this cell, and those that follow in a straight line
  };

  constexpr AreaWalk() = default;

  /// O(1). An area that cannot be walked gives a walk with no cells, whose `error()` says why.
  constexpr explicit AreaWalk(const Area& area, const Spiral& spiral = {},
                              Order order = Order::outward) noexcept
      : AreaWalk{area, Area{}, spiral, order} {}

  /// Leaves out the cells of `hole`, which may lie anywhere.
  constexpr AreaWalk(const Area& area, const Area& hole, const Spiral& spiral, Order order) noexcept
      : error_{detail::walk_error(area.bounds(), spiral.center)} {
    if (error_ == WalkError::none) legs_ = {area, hole, detail::route_over(area.bounds(), spiral, order)};
  }

  [[nodiscard]] constexpr WalkError error() const noexcept { return error_; }
  [[nodiscard]] constexpr Iterator begin() const noexcept { return seek(0); }
  [[nodiscard]] constexpr Iterator end() const noexcept { return {}; }

  /// How many cells there are. It is not named `size`, which standard views would call as if it were free.
  [[nodiscard]] constexpr std::uint64_t count() const noexcept {
    detail::AreaLegs legs = legs_;
    std::uint64_t cells = 0;
    while (const std::uint64_t size = legs.next().size) cells += size;
    return cells;
  }

  /// The place that has `rank` cells before it, or the end if there is none.
  [[nodiscard]] constexpr Iterator seek(std::uint64_t rank) const noexcept {
    Iterator place;
    place.legs_ = legs_;
    for (detail::Segment segment; (segment = place.legs_.next()).size != 0; rank -= segment.size) {
      if (rank >= segment.size) continue;
      place.rest_ = segment.part(rank, segment.size);
      break;
    }
    return place;
  }

  /// How many cells come before that one. Nothing for a cell that is not on the walk.
  [[nodiscard]] constexpr std::optional<std::uint64_t> rank(Point cell) const noexcept {
    if (!legs_.contains(cell)) return std::nullopt;
    detail::AreaLegs legs = legs_;
    for (std::uint64_t before = 0;;) {
      const detail::Segment segment = legs.next();
      const std::uint64_t index = segment.index_of(cell);
      if (index < segment.size && segment.at(index) == cell) return before + index;
      before += segment.size;
    }
  }

 private:
  WalkError error_ = WalkError::empty;
  detail::AreaLegs legs_;
};

/// The cells that come into view when it moves or grows from `before` to `after`, in spiral order. Swap the
/// two for the cells that go out of view. Between rectangles it takes O(1) a cell. With a disc it adds
/// O(the longer side of `after`), which is about as many cells as a disc uncovers in one step.
[[nodiscard]] constexpr AreaWalk entering(const Area& before, const Area& after, const Spiral& spiral = {},
                                          Order order = Order::outward) noexcept {
  return {after, before, spiral, order};
}

}  // namespace sagui::spiral

template <>
inline constexpr bool std::ranges::enable_borrowed_range<sagui::spiral::AreaWalk> = true;
