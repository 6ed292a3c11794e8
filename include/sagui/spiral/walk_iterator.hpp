// A place on a walk. Along a straight run, a step is two additions; at the run's end it finds the next one.
// All that a loop touches is inlined, so that the iterator stays in registers.
#pragma once

#include <compare>
#include <cstdint>
#include <iterator>

#include "sagui/spiral/route.hpp"

namespace sagui::spiral {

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
      point_ += step_;
    } else if (rank_ == route_.size) {
      leg_ += route_.way();
      run_begin_ = rank_;
    } else if (!hop(1)) {
      enter(next_run(route_.way()), rank_);
    }
    return *this;
  }

  SAGUI_INLINE constexpr WalkIterator& operator--() noexcept {
    if (rank_-- != run_begin_) [[likely]] {
      point_ -= step_;
    } else if (!hop(-1)) {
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
      : route_{route},
        strip_{route.legs.strip()},
        hand_{route.hand()},
        rank_{rank < route.size ? rank : route.size},
        run_begin_{rank_},
        run_end_{rank_} {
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

  /// From a run's end to the next run (1) or the one before (-1), if that is as long and needs no cutting.
  SAGUI_INLINE constexpr bool hop(std::int64_t sign) noexcept {
    const std::int64_t way = sign * route_.way();
    const std::uint64_t size = run_end_ - run_begin_;
    const auto toward_center = [this](std::int64_t cells) {
      return Point{-step_.y * hand_ * cells, step_.x * hand_ * cells};
    };
    if (strip_.both_ends.holds(leg_)) {
      point_ += toward_center((leg_ + way + 2) >> 1);
      step_ = -step_;
      leg_ += 2 * way;
    } else if (strip_.one_end.holds(leg_)) {
      const std::int64_t back = sign * (1 - static_cast<std::int64_t>(size));
      point_ += toward_center(-way) + Point{step_.x * back, step_.y * back};
      leg_ += 4 * way;
    } else {
      return false;
    }
    run_begin_ += static_cast<std::uint64_t>(sign) * size;
    run_end_ = run_begin_ + size;
    return true;
  }

  /// Stands at `rank_`, within the run whose ranks start at `begin`.
  SAGUI_INLINE constexpr void enter(const detail::Run& run, std::uint64_t begin) noexcept {
    run_begin_ = begin;
    run_end_ = begin + run.size;
    const auto along = static_cast<std::int64_t>(route_.inward ? run_end_ - 1 - rank_ : rank_ - begin);
    point_ = route_.point_on(run, along);
    step_ = route_.heading_on(run);
  }

  detail::Route route_;
  detail::Strip strip_;
  std::int64_t hand_ = 1;
  Point point_;
  Point step_;
  std::int64_t leg_ = 0;
  std::uint64_t rank_ = 0;
  std::uint64_t run_begin_ = 0;
  std::uint64_t run_end_ = 0;
};

}  // namespace sagui::spiral
