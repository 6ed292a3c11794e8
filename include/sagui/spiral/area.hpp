// Discs, and the areas that can be walked. Each is convex, so it meets a row or a column in one piece.
#pragma once

#include <cstdint>
#include <optional>

#include "sagui/spiral/distance.hpp"
#include "sagui/spiral/rect.hpp"

namespace sagui::spiral {

/// The cells with x² + y² <= radius², measured from `center`. It has none if the radius is negative, and it
/// ends where 64-bit coordinates do.
struct Disc {
  Point center = {};
  std::int64_t radius = 0;

  [[nodiscard]] constexpr Rect bounds() const noexcept {
    return detail::within_reach(detail::all_cells, center, {radius, radius});
  }
  [[nodiscard]] constexpr bool contains(Point point) const noexcept {
    return bounds().contains(point) && detail::squared(point - center) <= detail::squared(radius);
  }
  friend constexpr bool operator==(const Disc&, const Disc&) = default;
};

/// A Rect, a Disc, or the part of a Disc that lies in a Rect, such as a view at the edge of the world.
class Area {
 public:
  /// No cells.
  constexpr Area() = default;
  constexpr Area(Rect rect) noexcept : bounds_{rect} {}
  constexpr Area(Disc disc, Rect clip = detail::all_cells) noexcept
      : bounds_{disc.bounds().intersection(clip)}, disc_{disc}, is_round_{true} {}

  /// A rectangle that holds every cell.
  [[nodiscard]] constexpr Rect bounds() const noexcept { return bounds_; }
  [[nodiscard]] constexpr std::optional<Disc> disc() const noexcept {
    return is_round_ ? std::optional{disc_} : std::nullopt;
  }
  [[nodiscard]] constexpr bool contains(Point point) const noexcept {
    return bounds_.contains(point) && (!is_round_ || disc_.contains(point));
  }
  /// The cells of `line`, a rectangle one cell wide or high, that are in the area.
  [[nodiscard]] constexpr Rect part_of(Rect line) const noexcept {
    line = line.intersection(bounds_);
    return is_round_ ? detail::chord(line, disc_.center, detail::squared(disc_.radius)) : line;
  }
  friend constexpr bool operator==(const Area&, const Area&) = default;

 private:
  Rect bounds_ = detail::no_cells;
  Disc disc_;
  bool is_round_ = false;
};

}  // namespace sagui::spiral
