// Every cell of a rectangle, once, in spiral order, at no cost for the cells outside it.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <iterator>
#include <optional>
#include <ranges>

#include "sagui/spiral/legs.hpp"
#include "sagui/spiral/map.hpp"

namespace sagui::spiral {

/// The rectangle of that size around the spiral's centre. An even side has its extra row or column on the
/// side that the spiral reaches first. It is empty if a side is not positive or a corner does not fit 64
/// bits.
[[nodiscard]] constexpr Rect around(std::int64_t width, std::int64_t height,
                                    const Spiral& spiral = {}) noexcept {
  constexpr Rect none{{0, 0}, {-1, -1}};
  if (width < 1 || height < 1) return none;
  const auto [x, y] = spiral.center;
  const auto [left, right] = formula::side_around(width, formula::lean(spiral.symmetry()).x);
  const auto [bottom, top] = formula::side_around(height, formula::lean(spiral.symmetry()).y);
  using detail::sum_fits;
  if (!sum_fits(x, left) || !sum_fits(x, right) || !sum_fits(y, bottom) || !sum_fits(y, top)) return none;
  return {{x + left, y + bottom}, {x + right, y + top}};
}

enum class Order { outward, inward };

/// Why a rectangle cannot be walked.
enum class WalkError {
  none,
  empty,     ///< A side is reversed.
  too_far,   ///< A corner lies more than `Walk::reach` from the centre along an axis.
  too_large  ///< It has 2^64 cells or more.
};

namespace detail {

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
};

}  // namespace detail

/// A random-access iterator that yields Points by value and does not refer to its Walk. `++` and `--` take
/// O(1), and a jump O(log n). Distances are signed, so past 2^63 cells use `rank()` and `Walk::seek`.
class WalkIterator {
 public:
  using value_type = Point;
  using difference_type = std::int64_t;
  using iterator_category = std::random_access_iterator_tag;
  using reference = Point;

  constexpr WalkIterator() = default;

  /// How many cells come before this one.
  [[nodiscard]] constexpr std::uint64_t rank() const noexcept { return rank_; }

  /// How many cells, from this one on, the walk is sure to take in a straight line, by steps of `heading()`.
  [[nodiscard]] constexpr std::uint64_t straight() const noexcept { return run_end_ - rank_; }
  [[nodiscard]] constexpr Point heading() const noexcept { return step_; }

  constexpr Point operator*() const noexcept { return point_; }
  constexpr Point operator[](difference_type distance) const noexcept { return *(*this + distance); }

  SAGUI_INLINE constexpr WalkIterator& operator++() noexcept {
    if (++rank_ != run_end_) [[likely]] {
      point_ = {point_.x + step_.x, point_.y + step_.y};
    } else if (rank_ != route_.size) {
      enter(next_run(route_.way()), rank_);
    } else {
      leg_ += route_.way();
      run_begin_ = rank_;
    }
    return *this;
  }

  SAGUI_INLINE constexpr WalkIterator& operator--() noexcept {
    if (rank_-- != run_begin_) [[likely]] {
      point_ = {point_.x - step_.x, point_.y - step_.y};
    } else {
      const detail::Run run = next_run(-route_.way());
      enter(run, run_begin_ - run.size);
    }
    return *this;
  }

  constexpr WalkIterator operator++(int) noexcept {
    const WalkIterator before = *this;
    ++*this;
    return before;
  }
  constexpr WalkIterator operator--(int) noexcept {
    const WalkIterator before = *this;
    --*this;
    return before;
  }

  constexpr WalkIterator& operator+=(difference_type distance) noexcept {
    return *this = {route_, rank_ + static_cast<std::uint64_t>(distance)};
  }
  constexpr WalkIterator& operator-=(difference_type distance) noexcept {
    return *this = {route_, rank_ - static_cast<std::uint64_t>(distance)};
  }
  friend constexpr WalkIterator operator+(WalkIterator at, difference_type by) noexcept { return at += by; }
  friend constexpr WalkIterator operator+(difference_type by, WalkIterator at) noexcept { return at += by; }
  friend constexpr WalkIterator operator-(WalkIterator at, difference_type by) noexcept { return at -= by; }
  friend constexpr difference_type operator-(const WalkIterator& a, const WalkIterator& b) noexcept {
    return static_cast<difference_type>(a.rank_ - b.rank_);
  }
  friend constexpr bool operator==(const WalkIterator& a, const WalkIterator& b) noexcept {
    // Against end(), this is the test that `++` has just made, so a loop has one branch a step.
    return b.rank_ == b.run_end_ ? a.rank_ == a.run_end_ : a.rank_ == b.rank_;
  }
  friend constexpr std::strong_ordering operator<=>(const WalkIterator& a, const WalkIterator& b) noexcept {
    return a.rank_ <=> b.rank_;
  }

 private:
  friend class Walk;

  SAGUI_INLINE constexpr WalkIterator(const detail::Route route, std::uint64_t rank) noexcept
      : route_{route}, rank_{rank < route.size ? rank : route.size}, run_begin_{rank_}, run_end_{rank_} {
    if (rank >= route.size) {  // an empty run, on the leg after the last
      if (route.size != 0) leg_ = route.inward ? route.legs.first() - 1 : route.legs.last() + 1;
      return;
    }
    leg_ = route.legs.holding(route.directed(rank));
    const detail::Run run = route.legs.run(leg_);
    const std::uint64_t before = route.legs.cells_before(leg_);
    enter(run, route.inward ? route.size - before - run.size : before);
  }

  SAGUI_INLINE constexpr detail::Run next_run(std::int64_t way) noexcept {
    while (true) {
      const detail::Run run = route_.legs.run(leg_ += way);
      if (run.size != 0) return run;
    }
  }

  /// Stands at `rank_`, within the run whose ranks start at `begin`.
  SAGUI_INLINE constexpr void enter(const detail::Run& run, std::uint64_t begin) noexcept {
    run_begin_ = begin;
    run_end_ = begin + run.size;
    const auto along = static_cast<std::int64_t>(route_.inward ? run_end_ - 1 - rank_ : rank_ - begin);
    const auto [x, y] = route_.symmetry.apply(
        detail::Offset{run.first.x + along * run.step.x, run.first.y + along * run.step.y});
    const auto [dx, dy] = route_.symmetry.apply(run.step);
    point_ = {route_.center.x + x, route_.center.y + y};
    step_ = route_.inward ? Point{-dx, -dy} : Point{dx, dy};
  }

  detail::Route route_;
  Point point_;
  Point step_;
  std::int64_t leg_ = 0;
  std::uint64_t rank_ = 0;
  std::uint64_t run_begin_ = 0;
  std::uint64_t run_end_ = 0;
};

/// A rectangle's cells in spiral order, as a sized, random-access, borrowed view. The spiral's centre may
/// lie inside the rectangle or outside it; its `start` plays no part.
class Walk : public std::ranges::view_interface<Walk> {
 public:
  static constexpr std::int64_t reach = 1'000'000'000'000'000'000;

  constexpr Walk() = default;

  /// O(1). A rectangle that cannot be walked gives a walk with no cells, whose `error()` says why.
  constexpr explicit Walk(Rect area, const Spiral& spiral = {}, Order order = Order::outward) noexcept
      : area_{area}, error_{check(area, spiral.center)} {
    if (error_ != WalkError::none) return;
    route_ = {{}, spiral.symmetry(), spiral.center, width(area) * height(area), order == Order::inward};
    const detail::Offset a = route_.offset_of(area.low);
    const detail::Offset b = route_.offset_of(area.high);
    route_.legs.area = {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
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
  static constexpr std::uint64_t width(Rect area) { return detail::cells_between(area.low.x, area.high.x); }
  static constexpr std::uint64_t height(Rect area) { return detail::cells_between(area.low.y, area.high.y); }

  static constexpr WalkError check(Rect area, Point center) noexcept {
    if (area.empty()) return WalkError::empty;
    if (!detail::within(area.low, center, reach) || !detail::within(area.high, center, reach)) {
      return WalkError::too_far;
    }
    return width(area) > UINT64_MAX / height(area) ? WalkError::too_large : WalkError::none;
  }

  Rect area_;
  WalkError error_ = WalkError::empty;
  detail::Route route_;
};

}  // namespace sagui::spiral

template <>
inline constexpr bool std::ranges::enable_borrowed_range<sagui::spiral::Walk> = true;
