#include <gtest/gtest.h>

#include "support/formulas.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

TEST(Solve, FindsEverySolutionAndNoFalseOne) {
  const std::pair<const char*, const char*> cases[] = {
      {"(x - 3) * (x - 3) = 0", "x = 3"},
      {"x * x = -4", "no solution"},
      {"0 * x = 0", "x in (-inf, inf)"},
      {"x - x = 1", "no solution"},
      {"x = x", "x in (-inf, inf)"},
      {"(x - 2) / (x - 2) = 1", "x in (-inf, 2);x in (2, inf)"},
      {"(x ^ 2 - 9) / (x - 3) = 6", "no solution"},
      {"x + 1 / (x - 5) = 5 + 1 / (x - 5)", "no solution"},
      {"1 / (x - x) = 1", "no solution"},
      {"(1 / x) ^ 0 = 1", "x in (-inf, 0);x in (0, inf)"},
      {"x ^ -2 >= 4", "x in [-0.5, 0);x in (0, 0.5]"},
      {"3 > 1 / x", "x in (-inf, 0);x in (1/3 ≈ 0.333333333333333, inf)"},
      {"abs(x + 1) + abs(x - 2) = 3", "x in [-1, 2]"},
      {"x / max(x, 0) = 1", "x in (0, inf)"},
      {"(x - 5) ^ 2 * (1 - x * x) >= 0", "x in [-1, 1];x = 5"},
      {"(x * x - 3) / (x ^ 4 - 9) = 1 / 6", "no solution"},
      {"abs(x * x - 3) <= 0", "x ≈ -1.73205080756888;x ≈ 1.73205080756888"},
      {"max(x * x, 3) = x * x", "x in (-inf, ≈ -1.73205080756888];x in [≈ 1.73205080756888, inf)"},
      {"(x ^ 2 - 2) ^ 3 = 1", "x ≈ -1.73205080756888;x ≈ 1.73205080756888"},
      {"round(x, 1) = 0", "x in (-0.05, 0.05)"},
      {"floor(x) = 0.5", "no solution"},
      {"floor(x) ^ 2 < 10", "x in [-3, 4)"},
      {"ceil(x * x + x) = 2", "x in [-2, ≈ -1.61803398874989);x in (≈ 0.618033988749895, 1]"},
      {"(7 * x - 1e30) * (1e30 * x - 7) * (x * x + 1) = 0",
       "x = 0.000000000000000000000000000007;x = 1000000000000000000000000000000/7 ≈ 1.42857142857143e+29"},
      {"(1 - x / 100) ^ 10 = 1024", "x = -100;x = 300"},
      {"(1 - x / 4) ^ 9 + x > 3 + (1 - x / 4) ^ 9", "x in (3, inf)"},
  };
  for (const auto& [goal, answer] : cases) EXPECT_EQ(solutions_of("x: 1", goal), answer) << goal;
}

TEST(Solve, IgnoresTheUnknownsOwnDefinition) {
  EXPECT_EQ(solutions_of("y: 2 * x\nx: y + 1 / 0 + nobody\n", "y = 5"), "x = 2.5");
  EXPECT_EQ(solutions_of("same: 2 * x = x + k\nk: 4\n", "same"), "x = 4");
}

TEST(Solve, NarrowsToBoundsAndIntegers) {
  EXPECT_EQ(solutions_of("x: 1", "x * x <= 50", {.min = -2, .max = 7}), "x in [-2, 7]");
  EXPECT_EQ(solutions_of("x: 1", "x * x < 50", {.min = Number{1} / 2, .integer = true}),
            "x in [1, 7] (integers)");
  EXPECT_EQ(solutions_of("x: 1", "(x - 1) * (x - 2) * (x - 3) * (x - 5) = 0", {.integer = true}),
            "x in [1, 3] (integers);x = 5");
  EXPECT_EQ(solutions_of("x: 1", "(2 * x - 1) ^ -2 > 0", {.integer = true}), "x in (-inf, inf) (integers)");
  EXPECT_EQ(solutions_of("x: 1", "x / x = 1", {.integer = true}),
            "x in (-inf, -1] (integers);x in [1, inf) (integers)");
  EXPECT_EQ(solutions_of("x: 1", "3 * x = 7", {.integer = true}), "no solution");
}

TEST(Solve, RefusesWhatItCannotDoCompletely) {
  for (const char* const goal : {"x = floor(x)", "(-1) ^ n = 1", "round(5, x) = 5"}) {
    EXPECT_THROW((void)Model{"n: floor(x)"}.solve(goal, "x"), UnsupportedError) << goal;
  }
  EXPECT_THROW((void)Model{"n: 0"}.solve("0 * (x / n) = 1", "x"), ValueError);
}

// The irrational figures are those of PARI/GP's polrootsreal.
TEST(Solve, AnswersTheExamplesByTheCommandsInThem) {
  const std::pair<std::string, const char*> models[] = {
      {"break-even", "price ≈ 7.31765972947407\nprice ≈ 27.1622578812365\n"},
      {"gross-pay", "gross = 2472130/29 ≈ 85245.8620689655\n"},
      {"loan", "apr ≈ 0.0600699000811489\n"},
      {"rate-of-return", "rate ≈ -0.768895470680781\nrate ≈ 1.85441782845618\n"},
      {"voltage-divider", "r2 = 5170000/1253 ≈ 4126.09736632083\n"},
      {"recipe", "flour in [1120, inf)\n"}};
  for (const auto& [name, answer] : models) {
    EXPECT_EQ(run("cd '" SAGUI_SOURCE_DIR "' && eval \"$(sed -n '2s/^#//p' examples/" + name + ".txt)\"").out,
              answer);
  }
}

TEST(SolveThread, AChainAMillionDeepIsEvaluatedAndSolved) {
  const Model model{"a0: x\nx: 5\none: 1\n" + chain(1'000'000, "@ + one")};
  EXPECT_EQ(model.value("a1000000"), 1'000'005);
  EXPECT_EQ(to_text(model.solve("a1000000 = 7", "x")), "x = -999993\n");
  EXPECT_EQ(to_text(model.solve("a100000 = 3 * x", "x")), "x = 50000\n");
}

}  // namespace
}  // namespace sagui::test
