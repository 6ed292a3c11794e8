// The spiral the slow way, sharing nothing with the formula: a turtle that turns whenever it can.
#pragma once

#include <array>
#include <set>
#include <vector>

#include "sagui/spiral.hpp"
#include "support/instruction_sets.hpp"

namespace sagui::spiral::test {

/// The first `count` cells, in order.
inline std::vector<Point> turtle(std::size_t count, const Spiral& spiral = {}) {
  constexpr std::array<Point, 4> headings{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  const auto ahead = [&](Point from, std::size_t heading) {
    return Point{from.x + headings[heading].x, from.y + headings[heading].y};
  };
  std::vector<Point> cells{spiral.center};
  std::set<Point> seen{spiral.center};
  for (auto heading = static_cast<std::size_t>(spiral.first); cells.size() < count;) {
    cells.push_back(ahead(cells.back(), heading));
    seen.insert(cells.back());
    const std::size_t turned = (heading + (spiral.clockwise ? 1 : 3)) % 4;
    if (!seen.contains(ahead(cells.back(), turned))) heading = turned;
  }
  return cells;
}

inline std::vector<Spiral> orientations(Point center = {}, std::uint64_t start = 1) {
  std::vector<Spiral> all;
  for (const Direction first : {Direction::north, Direction::east, Direction::south, Direction::west}) {
    for (const bool clockwise : {false, true}) all.push_back({first, clockwise, center, start});
  }
  return all;
}

using sagui::test::instruction_sets;

}  // namespace sagui::spiral::test
