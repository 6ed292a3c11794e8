// Goals with real functions and choices. The irrational answers are mpmath's.
#include <gtest/gtest.h>

#include "support/formulas.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

using Cases = std::initializer_list<std::pair<std::string, std::string>>;

void expect_solutions(Cases cases, const SolveOptions& options = {}) {
  for (const auto& [goal, answer] : cases) {
    const Solutions solutions = Model{"z: 0"}.solve(goal, "x", options);
    std::string line = to_text(solutions, {.digits = 10});
    std::ranges::replace(line, '\n', ';');
    EXPECT_EQ(line, answer + ';') << goal;
    EXPECT_TRUE(solutions.undecided.empty()) << goal;
  }
}

TEST(SolveReals, WhatIsRationalStaysExact) {
  expect_solutions({{"2^x = 1024", "x = 10"},
                    {"sqrt(x + 2) = x", "x = 2"},
                    {"log10(x) = -20", "x = 0.00000000000000000001"},
                    {"log(x, 2) + log(x + 2, 2) = 3", "x = 2"},
                    {"x^x = 27", "x = 3"},
                    {"x^x = 1/4", "x = -2"},
                    {"exp(x) = exp(1) * x", "x = 1"},
                    {"sqrt(x) + sqrt(x + 5) = 4", "x = 1.890625"},
                    {"x^2 = 2^x", "x ≈ -0.7666646960;x = 2;x = 4"}});
}

TEST(SolveReals, TangentsAndIdentities) {
  expect_solutions({{"exp(x) - x = 1", "x = 0"},
                    {"exp(x) + exp(-x) = 2", "x = 0"},
                    {"ln(exp(x)) = x", "x in (-inf, inf)"},
                    {"sqrt(x^2) = x", "x in [0, inf)"},
                    {"sin(x)^2 + cos(x)^2 = 1", "x in (-inf, inf)"},
                    {"asin(x) + acos(x) = pi/2", "x in [-1, 1]"},
                    {"x^2 - 2*sqrt(2)*x + 2 = 0", "x ≈ 1.414213562"},
                    {"abs(exp(x) - x - 2) <= 0", "x ≈ -1.841405660;x ≈ 1.146193221"}});
}

TEST(SolveReals, NoRootIsLostToALikeness) {
  expect_solutions({{"(x-sin(1))*(x-sin(1))*(x-cos(1))*exp(x) = (x-cos(1))*(x-sin(1))",
                     "x ≈ 0.5403023059;x ≈ 0.8414709848;x ≈ 1.156162485"},
                    {"x^(log10(20) + log10(5)) + x = 2", "x = -2;x = 1"},
                    {"x^(1e17 + 1) = x^1e17", "x = 0;x = 1"}});
  EXPECT_THROW((void)Model{"z: 0"}.solve("x^(1 + sin(1)^2 + cos(1)^2) = 4", "x"), UnsupportedError);
  // Two numbers that differ only above their lowest 64 bits have the same hash.
  expect_solutions(
      {{"(x - 2^64 - 1) * (x - 2^64 - 1) * (x - 2^65 - 1) * exp(x / 2^64) = (x - 2^65 - 1) * (x - 2^64 - 1) "
        "* 2^64",
        "x = 18446744073709551617;x ≈ 2.358350823e+19;x = 36893488147419103233"}});
}

TEST(SolveReals, LogarithmsAndRootsCancel) {
  expect_solutions({{"3^x + 4^x = 5^x", "x = 2"},
                    {"1.05^x * 1.02^x = 1.071", "x = 1"},
                    {"ln(x) + ln(x + 1) = ln(6)", "x = 2"},
                    {"sqrt(x + 5) - sqrt(x) < 1", "x in (4, inf)"},
                    {"sqrt(x^2 + 9) - x < 1", "x in (4, inf)"},
                    {"x * tan(x) = sqrt(4 - x^2)", "x ≈ -1.029866529;x ≈ 1.029866529"},
                    {"ceil(min(sqrt(x) + x, 3)) > x", "x in (0, 3)"}});
  expect_solutions({{"sin(x) + cos(x) = sqrt(2)", "x ≈ 0.7853981634"}}, {.min = 0, .max = 6});
}

TEST(SolveReals, PolesJumpsAndEdgesAreNoSolutions) {
  expect_solutions({{"1 / ln(x) = 0", "no solution"},
                    {"if(x < 1, -exp(x), exp(x)) = 0", "no solution"},
                    {"x * ln(x) = 0", "x = 1"},
                    {"(exp(x) - 1) / x = 1", "no solution"},
                    {"normsdist(x) = 1", "no solution"},
                    {"x^(1/3) = -2", "no solution"},
                    {"0^x = 0", "x in (0, inf)"},
                    {"atan(x) < 2", "x in (-inf, inf)"},
                    {"if(x > 0, 1/0, 2) = 2", "x in (-inf, 0]"},
                    {"if(false, x, 1) = 1", "x in (-inf, inf)"},
                    {"if(x > 0, sqrt(x), sqrt(-x)) = 2", "x = -4;x = 4"},
                    {"and(x > 0, 1/x > 2) = true", "x in (0, 0.5)"}});
}

TEST(SolveReals, EverydayGoalsAreSettledOutToInfinity) {
  expect_solutions({{"5000*1.07^x - 9000*1.04^x = 100", "x ≈ 20.84121266"},
                    {"667.38/x * (1 - exp(-0.146843*x)) = 40", "x ≈ 14.78020859"},
                    {"1/sqrt(x) = -2*log10(0.000045/0.296 + 2.51/(160000*sqrt(x)))", "x ≈ 0.01952885366"},
                    {"0.36*acos((0.6-x)/0.6) - (0.6-x)*sqrt(1.2*x - x^2) >= 0", "x in [0, 1.2]"},
                    {"nper(x, -2000, 300000) = 360", "x ≈ 0.005850253377"},
                    {"pmt(0.065/12, x, 300000) = -2000", "x ≈ 309.8780378"},
                    {"x^5 = exp(x)", "x ≈ 1.295855509;x ≈ 12.71320679"},
                    {"normsdist(x) = 0.975", "x ≈ 1.959963985"},
                    {"1000 * (1 + x/365)^10950 + 0*x = 5000", "x ≈ -730.0536519;x ≈ 0.05365187321"}});
  expect_solutions({{"2*x*sin(5/x) = 8", "x ≈ 4.420465538"}}, {.min = 2});
}

TEST(SolveReals, WhatRepeatsNeedsBounds) {
  expect_solutions({{"sin(x) = 1", "x ≈ 1.570796327;x ≈ 7.853981634"},
                    {"tan(radians(36 * x)) = 1", "x = 1.25;x = 6.25"},
                    {"mod(x, 4) = 1", "x = 1;x = 5;x = 9"},
                    {"(-1)^x = -1 + 0 * ln(4 - x)", "x = 1;x = 3"}},
                   {.min = 0, .max = 10});
  expect_solutions({{"sin(x) = 2", "no solution"},
                    {"cos(x) = x", "x ≈ 0.7390851332"},
                    {"x - floor(x) = 2", "no solution"}});
  EXPECT_EQ(solutions_of("sin(x) > 0\n0 < x < 7\ny: cos(x)", "y = 0"), "x ≈ 1.57079632679490");
  for (const std::string goal : {"sin(x) = 0", "mod(x, 3) = 1", "x * cos(x) = 1"}) {
    const Outcome outcome = run("sagui solve - '" + goal + "' --for x --min 0", "z: 0");
    EXPECT_TRUE(outcome.status == 2 && contains(outcome.err, "--max")) << goal;
  }
}

TEST(SolveReals, WhatIsUndecidedIsReportedAfterWhatIsProved) {
  // It touches zero where x = exp(-x), which no enclosure can show.
  const Outcome tangent =
      run("sagui solve - '(x - 3) * (exp(x - exp(-x)) - 1 - x + exp(-x)) = 0' --for x --json", "z: 0");
  EXPECT_EQ(tangent.status, 2);
  EXPECT_PRED2(contains, tangent.out,
               R"("solutions": [{"exact": "3", "decimal": "3"}], "undecided": [{"from")");
  EXPECT_PRED2(contains, tangent.err, "undecided: x near 0.567143,");
  const Outcome far = run("sagui solve - 'x - round(x / 30) = 1e40' --for x", "z: 0");
  EXPECT_EQ(far.status, 1);
  EXPECT_PRED2(contains, far.err, "note: undecided beyond 1e30");
}

TEST(SolveReals, ARowMayChooseTheBranchWithoutTheUnknown) {
  const CompiledGoal goal =
      Model{"big: k > 1\ny: if(big, exp(x), 1) + if(k > 1, 0, 0)"}.compile_goal("y = 1", "x", {"k"});
  EXPECT_EQ(to_text(goal.ask(std::array<Number, 1>{2})), "x = 0\n");
  EXPECT_EQ(to_text(goal.ask(std::array<Number, 1>{0})), "x in (-inf, inf)\n");
}

}  // namespace
}  // namespace sagui::test
