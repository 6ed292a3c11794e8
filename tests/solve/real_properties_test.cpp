#include <gtest/gtest.h>

#include <cmath>

#include "support/formulas.hpp"
#include "support/random_reals.hpp"

namespace sagui::test {
namespace {

TEST(RealProperty, EveryDigitAgreesWithPowerSeries) {
  std::mt19937 random{1};
  int compared = 0;
  for (int round = 0; round < 400; ++round) {
    const RandomReal formula{random, 4};
    const mpq_class x = mpq_class{static_cast<long>(random() % 400) - 100} / 97;
    const std::optional<mpf_class> expected = formula.precisely_at(x);
    if (!expected || abs(*expected) < 1e-30) continue;
    const Real value = Model{"y: " + formula.text() + "\nx: " + x.get_str()}.real("y");
    const std::string json = to_json(value, {.digits = 60});
    const std::size_t start = json.rfind(": \"") + 3;
    const mpf_class printed{json.substr(start, json.size() - start - 2), 1500, 10};
    // Half a unit of the sixtieth digit.
    mp_exp_t exponent = 0;
    (void)expected->get_str(exponent, 10, 100);
    ASSERT_LE(abs(printed - *expected), mpf_class("5.0001e" + std::to_string(exponent - 61), 1500))
        << formula.text() << " at " << x;
    ASSERT_NEAR(value.to_double(), expected->get_d(), std::abs(expected->get_d()) * 3e-16);
    ++compared;
  }
  EXPECT_GT(compared, 150);
}

struct Span {
  double from;
  double to;
};

std::vector<Span> spans_of(const std::vector<Interval>& intervals) {
  std::vector<Span> spans;
  spans.reserve(intervals.size());
  for (const Interval& each : intervals)
    spans.push_back(
        {each.from ? each.from->to_double() : -HUGE_VAL, each.to ? each.to->to_double() : HUGE_VAL});
  return spans;
}

bool meets(const std::vector<Span>& spans, double from, double to) {
  return std::ranges::any_of(spans, [=](Span span) { return span.from <= to && span.to >= from; });
}

/// The grid avoids the simple rationals at which tests and roundings jump.
double grid_point(int index) { return (index + 0.318) / 100; }

class RandomGoals {
 public:
  RandomGoals(unsigned seed, bool has_jumps) : random_{seed}, has_jumps_{has_jumps} {}

  /// Calls `check(formula, target, found, undecided)` for each goal that is not refused, and counts the rest.
  template <class Check>
  void each(const std::string& relation, int count, const Check& check) {
    int unsettled = 0;
    for (int round = 0; round < count; ++round) {
      const RandomReal formula{random_, 3, has_jumps_};
      const int hundredths = static_cast<int>(random_() % 300) - 50;
      const std::string goal = formula.text() + relation + std::to_string(hundredths) + "/100 + 0 * x";
      SCOPED_TRACE(goal);
      const bool bounded = round % 2 == 0 || has_jumps_ || goal.contains("sin") || goal.contains("cos");
      try {
        const Solutions solutions = Model{"z: 0", {.context = {.max_work = 1'000'000'000}}}.solve(
            goal, "x", bounded ? SolveOptions{.min = -7, .max = 7} : SolveOptions{});
        check(formula, hundredths / 100.0L, spans_of(solutions.pieces), spans_of(solutions.undecided));
        unsettled += solutions.is_settled() ? 0 : 1;
      } catch (const ValueError&) {  // a constant part has no value
      } catch (const Error&) {
        ++unsettled;
      }
    }
    EXPECT_LT(unsettled, count / 20);
  }

 private:
  std::mt19937 random_;
  bool has_jumps_;
};

TEST(RealProperty, EverySolutionMeetsTheGoalAndNoSignChangeIsMissed) {
  int roots = 0;
  RandomGoals{2, false}.each(
      " = ", 400,
      [&](const RandomReal& formula, long double target, const auto& found, const auto& undecided) {
        const auto gap = [&](long double x) { return formula.at(x) - target; };
        for (const Span span : found) {
          if (span.from != span.to || std::abs(span.from) > 100) continue;
          const long double near = std::abs(span.from) * 1e-13L;
          ASSERT_FALSE(std::abs(gap(span.from)) > 1e-6 && gap(span.from - near) * gap(span.from + near) > 0)
              << span.from;
          ++roots;
        }
        for (int index = -690; index < 690; ++index) {
          long double low = grid_point(index);
          long double high = grid_point(index + 1);
          if (!(gap(low) * gap(high) < 0) || std::abs(gap(low)) < 1e-12) continue;
          for (int step = 0; step < 50; ++step)
            (gap(low) * gap((low + high) / 2) > 0 ? low : high) = (low + high) / 2;
          if (!(std::abs(gap(low)) < 1e-9 && std::abs(gap(high)) < 1e-9)) continue;  // a pole or a jump
          const auto x = static_cast<double>(low);
          ASSERT_TRUE(meets(found, x - 1e-7, x + 1e-7) || meets(undecided, x - 1e-7, x + 1e-7)) << x;
        }
      });
  EXPECT_GT(roots, 200);
}

TEST(RealProperty, AnInequalityHoldsExactlyOnItsAnswer) {
  int inside = 0;
  RandomGoals{3, true}.each(
      " > ", 400,
      [&](const RandomReal& formula, long double target, const auto& found, const auto& undecided) {
        for (int index = -690; index < 690; index += 3) {
          const double x = grid_point(index);
          const long double gap = formula.at(x) - target;
          if (std::abs(gap) < 1e-9 || std::isinf(gap) || meets(undecided, x, x)) continue;
          ASSERT_EQ(meets(found, x, x), gap > 0) << x;
          inside += gap > 0 ? 1 : 0;
        }
      });
  EXPECT_GT(inside, 20'000);
}

}  // namespace
}  // namespace sagui::test
