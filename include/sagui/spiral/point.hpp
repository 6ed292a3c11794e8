// A cell's coordinates, or the way from one cell to another.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>  // declares std::hash, and is far shorter than <functional>

namespace sagui::spiral {

/// x runs east and y north. As with built-in integers, a sum or a difference must fit 64 bits.
struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend constexpr auto operator<=>(const Point&, const Point&) = default;
  friend constexpr Point operator+(Point a, Point b) noexcept { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) noexcept { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator-(Point a) noexcept { return {-a.x, -a.y}; }
  constexpr Point& operator+=(Point other) noexcept { return *this = *this + other; }
  constexpr Point& operator-=(Point other) noexcept { return *this = *this - other; }
};

}  // namespace sagui::spiral

/// Neighbouring cells differ in all of the bits, so a table may take the low ones or the high ones.
template <>
struct std::hash<sagui::spiral::Point> {
  constexpr std::size_t operator()(sagui::spiral::Point point) const noexcept {
    const auto mix = [](std::uint64_t word) {
      word *= 0x9E37'79B9'7F4A'7C15;  // 2^64 over the golden ratio
      return word ^ (word >> 32);
    };
    return static_cast<std::size_t>(
        mix(mix(mix(static_cast<std::uint64_t>(point.x)) + static_cast<std::uint64_t>(point.y))));
  }
};
