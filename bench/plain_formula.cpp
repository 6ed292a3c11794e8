#include "plain_formula.hpp"

#include <algorithm>
#include <cmath>

using sagui::spiral::Point;

/// One square root and four clamps. Exact below 2^52.
void BUILD::points_of(const std::uint64_t* numbers, Point* points, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    const auto steps = static_cast<std::int64_t>(numbers[i]) - 1;
    const std::int64_t ring = (static_cast<std::int64_t>(std::sqrt(static_cast<double>(steps))) + 1) >> 1;
    const std::int64_t side = 2 * ring;
    const std::int64_t along = steps - side * (side - 2);
    const auto leg = [=](std::int64_t before) {
      return std::min(std::max<std::int64_t>(along - before * side, 0), side);
    };
    points[i] = {ring - leg(0) + leg(2), ring - leg(1) + leg(3)};
  }
}

void BUILD::numbers_of(const Point* points, std::uint64_t* numbers, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    const auto [x, y] = points[i];
    const std::int64_t side = 2 * std::max(std::abs(x), std::abs(y));
    const std::int64_t away = side + x + y;
    numbers[i] = static_cast<std::uint64_t>(side * side + 1 + (x >= y ? away : -away));
  }
}
