#include "model/goal_seek.hpp"

#include "formula/operations.hpp"
#include "render/expression.hpp"
#include "render/steps_down.hpp"
#include "render/values_up.hpp"
#include "solve/solve.hpp"
#include "text/format.hpp"

namespace sagui::model {
namespace {

using algebra::RealSet;
using algebra::Relation;
using program::Program;

/// The sides as functions of the unknown alone. `bound` keeps them if they had to be made.
const Program& for_row(const Program& sides, std::span<const Number> row, std::optional<Program>& bound) {
  const Program& program = row.empty() ? sides : bound.emplace(program::bind(sides, row));
  program::raise_first_fault(program.values, program.outputs);
  return program;
}

}  // namespace

Solutions seek(const Comparisons& goal, const Comparisons& conditions, std::span<const Number> row,
               program::Division division, const SolveOptions& options) {
  std::optional<Program> bound;
  const Program& sides = for_row(goal.sides, row, bound);
  const formula::Graph& graph = *sides.graph;
  const formula::NodeId id = sides.nodes[sides.inputs[0]];
  const std::string_view unknown = graph.name(id);

  render::StepsDown steps{sides, goal.goals[0]};
  solve::Options watching;
  if (options.working) watching.watch = [&steps](const solve::Move& move) { steps.see(move); };
  RealSet set = solve::solve(sides, relation_of(goal.goals[0].comparison), watching);

  std::string narrowing;
  const auto narrowed = [&](const auto& kept) {
    if (!options.working) return;
    narrowing +=
        text::format("  keeping only {}, {} {}\n", kept(), unknown, render::describe(set, graph.decimal()));
  };
  std::optional<Program> bound_conditions;
  const Program& all = conditions.goals.empty() ? sides : for_row(conditions.sides, row, bound_conditions);
  for (std::size_t index = 0; const formula::Goal& condition : conditions.goals) {
    const Program its_sides = slice(all, std::span{all.outputs}.subspan(2 * index++, 2), all.inputs);
    set = set & solve::solve(its_sides, relation_of(condition.comparison));
    narrowed([&] { return "values where " + render::label(graph, condition); });
  }
  const bool integers = options.integer || division == program::Division::truncating;
  const bool bounded = options.min || options.max;
  if (options.min) set = set & algebra::compared_with(Relation::at_least, *options.min);
  if (options.max) set = set & algebra::compared_with(Relation::at_most, *options.max);
  if (integers) set = algebra::integers_of(set);
  if (integers || bounded) {
    narrowed([&] {
      return text::format("{}{}", integers ? "integers" : "values", bounded ? " within the bounds" : "");
    });
  }

  if (options.working) {
    text::Output out{options.working};
    if (row.empty()) render::write_constants(out, graph, division, goal.goals[0], id);
    steps.write(out);
    out << narrowing;
    out.flush();
  }
  return {std::string{unknown}, algebra::intervals_of(set), integers};
}

}  // namespace sagui::model
