#include <gtest/gtest.h>

#include "formula/operations.hpp"
#include "formula/read.hpp"
#include "number/real.hpp"
#include "program/fold.hpp"
#include "solve/solve.hpp"
#include "support/formulas.hpp"
#include "support/random_formulas.hpp"

namespace sagui::test {
namespace {

using Shape = RandomFormulas::Shape;

struct RandomGoal {
  /// Often at a value that the formulas take, so that equations have solutions.
  RandomGoal(std::mt19937& random, const RandomFormulas& file, bool truncate)
      : relation{std::array{"=", "=", "<", "<=", ">", ">="}[random() % 6]},
        bound{file.at(small_rational(random), truncate).value_or(1) +
              (random() % 3 == 0 ? small_rational(random) : 0)} {}

  [[nodiscard]] std::string text() const {
    return "y " + relation + ' ' + bound.get_num().get_str() + " * " + bound.get_den().get_str() + "^-1";
  }

  [[nodiscard]] bool met_by(const std::optional<mpq_class>& value) const {
    return value && relation.contains(*value < bound ? '<' : *value > bound ? '>' : '=');
  }

  std::string relation;
  mpq_class bound;
};

bool holds(const Solutions& solutions, const Number& number) {
  const Real value{number};
  return (number.is_integer() || !solutions.integers) &&
         std::ranges::any_of(solutions.pieces, [&](const Interval& piece) {
           return (!piece.from || *piece.from < value || (piece.from_included && *piece.from == value)) &&
                  (!piece.to || value < *piece.to || (piece.to_included && *piece.to == value));
         });
}

/// A grid, and every end of the answer with its close neighbours.
std::vector<Number> probes(const Solutions& solutions) {
  std::vector<Number> points;
  for (int twelfths = -84; twelfths <= 84; twelfths += twelfths % 4 == 0 ? 3 : 1)
    points.push_back(Number{twelfths} / 12);
  const Number step = solutions.integers ? 1 : Number::parse("1e-20");
  for (const Interval& piece : solutions.pieces) {
    for (const std::optional<Real>& end : {piece.from, piece.to}) {
      if (!end) continue;
      const Number near = end->rational() != nullptr ? *end->rational() : number::enclose(*end, 126).low();
      points.insert(points.end(), {near - step, near, near + step});
    }
  }
  return points;
}

void check_membership(Shape shape, bool truncate, unsigned seed) {
  std::mt19937 random{seed};
  int inside = 0;
  for (int round = 0; round < 600; ++round) {
    const RandomFormulas file{random, shape};
    const RandomGoal goal{random, file, truncate};
    const Solutions solutions = Model{file.text(), {.truncate = truncate}}.solve(goal.text(), "x");
    for (const Number& x : probes(solutions)) {
      const bool met = goal.met_by(file.at(to_mpq(x), truncate)) && (x.is_integer() || !truncate);
      ASSERT_EQ(holds(solutions, x), met) << file.text() << goal.text() << " at " << x.to_string() << '\n'
                                          << to_text(solutions);
      inside += met ? 1 : 0;
    }
    for (std::size_t next = 1; next < solutions.pieces.size(); ++next) {
      const Interval &low = solutions.pieces[next - 1], &high = solutions.pieces[next];
      ASSERT_TRUE(*low.to < *high.from || (*low.to == *high.from && !low.to_included && !high.from_included));
    }
  }
  EXPECT_GT(inside, 1000);
}

TEST(SolveProperty, ARationalIsInTheAnswerExactlyWhenItMeetsTheGoal) {
  check_membership(Shape::shared, false, 1);
}

TEST(SolveProperty, SoItIsThroughRoundings) { check_membership(Shape::one_path, false, 2); }

TEST(SolveProperty, SoItIsWithTruncatingDivision) { check_membership(Shape::one_path, true, 3); }

TEST(SolveProperty, TheTwoMethodsAgree) {
  std::mt19937 random{4};
  int undone_directly = 0;
  for (int round = 0; round < 1500; ++round) {
    const RandomFormulas file{random, Shape::one_path};
    formula::Source source;
    source.add("file", file.text());
    const formula::Graph formulas = formula::read_file(std::move(source));
    const std::string goal_text = RandomGoal{random, file, false}.text();
    const formula::Expression typed = formula::read_expression(formulas, "goal", goal_text);
    const formula::Graph& graph = typed.graph;
    const formula::Goal goal = formula::goal_of(typed);
    const program::Program sides = program::compile(graph, std::array{goal.left, goal.right},
                                                    std::array{graph.find("x")}, program::Division::exact);

    const auto answer = [&](const solve::Options& options) {
      return to_text(Solutions{"x", algebra::intervals_of(
                                        solve::solve(sides, relation_of(goal.comparison), options).found)},
                     {.digits = 30});
    };
    ASSERT_EQ(
        answer(
            {.watch = [&](const solve::Move& move) { undone_directly += move.function == nullptr ? 1 : 0; }}),
        answer({.watch = [](const solve::Move& move) { ASSERT_NE(move.function, nullptr); },
                .prefer_functions = true}))
        << file.text() << goal_text;
  }
  EXPECT_GT(undone_directly, 3000);
}

}  // namespace
}  // namespace sagui::test
