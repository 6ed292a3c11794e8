#include <gtest/gtest.h>

#include <random>

#include "spiral/oracle.hpp"

namespace sagui::spiral {
namespace {

constexpr std::int64_t far = std::int64_t{1} << 31;
constexpr Spiral ulam{.first = Direction::east};

static_assert(point_of(10) == Point{1, 2} && number_of({-2, 1}) == 14U);
static_assert(position_of(5, 10) == Position{5, 4} && cell_at(5, {5, 4}) == 10U);
static_assert(point_of(UINT64_MAX, {.start = 0}) == Point{-far, 1 - far});
static_assert(point_of(9'007'199'515'875'289, ulam) == Point{47'453'133, -47'453'133});

/// Small rings, rings around each power of two, and random ones, up to the last whole ring.
std::vector<std::int64_t> sample_rings() {
  std::mt19937_64 random{1};
  std::vector<std::int64_t> rings{far - 1};
  for (std::int64_t power = 2; power < far; power *= 2) {
    rings.insert(rings.end(), {power - 1, power, power + 1});
    for (int i = 0; i < 200; ++i) rings.push_back(power + static_cast<std::int64_t>(random() >> 1) % power);
  }
  return rings;
}

TEST(SpiralMap, FollowsTheTurtleInEveryOrientation) {
  for (const Spiral& spiral : test::orientations({-7, 12}, 41)) {
    std::uint64_t number = spiral.start;
    for (const Point cell : test::turtle(2000, spiral)) {
      ASSERT_EQ(point_of(number, spiral), cell);
      ASSERT_EQ(number_of(cell, spiral), number++);
    }
  }
}

TEST(SpiralMap, TheKataFollowsTheTurtleOnEveryGridUpTo201) {
  const std::vector<Point> cells = test::turtle(201 * 201);
  for (std::uint64_t size = 1; size <= 201; size += 2) {
    const auto shift = static_cast<std::int64_t>(size + 1) / 2;
    for (std::uint64_t cell = 1; cell <= size * size; ++cell) {
      const Position expected{static_cast<std::uint64_t>(cells[cell - 1].y + shift),
                              static_cast<std::uint64_t>(cells[cell - 1].x + shift)};
      ASSERT_TRUE(position_of(size, cell) == expected && cell_at(size, expected) == cell)
          << size << ' ' << cell;
    }
  }
}

TEST(SpiralMap, IsExactAtRingCornersUpToTheEndOfTheRange) {
  for (const std::int64_t k : sample_rings()) {
    const auto side = static_cast<std::uint64_t>(2 * k);
    const std::uint64_t last = (side + 1) * (side + 1);
    const std::pair<std::uint64_t, Point> known[] = {
        {last + 1, {k, k + 1}},
        {last, {k, k}},
        {last - side + 1, {k, 1 - k}},
        {last - side, {k, -k}},
        {last - side - 1, {k - 1, -k}},
        {last - 2 * side + 1, {1 - k, -k}},
        {last - 2 * side, {-k, -k}},
        {last - 2 * side - 1, {-k, 1 - k}},
        {last - 3 * side + 1, {-k, k - 1}},
        {last - 3 * side, {-k, k}},
        {last - 3 * side - 1, {1 - k, k}},
    };
    for (const auto& [number, point] : known) {
      ASSERT_EQ(point_of(number), point) << number;
      for (const Spiral& spiral : test::orientations({k, -3})) {
        ASSERT_EQ(number_of(*point_of(number, spiral), spiral), number);
      }
    }
    ASSERT_EQ(position_of(side + 1, last - side), (Position{1, side + 1}));
  }
}

TEST(SpiralMap, ReportsWhatDoesNotFit) {
  EXPECT_FALSE(point_of(0));
  EXPECT_EQ(point_of(2, {.center = {0, INT64_MAX - 1}}), (Point{0, INT64_MAX}));
  EXPECT_FALSE(point_of(2, {.center = {0, INT64_MAX}}));
  EXPECT_FALSE(point_of(3, {.center = {INT64_MIN, 0}}));
  EXPECT_EQ(number_of({-far, 2 - far}), UINT64_MAX);
  EXPECT_FALSE(number_of({-far, 1 - far}));
  EXPECT_FALSE(number_of({-far, -far}, {.start = 0}));
  EXPECT_FALSE(number_of({far, 0}));
  EXPECT_FALSE(number_of({INT64_MIN, 0}, {.center = {INT64_MAX, 0}}));
  EXPECT_FALSE(number_of({0, 1}, {.start = UINT64_MAX}));
  EXPECT_FALSE(position_of(4, 1) || position_of(3, 0) || position_of(3, 10) ||
               position_of(largest_grid + 2, 1));
  EXPECT_FALSE(cell_at(4, {1, 1}) || cell_at(3, {0, 1}) || cell_at(3, {1, 4}));
}

TEST(SpiralMap, MeetsPublishedValues) {
  const Point carried = *point_of(1024, ulam);  // Advent of Code 2017, day 3
  EXPECT_EQ(std::abs(carried.x) + std::abs(carried.y), 31);
  std::uint64_t diagonals = 0;  // Project Euler 28
  for (const Point cell : Walk{around(5, 5)}) {
    if (std::abs(cell.x) == std::abs(cell.y)) diagonals += *number_of(cell, {Direction::east, true});
  }
  EXPECT_EQ(diagonals, 101U);
}

TEST(SpiralBatch, EveryKernelAgreesWithTheScalarMap) {
  std::mt19937_64 random{2};
  std::vector<std::uint64_t> counts;
  for (const std::int64_t ring : sample_rings()) {
    const std::uint64_t root = 2 * static_cast<std::uint64_t>(ring) + random() % 2;
    counts.insert(counts.end(),
                  {root * root + root - 1 + random() % 4, root * root, random() >> random() % 64});
  }
  counts.insert(counts.end(),
                {0, 1, 2, 3, UINT64_MAX - 9, UINT64_MAX - 10, UINT64_MAX - 11, UINT64_MAX - 12});
  for (int count = 0; count < 500; ++count)
    counts.push_back(random() >> (count < 200 ? 6 + count / 40 : 30));  // whole vectors
  for (std::uint64_t count = 0; count < 100; ++count) counts.push_back(count);
  std::vector<std::uint64_t> numbers = counts;
  for (std::uint64_t& number : numbers) number += 9;

  for (const InstructionSet set : test::instruction_sets()) {
    for (const Point center : {Point{5, -9}, Point{INT64_MAX / 2, 0}, Point{0, INT64_MIN + far}}) {
      for (const Spiral& spiral : test::orientations(center, 9)) {
        std::vector<Point> points(numbers.size());
        std::vector<std::uint64_t> back(numbers.size());
        ASSERT_EQ(points_of(numbers, points, spiral, set), numbers.size());
        for (std::size_t i = 0; i < numbers.size(); ++i)
          ASSERT_TRUE(points[i] == point_of(numbers[i], spiral));
        ASSERT_EQ(numbers_of(points, back, spiral, set), numbers.size());
        ASSERT_EQ(back, numbers);
      }
    }
  }
}

TEST(SpiralBatch, NumbersPointsAtTheEdgeOfNarrowLanes) {
  constexpr std::int64_t reach = 1 << 28;
  std::vector<Point> points;
  for (const std::int64_t x : {-reach - 1, -reach, 1 - reach, reach - 1, reach}) {
    for (const std::int64_t y : {-reach - 1, -reach, 1 - reach, reach - 1, reach})
      points.insert(points.end(), 40, Point{x, y});
  }
  for (const InstructionSet set : test::instruction_sets()) {
    for (const std::uint64_t start : {(1U << 30) - 1, 1U << 30, (1U << 31) - 1}) {
      for (const Spiral& spiral : test::orientations({}, start)) {
        std::vector<std::uint64_t> numbers(points.size());
        ASSERT_EQ(numbers_of(points, numbers, spiral, set), points.size());
        for (std::size_t i = 0; i < points.size(); ++i) ASSERT_EQ(numbers[i], number_of(points[i], spiral));
      }
    }
  }
}

#if SAGUI_HAS_VECTORS
// The scalar map takes over what a kernel refuses, and would hide one that refuses everything.
TEST(SpiralBatch, EveryKernelTakesAnOrdinaryBatch) {
  for (const InstructionSet set : test::instruction_sets()) {
    if (set == InstructionSet::portable) continue;
    std::vector<std::uint64_t> numbers(64, 10);
    std::vector<Point> points(64);
    for (const Spiral spiral : {Spiral{}, Spiral{.first = Direction::west, .center = {far, -7}}}) {
      EXPECT_EQ(SAGUI_FOR(set, points_of)(numbers.data(), points.data(), 64, spiral), 64U);
      EXPECT_EQ(SAGUI_FOR(set, numbers_of)(points.data(), numbers.data(), 64, spiral), 64U);
    }
  }
}
#endif

TEST(SpiralBatch, StopsAtTheFirstCellOutOfRangeAndWritesNoFurther) {
  for (const InstructionSet set : test::instruction_sets()) {
    for (std::size_t bad = 0; bad < 50; ++bad) {
      std::vector<std::uint64_t> numbers(50, 10);
      std::vector<Point> points(50);
      numbers[bad] = 0;
      EXPECT_EQ(points_of(numbers, points, {}, set), bad);
      EXPECT_EQ(std::ranges::count(points, Point{1, 2}), static_cast<std::ptrdiff_t>(bad));
      for (const Point outside :
           {Point{far, 0}, Point{0, INT64_MIN}, Point{-far, -far}, Point{INT64_MAX, 1}}) {
        points[bad] = outside;
        EXPECT_EQ(numbers_of(points, numbers, {}, set), bad);
      }
      points[bad] = {9, 9};
      EXPECT_EQ(numbers_of(points, numbers, {.start = UINT64_MAX - 99}, set), bad);
    }
    const std::vector<std::uint64_t> many(9, 1);
    std::vector<Point> few(5);
    EXPECT_EQ(points_of(many, few, {}, set), 5U);
  }
}

}  // namespace
}  // namespace sagui::spiral
