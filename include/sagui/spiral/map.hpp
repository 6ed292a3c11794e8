// A cell's number to its point and back, in machine words.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "sagui/spiral/formula.hpp"
#include "sagui/spiral/point.hpp"

namespace sagui::spiral {

/// Which spiral is meant. The default is the kata's; Ulam's is `{.first = Direction::east}`.
struct Spiral {
  Direction first = Direction::north;  ///< The way of the first step.
  bool clockwise = false;
  Point center = {};
  std::uint64_t start = 1;  ///< The centre's number.

  [[nodiscard]] constexpr formula::Symmetry symmetry() const noexcept { return {first, clockwise}; }
};

namespace detail {

using Offset = formula::Pair<std::int64_t>;

/// The last ring that has a cell fewer than 2^64 steps from the centre.
inline constexpr std::int64_t last_ring = std::int64_t{1} << 31;

/// The square root, give or take one.
constexpr std::uint64_t rough_root(std::uint64_t number) noexcept {
  if (!std::is_constant_evaluated()) {
    // Halved, the number converts as a signed one, which takes no branch.
    const double even = 2 * static_cast<double>(static_cast<std::int64_t>(number >> 1));
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::sqrt(even + 0.5) + 0.4999));
  }
  std::uint64_t root = 0;
  for (std::uint64_t bit = std::uint64_t{1} << 31; bit != 0; bit >>= 1) {
    if ((root + bit) * (root + bit) <= number) root += bit;
  }
  return root;
}

constexpr bool sum_fits(std::int64_t a, std::int64_t b) noexcept {
  return a < 0 ? b >= INT64_MIN - a : b <= INT64_MAX - a;
}

/// Whether |a - b| <= reach. The difference itself may not fit a word.
constexpr bool within(std::int64_t a, std::int64_t b, std::int64_t reach) noexcept {
  return a >= (b < INT64_MIN + reach ? INT64_MIN : b - reach) &&
         a <= (b > INT64_MAX - reach ? INT64_MAX : b + reach);
}

constexpr bool within(Point a, Point b, std::int64_t reach) noexcept {
  return within(a.x, b.x, reach) && within(a.y, b.y, reach);
}

}  // namespace detail

/// The point of the cell with that number. Exact for every 64-bit number, in O(1).
/// Nothing if the number comes before `spiral.start`, or if the centre lies so far out that a coordinate
/// does not fit 64 bits.
[[nodiscard]] SAGUI_INLINE constexpr std::optional<Point> point_of(std::uint64_t number,
                                                                   const Spiral& spiral = {}) noexcept {
  if (number < spiral.start) return std::nullopt;
  const std::uint64_t count = number - spiral.start;
  const std::uint64_t root = detail::rough_root(count);
  // The root may be 2^32, whose square wraps; the small difference still comes out right.
  formula::Steps<std::int64_t> steps{static_cast<std::int64_t>(root),
                                     static_cast<std::int64_t>(count - root * root)};
  formula::settle(steps);
  const auto [x, y] = spiral.symmetry().apply(formula::point_after(steps));
  if (!detail::sum_fits(spiral.center.x, x) || !detail::sum_fits(spiral.center.y, y)) return std::nullopt;
  return Point{spiral.center.x + x, spiral.center.y + y};
}

/// The number of the cell at that point, in O(1). Nothing if the number does not fit 64 bits; with a start
/// of 0 or 1 it fits for every point up to 2^31 - 1 from the centre along both axes.
[[nodiscard]] SAGUI_INLINE constexpr std::optional<std::uint64_t> number_of(
    Point point, const Spiral& spiral = {}) noexcept {
  if (!detail::within(point, spiral.center, detail::last_ring)) return std::nullopt;
  const detail::Offset offset{point.x - spiral.center.x, point.y - spiral.center.y};
  const auto [root, rest] = formula::steps_to(spiral.symmetry().undo(offset));
  if (root == 2 * detail::last_ring && rest >= 0) return std::nullopt;  // 2^64 + rest steps
  const auto side = static_cast<std::uint64_t>(root);
  const std::uint64_t count = side * side + static_cast<std::uint64_t>(rest);
  if (count > UINT64_MAX - spiral.start) return std::nullopt;
  return spiral.start + count;
}

}  // namespace sagui::spiral
