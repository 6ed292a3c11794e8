// Steps and optima, against trying every step, and the notes beside an answer.
#include <gtest/gtest.h>

#include <random>

#include "support/formulas.hpp"
#include "support/random_formulas.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

/// The sum of two random formulas, so that roundings lie on several paths.
struct TwoPaths {
  explicit TwoPaths(std::mt19937& random)
      : one{random, RandomFormulas::Shape::one_path},
        other{random, random() % 2 == 0 ? RandomFormulas::Shape::shared : RandomFormulas::Shape::one_path},
        step{mpq_class{1} / static_cast<long>(1 + random() % 12)} {}

  [[nodiscard]] std::string text() const {
    std::string renamed = other.text();
    for (std::size_t at = 0; at + 1 < renamed.size(); ++at) {
      if (renamed[at] == 'y') renamed[at] = 'z';
      if (renamed[at] == 'f' && renamed[at + 1] <= '9') renamed[at] = 'g';
    }
    return one.text() + renamed + "total: y + z\n";
  }

  /// Each step from -10 to 10 at which it has a value.
  [[nodiscard]] std::vector<std::pair<mpq_class, mpq_class>> table() const {
    std::vector<std::pair<mpq_class, mpq_class>> rows;
    for (mpq_class x = -10; x <= 10; x += step) {
      const auto y = one.at(x, false);
      const auto z = other.at(x, false);
      if (y && z) rows.emplace_back(x, *y + *z);
    }
    return rows;
  }

  [[nodiscard]] SolveOptions options() const { return {.min = -10, .max = 10, .step = to_number(step)}; }

  RandomFormulas one;
  RandomFormulas other;
  mpq_class step;
};

std::vector<mpq_class> steps_of(const Solutions& solutions) {
  std::vector<mpq_class> steps;
  for (const Interval& piece : solutions.pieces) {
    EXPECT_TRUE(steps.empty() || to_mpq(*piece.from->rational() - *solutions.step) > steps.back())
        << "neighbours are merged";
    for (Number x = *piece.from->rational(); x <= *piece.to->rational(); x = x + *solutions.step)
      steps.push_back(to_mpq(x));
  }
  return steps;
}

TEST(StepProperty, AnAnswerEqualsTryingEveryStep) {
  std::mt19937 random{1};
  std::size_t found = 0;
  for (int round = 0; round < 300; ++round) {
    const TwoPaths file{random};
    const auto table = file.table();
    const mpq_class target = table.empty() ? 0 : table[random() % table.size()].second;
    const bool is_equation = round % 2 == 0;
    std::vector<mpq_class> expected;
    for (const auto& [x, value] : table) {
      if (is_equation ? value == target : value < target) expected.push_back(x);
    }
    const std::string goal = (is_equation ? "total = " : "total < ") + target.get_str();
    ASSERT_TRUE(steps_of(Model{file.text()}.solve(goal, "x", file.options())) == expected)
        << file.text() << goal << " by " << file.step;
    found += expected.size();
  }
  EXPECT_GT(found, 3000U);
}

TEST(StepProperty, AnOptimumEqualsTryingEveryStep) {
  std::mt19937 random{2};
  for (int round = 0; round < 300; ++round) {
    const TwoPaths file{random};
    const int sign = round % 2 == 0 ? 1 : -1;
    std::optional<mpq_class> best;
    std::vector<mpq_class> expected;
    for (const auto& [x, value] : file.table()) {
      if (!best || sign * value > sign * *best)
        std::tie(best, expected) = std::pair{value, std::vector<mpq_class>{}};
      if (value == *best) expected.push_back(x);
    }
    SolveOptions options = file.options();
    (sign > 0 ? options.maximize : options.minimize) = "total";
    const Solutions solutions = Model{file.text()}.solve("", "x", options);
    ASSERT_TRUE(steps_of(solutions) == expected) << file.text() << sign << " by " << file.step;
    ASSERT_TRUE(best ? to_mpq(*solutions.optimum->rational()) == *best : !solutions.optimum);

    // With no step, nothing on the grid beats it.
    options.step.reset();
    try {
      const std::optional<Real> free =
          Model{file.text(), {.context = {.max_work = 300'000'000}}}.solve("", "x", options).optimum;
      ASSERT_TRUE(!free || !best || (sign > 0 ? *free >= to_number(*best) : *free <= to_number(*best)))
          << file.text() << sign;
    } catch (const LimitError&) {  // too many pieces
    }
  }
}

std::string answer(const std::string& arguments, const std::string& file = "") {
  const Outcome outcome = run("sagui solve " + arguments, file);
  return outcome.out + outcome.err + std::to_string(outcome.status);
}

TEST(Optimum, IsGlobalAndListsEveryPlace) {
  EXPECT_EQ(answer("--minimize 'x^4 - 4*x^2' --digits 4"), "x ≈ -1.414\nx ≈ 1.414\nx^4 - 4*x^2 = -4\n0");
  EXPECT_EQ(answer("--maximize 'x * exp(-x)' --digits 4"), "x = 1\nx * exp(-x) ≈ 0.3679\n0");
  EXPECT_EQ(answer("--maximize 'min(exp(x), 5 - x)' --digits 4"), "x ≈ 1.307\nmin(exp(x), 5 - x) ≈ 3.693\n0");
  EXPECT_EQ(answer("--maximize 'min(x, 3)'"), "x in [3, inf)\nmin(x, 3) = 3\n0");
  EXPECT_EQ(answer("'x^2 <= 4' --maximize x"), "x = 2\nx = 2\n0");
  EXPECT_EQ(answer("--maximize 'round(x * (10 - x), 1) - x / 1000' --step 0.01"),
            "x = 4.78\nround(x * (10 - x), 1) - x / 1000 = 24.99522\n0");
}

TEST(Optimum, ThatIsNeverReachedSaysWhy) {
  EXPECT_PRED2(contains, answer("--maximize 'if(x < 3, x, 0)'"), "keeps rising as x nears 3 from below\n1");
  EXPECT_PRED2(contains, answer("--minimize 'exp(x)'"), "keeps falling as x falls without bound\n1");
  EXPECT_PRED2(contains, answer("--maximize '1 / x' --min 0 --max 1"), "nears 0 from above\n1");
  EXPECT_EQ(answer("--maximize 'if(x < 3, x, 0)' --integer"), "x = 2\nif(x < 3, x, 0) = 2\n0");
}

TEST(Optimum, IsNeitherClaimedNorDeniedWithoutProof) {
  EXPECT_PRED2(contains, answer("--maximize 'if(x < 0, 1 + x, 5 * sin(x))'"), "upper bound");
  EXPECT_PRED2(contains, answer("--maximize '1 / x'"), "nears 0 from above\n1");
  EXPECT_TRUE(answer("--maximize x 'x - round(x / 30) <= 1e31'").ends_with("\n2"));
}

TEST(Optimum, OfAPriceNeedsNoBounds) {
  EXPECT_PRED2(contains, answer("--maximize 'p * (1000 - 8 * p) - round(p * 0.029, 2)' --step 0.01"),
               "= 31248.19\n0");
  EXPECT_EQ(answer("'(p - 2 - round(p * 5%, 2)) / p >= 30%' --min 0 --step 0.01"),
            "p in [3.08, inf) (step 0.01)\n0");
}

TEST(Notes, SayWhatIsEasyToMiss) {
  EXPECT_PRED2(contains, answer("- 'y = 4' --for x", "y: x * x\nx: 3"),
               "nearest to the file's own x = 3 is x = 2");
  EXPECT_PRED2(
      contains,
      answer("- 'y = 4' --for x --min 0", "y: x * x\nx: 3\nodd: y = 9\nbig: x > 9\nz: if(big, 1, 2)"),
      "x = 2 breaks 'odd', which has a name and so is not a condition\n0");
  EXPECT_PRED2(
      contains,
      answer("- 'p = 50' --for yearly --min 0", "i: (1 + yearly)^(1/12) - 1\np: 600 * i / (1 - (1 + i)^-12)"),
      "yearly = 0 would meet the goal");
  EXPECT_PRED2(contains, answer("'x + round(x / 2, 2) = 1.51' --step 0.01"), "the steps 1 and 1.01");
}

TEST(Nearest, PicksAPointAnIntervalOrATie) {
  EXPECT_EQ(answer("- 'x^2 >= 4' --for x --nearest", "x: -1"), "x in (-inf, -2]\n0");
  EXPECT_EQ(answer("- 'x^2 = 4' --for x --nearest", "x: 0"), "x = -2\nx = 2\n0");
  EXPECT_PRED2(contains, answer("'x^2 = 4' --nearest"), "no value of its own");
}

TEST(LoneArgument, IsAFileIfOneExists) {
  EXPECT_EQ(run("echo 'a: 1' >1+1; sagui eval 1+1; sagui eval 1+2; sagui eval 'k * 2' --set k=4").out,
            "a = 1\n3\n8\n");
  EXPECT_PRED2(contains, run("sagui eval lacking.txt").err, "cannot open 'lacking.txt'");
  EXPECT_PRED2(contains, run("sagui solve data/model").err, "cannot open 'data/model'");
  EXPECT_PRED2(contains, answer("'a * x = 2'"), "'a' and 'x' are both undefined");
}

TEST(Places, KeepEndsApartAndMarkWhatIsRounded) {
  EXPECT_EQ(answer("'1.001 <= x' --max 1.002 --places 1"), "x in [1.001, 1.002]\n0");
  EXPECT_EQ(answer("'3 * x = -0.001' --places 2"), "x ≈ 0.00\n0");
  EXPECT_EQ(answer("'x >= 0.07' --max 0.08 --step 0.5% --percent --decimal point"),
            "x in [7%, 8%] (step 0.5%)\n0");
}

TEST(Plot, HasGapsMarksAndOnlyText) {
  const std::string svg =
      run("sagui solve '1 / (x - 1) < x' --min -4 --max 4 --plot p.svg >/dev/null && cat p.svg").out;
  EXPECT_PRED2(contains, svg, "<title>1 / (x - 1) &lt; x</title>");
  EXPECT_PRED2(contains, svg, "<title>≈ 1.61803</title>");
  const std::string curve =
      svg.substr(svg.rfind("clip-path"), svg.find('\n', svg.rfind("clip-path")) - svg.rfind("clip-path"));
  EXPECT_EQ(std::ranges::count(curve, 'M'), 2);
  EXPECT_EQ(run("echo old >p.svg; sagui solve 'x = 1 / 0' --plot p.svg; cat p.svg; ls").out, "old\np.svg\n");
}

}  // namespace
}  // namespace sagui::test
