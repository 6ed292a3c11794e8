// Discs, nearest-first walks and the cells that come into view, against filtering and sorting.
#include <gtest/gtest.h>

#include <random>
#include <unordered_set>

#include "spiral/oracle.hpp"

namespace sagui::spiral {
namespace {

using Int128 = __int128_t;
using Cells = std::vector<Point>;

static_assert(std::ranges::forward_range<AreaWalk> && std::ranges::common_range<AreaWalk> &&
              std::ranges::view<AreaWalk> && std::ranges::borrowed_range<AreaWalk>);
static_assert(std::ranges::input_range<NearestWalk> && std::ranges::view<NearestWalk> &&
              std::ranges::borrowed_range<NearestWalk>);
static_assert(AreaWalk{Disc{.radius = 2}}.count() == 13 && NearestWalk{Disc{.radius = 10}}.count() == 317);
static_assert(*entering(around(3, 3), around(5, 3)).begin() == Point{-2, 1});
static_assert(Point{1, 2} + Point{30, 40} == Point{31, 42} && Point{1, 2} - Point{30, 40} == -Point{29, 38});

Int128 squared_distance(Point a, Point b) {
  const Int128 x = Int128{a.x} - b.x;
  const Int128 y = Int128{a.y} - b.y;
  return x * x + y * y;
}

/// The steps from the centre, in 128 bits, since number_of() ends at 64.
Int128 steps_to(Point cell, const Spiral& spiral) {
  const auto [root, rest] = formula::steps_to(spiral.symmetry().undo(
      formula::Pair<Int128>{Int128{cell.x} - spiral.center.x, Int128{cell.y} - spiral.center.y}));
  return root * root + rest;
}

Cells in_spiral_order(Cells cells, const Spiral& spiral) {
  std::ranges::sort(cells, {}, [&](Point cell) { return steps_to(cell, spiral); });
  return cells;
}

Cells nearest_first(Cells cells, const Spiral& spiral) {
  std::ranges::sort(cells, {}, [&](Point cell) {
    return std::pair{squared_distance(cell, spiral.center), steps_to(cell, spiral)};
  });
  return cells;
}

/// An area, and its cells in ascending order.
struct Sample {
  Area area;
  Cells cells;
};

class Samples {
 public:
  explicit Samples(std::uint64_t seed) : random_{seed} {}

  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(random_() >> 1) % (high - low + 1);
  }
  Point close_to(Point point, std::int64_t reach) {
    return moved(point, {between(-reach, reach), between(-reach, reach)});
  }

  /// Around the origin, or at an edge of 64 bits.
  Point center() {
    const auto coordinate = [&] {
      return std::array<std::int64_t, 4>{0, 0, INT64_MIN, INT64_MAX}[random_() % 4];
    };
    return close_to({coordinate(), coordinate()}, 4);
  }

  /// The centre itself, a cell close by, or one as far out as a walk goes.
  Point place(Point center) {
    if (random_() % 3 == 0) return center;
    const std::int64_t distance =
        std::array<std::int64_t, 4>{0, 9, 3'037'000'500, Walk::reach - 40}[random_() % 4];
    return close_to(moved(center, {between(-1, 1) * distance, between(-1, 1) * distance}), 5);
  }

  /// A rectangle, a disc or a clipped disc.
  Sample around(Point middle) {
    const Rect rect{moved(middle, {between(-9, 1), between(-9, 1)}),
                    moved(middle, {between(1, 9), between(1, 9)})};
    const std::int64_t radius = between(0, 9);
    const std::uint64_t kind = random_() % 3;
    Sample sample{std::array{Area{rect}, Area{Disc{middle, radius}}, Area{Disc{middle, radius}, rect}}[kind],
                  {}};
    std::set<Point> cells;
    for (std::int64_t x = -9; x <= 9; ++x) {
      for (std::int64_t y = -9; y <= 9; ++y) {
        const Point cell = moved(middle, {x, y});
        if ((kind == 1 || rect.contains(cell)) &&
            (kind == 0 || squared_distance(cell, middle) <= radius * radius))
          cells.insert(cell);
      }
    }
    sample.cells.assign(cells.begin(), cells.end());
    return sample;
  }

 private:
  static Point moved(Point point, Point by) {
    const auto sum = [](Int128 a, Int128 b) {
      return static_cast<std::int64_t>(std::clamp<Int128>(a + b, INT64_MIN, INT64_MAX));
    };
    return {sum(point.x, by.x), sum(point.y, by.y)};
  }

  std::mt19937_64 random_;
};

/// `walk_of` takes an Order.
void expect_both_ways(auto walk_of, Cells cells, Samples& samples) {
  for (const Order order : {Order::outward, Order::inward}) {
    const auto walk = walk_of(order);
    ASSERT_TRUE(std::ranges::equal(walk, cells));
    ASSERT_EQ(walk.count(), cells.size());
    ASSERT_TRUE(walk.seek(cells.size()) == walk.end() && walk.seek(UINT64_MAX) == walk.end());
    for (int i = 0; i < 3 && !cells.empty(); ++i) {
      const auto rank = static_cast<std::size_t>(samples.between(0, std::ssize(cells) - 1));
      ASSERT_TRUE(std::ranges::equal(std::ranges::subrange{walk.seek(rank), walk.end()},
                                     std::span{cells}.subspan(rank)));
      ASSERT_EQ(walk.rank(cells[rank]), rank);
      const Point other = samples.close_to(cells[rank], 3);
      ASSERT_EQ(walk.rank(other).has_value(), std::ranges::count(cells, other) == 1);
    }
    std::ranges::reverse(cells);
  }
}

TEST(SpiralAreas, BothOrdersEqualASort) {
  Samples samples{11};
  for (int round = 0; round < 250; ++round) {
    for (const Spiral& spiral : test::orientations(samples.center())) {
      const Sample sample = samples.around(samples.place(spiral.center));
      ASSERT_NO_FATAL_FAILURE(
          expect_both_ways([&](Order order) { return AreaWalk{sample.area, spiral, order}; },
                           in_spiral_order(sample.cells, spiral), samples))
          << round;
      ASSERT_NO_FATAL_FAILURE(
          expect_both_ways([&](Order order) { return NearestWalk{sample.area, spiral, order}; },
                           nearest_first(sample.cells, spiral), samples))
          << round;
    }
  }
}

TEST(SpiralAreas, EnteringCellsEqualASetDifference) {
  Samples samples{12};
  for (int round = 0; round < 400; ++round) {
    for (const Spiral& spiral : test::orientations(samples.center())) {
      const Point middle = samples.place(spiral.center);
      const Sample after = samples.around(middle);
      const Sample before =
          round % 20 == 0 ? after
                          : samples.around(round % 20 == 1 ? samples.center() : samples.close_to(middle, 4));
      Cells cells;
      std::ranges::set_difference(after.cells, before.cells, std::back_inserter(cells));
      ASSERT_NO_FATAL_FAILURE(
          expect_both_ways([&](Order order) { return entering(before.area, after.area, spiral, order); },
                           in_spiral_order(cells, spiral), samples))
          << round;
    }
  }
}

TEST(SpiralAreas, TiesBetweenManyRingsFollowTheTurtle) {
  constexpr std::int64_t radius = 65;  // 65² is a sum of two squares in five ways
  Samples samples{13};
  for (const Spiral& spiral : test::orientations({3, -7})) {
    const auto distance = [&](Point cell) { return squared_distance(cell, spiral.center); };
    Cells cells = test::turtle((2 * radius + 1) * (2 * radius + 1), spiral);
    std::erase_if(cells, [&](Point cell) { return distance(cell) > radius * radius; });
    const Disc disc{spiral.center, radius};
    expect_both_ways([&](Order order) { return AreaWalk{disc, spiral, order}; }, cells, samples);
    std::ranges::stable_sort(cells, {}, distance);
    expect_both_ways([&](Order order) { return NearestWalk{disc, spiral, order}; }, cells, samples);
  }
}

TEST(SpiralAreas, TheRimOfAVastDiscIsExact) {
  Samples samples{14};
  for (int round = 0; round < 300; ++round) {
    // (3, 4) times k is on the rim, and a spiral close by or at the disc's centre looks at it.
    const std::int64_t k =
        samples.between(1, (round % 2 == 0 ? INT64_MAX / 5 : Walk::reach / 5) >> round % 50);
    const Point rim{3 * k, 4 * k};
    const Spiral spiral{.center = round % 2 == 0 ? samples.close_to(rim, 9) : Point{}};
    const Rect window{rim - Point{3, 3}, rim + Point{3, 3}};
    Cells cells;
    for (const Point cell : Walk{window, spiral}) {
      if (squared_distance(cell, {}) <= squared_distance(rim, {})) cells.push_back(cell);
    }
    const Area area{Disc{{}, 5 * k}, window};
    expect_both_ways([&](Order order) { return AreaWalk{area, spiral, order}; }, cells, samples);
    expect_both_ways([&](Order order) { return NearestWalk{area, spiral, order}; },
                     nearest_first(cells, spiral), samples);
  }
}

// None of these would end if its cost followed the area.
TEST(SpiralAreas, CostFollowsTheCellsAskedFor) {
  constexpr std::int64_t half = Walk::reach - 1;
  const auto starts = [](auto walk, const Cells& cells) {
    return std::ranges::equal(walk | std::views::take(std::ssize(cells)), cells);
  };
  EXPECT_TRUE(std::ranges::equal(entering(Rect{{-half, 0}, {half, 1}}, Rect{{-half - 1, 0}, {half + 1, 1}}),
                                 Cells{{-half - 1, 1}, {-half - 1, 0}, {half + 1, 0}, {half + 1, 1}}));
  const Disc largest{.radius = INT32_MAX};
  EXPECT_TRUE(entering(largest, largest).empty());
  EXPECT_TRUE(starts(NearestWalk{largest}, {{0, 0}, {0, 1}, {-1, 0}}));
  EXPECT_TRUE(starts(AreaWalk{largest, {}, Order::inward}, {{INT32_MAX, 0}, {0, -INT32_MAX}}));
  EXPECT_TRUE(starts(NearestWalk{largest.bounds(), {}, Order::inward}, {{INT32_MAX, INT32_MAX}}));
  EXPECT_EQ(*NearestWalk{largest}.seek(317), (Point{1, 10}));
  const NearestWalk strip{around(1, 2 * half + 1)};
  EXPECT_EQ(*strip.seek(2 * half), (Point{0, -half}));
  EXPECT_EQ(strip.rank({0, half}), 2 * half - 1);
}

TEST(SpiralAreas, SayWhyTheyCannotBeWalked) {
  for (const auto& [area, error] : {std::pair{Area{Disc{.radius = -1}}, WalkError::empty},
                                    {Disc{.radius = INT64_MIN}, WalkError::empty},
                                    {Area{Disc{.radius = 2}, {{3, 0}, {4, 0}}}, WalkError::empty},
                                    {Disc{{Walk::reach, 0}, 1}, WalkError::too_far},
                                    {Disc{.radius = INT64_MAX}, WalkError::too_far},
                                    {Disc{.radius = std::int64_t{1} << 31}, WalkError::too_large}}) {
    const auto is_refused = [expected = error](const auto& walk) {
      return walk.error() == expected && walk.begin() == walk.end() && walk.seek(99) == walk.end() &&
             walk.count() == 0 && !walk.rank({});
    };
    EXPECT_TRUE(is_refused(AreaWalk{area}) && is_refused(NearestWalk{area}) &&
                is_refused(NearestWalk{area, {}, Order::inward}));
  }
}

TEST(SpiralAreas, CenteredOnUndoesAround) {
  Samples samples{15};
  for (int round = 0; round < 100; ++round) {
    const Rect area = samples.around(samples.center()).area.bounds();
    for (const Spiral& spiral : test::orientations({5, 5}, 7)) {
      const Spiral moved = centered_on(area, spiral);
      ASSERT_EQ(around(area.high.x - area.low.x + 1, area.high.y - area.low.y + 1, moved), area);
      ASSERT_TRUE(moved.first == spiral.first && moved.clockwise == spiral.clockwise && moved.start == 7);
    }
  }
  EXPECT_EQ(centered_on({{INT64_MIN, INT64_MIN}, {INT64_MAX, INT64_MAX}}).center, (Point{0, -1}));
}

TEST(SpiralPoint, HashSpreadsNeighboursOverTheLowBits) {
  const Walk walk{around(64, 64)};
  const std::unordered_set<Point> cells(walk.begin(), walk.end());
  std::set<std::size_t> buckets;
  for (const Point cell : cells) buckets.insert(std::hash<Point>{}(cell) % 4096);
  EXPECT_GT(buckets.size(), 2500U);  // chance fills 2,589
}

}  // namespace
}  // namespace sagui::spiral
