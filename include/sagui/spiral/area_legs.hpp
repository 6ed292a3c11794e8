// The spiral's legs, cut to an area that has a hole. Both are convex, so a leg keeps at most two segments.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "sagui/spiral/area.hpp"
#include "sagui/spiral/route.hpp"

namespace sagui::spiral::detail {

/// Cells in a straight line, in the user's coordinates.
struct Segment {
  Point first;
  Point step;
  std::uint64_t size = 0;

  [[nodiscard]] constexpr Point at(std::uint64_t index) const noexcept {
    const auto along = static_cast<std::int64_t>(index);
    return first + Point{along * step.x, along * step.y};
  }
  /// For a cell that is not on the segment, this is `size` or more, or else `at` gives another cell.
  [[nodiscard]] constexpr std::uint64_t index_of(Point cell) const noexcept {
    return static_cast<std::uint64_t>((cell.x - first.x) * step.x + (cell.y - first.y) * step.y);
  }
  /// The indexes [begin, end) of some of its cells.
  [[nodiscard]] constexpr std::pair<std::uint64_t, std::uint64_t> indexes_of(Rect cells) const noexcept {
    const std::uint64_t a = index_of(cells.low);
    const std::uint64_t b = index_of(cells.high);
    return {std::min(a, b), std::max(a, b) + 1};
  }
  [[nodiscard]] constexpr Segment part(std::uint64_t begin, std::uint64_t end) const noexcept {
    return begin == end ? Segment{} : Segment{at(begin), step, end - begin};
  }
};

/// What is left of a rectangle without another: the bands below and above it, and the sides between them.
constexpr std::array<Rect, 4> difference(Rect area, Rect hole) noexcept {
  std::array<Rect, 4> pieces{area, no_cells, no_cells, no_cells};
  hole = hole.intersection(area);
  if (hole.empty()) return pieces;
  const auto [low, high] = hole;
  pieces[0] = low.y > area.low.y ? Rect{area.low, {area.high.x, low.y - 1}} : no_cells;
  if (high.y < area.high.y) pieces[1] = {{area.low.x, high.y + 1}, area.high};
  if (low.x > area.low.x) pieces[2] = {{area.low.x, low.y}, {low.x - 1, high.y}};
  if (high.x < area.high.x) pieces[3] = {{high.x + 1, low.y}, {area.high.x, high.y}};
  return pieces;
}

/// Gives the segments in the walk's order, one at a time.
class AreaLegs {
 public:
  constexpr AreaLegs() = default;
  constexpr AreaLegs(const Area& area, const Area& hole, const Route& route) noexcept
      : area_{area}, hole_{hole}, route_{route} {
    if (area == hole) return;
    // A long, thin view that moves along its length uncovers few cells, so the legs in between are jumped.
    // A disc that moves uncovers a cell in every row, which pays for all of its legs.
    for (const Rect piece : difference(area.bounds(), hole.disc() ? no_cells : hole.bounds())) {
      if (piece.empty()) continue;
      const Legs legs = route.legs_over(piece);
      stretches_[stretch_count_++] =
          route.inward ? Stretch{-legs.last(), -legs.first()} : Stretch{legs.first(), legs.last()};
    }
  }

  [[nodiscard]] constexpr bool contains(Point cell) const noexcept {
    return area_.contains(cell) && !hole_.contains(cell);
  }

  /// Empty only at the end.
  constexpr Segment next() noexcept {
    if (pending_.size != 0) return std::exchange(pending_, {});
    while (advance()) {
      const auto [before, after] = segments_of(route_.legs.run(place_ * route_.way()));
      if (before.size != 0) {
        pending_ = after;
        return before;
      }
      if (after.size != 0) return after;
    }
    return {};
  }

 private:
  /// Legs that may have cells. On the way in their numbers are negated, so that they always rise.
  struct Stretch {
    std::int64_t first = 0;
    std::int64_t last = 0;
  };

  constexpr bool advance() noexcept {
    std::int64_t place = INT64_MAX;
    for (std::size_t i = 0; i < stretch_count_; ++i) {
      if (place_ < stretches_[i].last) place = std::min(place, std::max(place_ + 1, stretches_[i].first));
    }
    place_ = place;
    return place != INT64_MAX;
  }

  /// The run's cells before the hole and after it.
  [[nodiscard]] constexpr std::pair<Segment, Segment> segments_of(const Run& run) const noexcept {
    if (run.size == 0) return {};
    const Point inner = route_.point_on(run, 0);
    const Point outer = route_.point_on(run, static_cast<std::int64_t>(run.size - 1));
    const Rect cells = area_.part_of(spanned_by(inner, outer));
    if (cells.empty()) return {};
    const Segment whole{route_.inward ? outer : inner, route_.heading_on(run), run.size};
    const auto [begin, end] = whole.indexes_of(cells);
    const Rect hidden = hole_.part_of(cells);
    const auto [hole_begin, hole_end] = hidden.empty() ? std::pair{end, end} : whole.indexes_of(hidden);
    return {whole.part(begin, hole_begin), whole.part(hole_end, end)};
  }

  Area area_;
  Area hole_;
  Route route_;
  std::array<Stretch, 4> stretches_{};
  std::size_t stretch_count_ = 0;
  std::int64_t place_ = INT64_MIN;  // the leg that was cut last, signed as in a Stretch
  Segment pending_;
};

}  // namespace sagui::spiral::detail
