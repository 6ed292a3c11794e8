#include <gtest/gtest.h>

#include <random>

#include "spiral/oracle.hpp"

namespace sagui::spiral {
namespace {

static_assert(std::ranges::random_access_range<Walk> && std::ranges::sized_range<Walk>);
static_assert(std::ranges::view<Walk> && std::ranges::borrowed_range<Walk> &&
              std::ranges::common_range<Walk>);
static_assert(Walk{around(5, 3)}[9] == Point{-2, 1} && Walk{around(5, 3)}.rank({-2, 1}) == 9U);

std::vector<Point> sorted_cells(Rect area, const Spiral& spiral) {
  std::vector<Point> cells;
  for (std::int64_t y = area.low.y; y <= area.high.y; ++y) {
    for (std::int64_t x = area.low.x; x <= area.high.x; ++x) cells.push_back({x, y});
  }
  std::ranges::sort(cells, {}, [&](Point cell) { return *number_of(cell, spiral); });
  return cells;
}

void expect_walk(const Walk& walk, const std::vector<Point>& cells) {
  ASSERT_EQ(walk.size(), cells.size());
  ASSERT_TRUE(std::ranges::equal(walk, cells));
  WalkIterator back = walk.end();
  for (std::size_t rank = cells.size(); rank-- > 0;) {
    ASSERT_TRUE(*--back == cells[rank] && *walk.seek(rank) == cells[rank] && walk.rank(cells[rank]) == rank);
  }
  const std::size_t skip = cells.size() / 3;
  ASSERT_TRUE(std::ranges::equal(walk.slice(skip), std::span{cells}.subspan(skip)));
}

TEST(SpiralWalk, WalkSeekAndRankEqualASortOfRandomRectangles) {
  std::mt19937_64 random{3};
  const auto between = [&](std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(random() >> 1) % (high - low + 1);
  };
  for (int round = 0; round < 600; ++round) {
    const auto coordinate = [&] {
      return between(-12, 8) + (round % 3 == 0 ? between(-1, 1) * 2'000'000'000 : 0);
    };
    const Point low{coordinate(), coordinate()};
    const Rect area{low, {low.x + between(0, 11), low.y + between(0, 11)}};
    for (const Spiral& spiral : test::orientations({between(-3, 3), between(-3, 3)})) {
      std::vector<Point> cells = sorted_cells(area, spiral);
      ASSERT_NO_FATAL_FAILURE(expect_walk(Walk{area, spiral}, cells)) << round;
      std::ranges::reverse(cells);
      ASSERT_NO_FATAL_FAILURE(expect_walk(Walk{area, spiral, Order::inward}, cells)) << round;
    }
  }
}

TEST(SpiralWalk, EveryShortStripEqualsASort) {
  for (const Spiral& spiral : test::orientations({1, -1})) {
    for (const auto& [left, right] : {std::pair{1, 1}, {0, 1}, {-1, 3}, {3, 4}}) {
      for (std::int64_t bottom = -11; bottom <= 9; ++bottom) {
        for (std::int64_t top = bottom; top <= 13; top += 3) {
          const Rect area{{left, bottom}, {right, top}};
          std::vector<Point> cells = sorted_cells(area, spiral);
          ASSERT_NO_FATAL_FAILURE(expect_walk(Walk{area, spiral}, cells));
          std::ranges::reverse(cells);
          ASSERT_NO_FATAL_FAILURE(expect_walk(Walk{area, spiral, Order::inward}, cells));
        }
      }
    }
  }
}

TEST(SpiralWalk, ASquareOfAnySideIsTheSpiralsFirstCells) {
  for (const Spiral& spiral : test::orientations({4, -2})) {
    for (std::int64_t side = 1; side <= 8; ++side) {
      expect_walk(Walk{around(side, side, spiral), spiral},
                  test::turtle(static_cast<std::size_t>(side * side), spiral));
    }
  }
}

TEST(SpiralWalk, RanksPass63Bits) {
  const Walk walk{around(4'294'967'295, 4'294'967'295)};
  std::mt19937_64 random{4};
  for (int round = 0; round < 1000; ++round) {
    const std::uint64_t rank = random() % walk.size();
    ASSERT_EQ(*walk.seek(rank), point_of(rank + 1));
    ASSERT_EQ(walk.rank(*point_of(rank + 1)), rank);
  }
  EXPECT_EQ(walk.slice(1).size(), walk.size() - 1);
  EXPECT_TRUE(walk.slice(UINT64_MAX, UINT64_MAX).empty());
}

TEST(SpiralWalk, ReachesTheEdgesOfItsRange) {
  const Walk strip{around(2 * Walk::reach + 1, 1)};
  EXPECT_TRUE(std::ranges::equal(strip.slice(strip.size() - 2),
                                 std::vector<Point>{{-Walk::reach, 0}, {Walk::reach, 0}}));
  for (const Walk& walk : {strip, Walk{{{0, -Walk::reach}, {2, 5}}}}) {
    const auto tail = walk.slice(walk.size() - 30);
    for (WalkIterator at = tail.begin(); at != tail.end(); ++at) EXPECT_EQ(*at, *walk.seek(at.rank()));
  }
  const Point corner{INT64_MAX, INT64_MIN};
  expect_walk(Walk{{{INT64_MAX - 1, INT64_MIN}, corner}, {.center = corner}},
              {corner, {INT64_MAX - 1, INT64_MIN}});
}

TEST(SpiralWalk, SaysWhyARectangleCannotBeWalked) {
  EXPECT_EQ(Walk{around(0, 3)}.error(), WalkError::empty);
  EXPECT_EQ(Walk{around(3, 3, {.center = {INT64_MAX, 0}})}.error(), WalkError::empty);
  EXPECT_EQ(Walk{around(2 * Walk::reach + 2, 1)}.error(), WalkError::too_far);
  EXPECT_EQ(Walk{around(4'294'967'295, 4'294'967'297)}.size(), UINT64_MAX);
  const Walk refused{around(4'294'967'296, 4'294'967'296)};
  EXPECT_EQ(refused.error(), WalkError::too_large);
  EXPECT_TRUE(refused.begin() == refused.end() && !refused.rank({0, 0}));
  EXPECT_FALSE(Walk{around(3, 3)}.rank({2, 0}));
}

TEST(SpiralWalk, WorksWithTheStandardAlgorithmsAndViews) {
  const Walk walk{around(7, 4)};
  const std::vector<Point> cells(walk.begin(), walk.end());
  const auto on_axis = [](Point cell) { return cell.x == 0; };
  const auto pipeline = std::views::reverse | std::views::drop(3) | std::views::filter(on_axis);
  EXPECT_TRUE(std::ranges::equal(walk | pipeline, cells | pipeline));
  EXPECT_EQ(std::ranges::find(walk, cells[17]) - walk.begin(), 17);
  EXPECT_EQ(*std::prev(walk.end()), cells.back());
  EXPECT_EQ(std::ranges::lower_bound(walk, 9U, {}, [](Point cell) { return *number_of(cell); }).rank(), 8U);
}

}  // namespace
}  // namespace sagui::spiral
