#include "model/goal_seek.hpp"

#include "formula/operations.hpp"
#include "render/expression.hpp"
#include "render/steps_down.hpp"
#include "render/values_up.hpp"
#include "solve/solve.hpp"
#include "text/format.hpp"

namespace sagui::model {
namespace {

using algebra::Answer;
using algebra::RealSet;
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

  const bool integers = options.integer || division == program::Division::truncating;
  const RealSet bounds = algebra::set_of({options.min, options.max, true, true});
  solve::Options so_far{.allowed = bounds, .step = integers ? std::optional<Number>{1} : std::nullopt};

  // A goal or a condition that repeats is solved only where the others leave room.
  std::optional<Program> bound_conditions;
  const Program& all = conditions.goals.empty() ? sides : for_row(conditions.sides, row, bound_conditions);
  std::vector<std::optional<Answer>> met(conditions.goals.size());
  const auto solve_conditions = [&](bool repeating) {
    for (std::size_t index = 0; index < met.size(); ++index) {
      if (met[index]) continue;
      const Program its_sides = slice(all, std::span{all.outputs}.subspan(2 * index, 2), all.inputs);
      if (!repeating && solve::may_repeat(its_sides)) continue;
      met[index] = solve::solve(its_sides, relation_of(conditions.goals[index].comparison), so_far);
      so_far.allowed = so_far.allowed & (met[index]->found | met[index]->undecided);
    }
  };
  solve_conditions(false);
  render::StepsDown steps{sides, goal.goals[0]};
  if (options.working) so_far.watch = [&steps](const solve::Move& move) { steps.see(move); };
  auto [set, undecided] = solve::solve(sides, relation_of(goal.goals[0].comparison), so_far);
  so_far.watch = {};
  if (!met.empty() || !algebra::is_empty(undecided)) so_far.allowed = so_far.allowed & (set | undecided);
  solve_conditions(true);

  std::string narrowing;
  const auto narrow = [&, &set = set](const RealSet& kept, const auto& which) {
    set = kept;
    if (options.working)
      narrowing += text::format("  keeping only {}, {} {}\n", which(), unknown,
                                render::describe(set, graph.decimal()));
  };
  for (std::size_t index = 0; index < met.size(); ++index) {
    narrow(set & met[index]->found,
           [&] { return "values where " + render::label(graph, conditions.goals[index]); });
    undecided = undecided | met[index]->undecided;
  }
  const bool bounded = options.min || options.max;
  if (integers || bounded) {
    narrow(integers ? algebra::integers_of(set & bounds) : set & bounds, [&] {
      return text::format("{}{}", integers ? "integers" : "values", bounded ? " within the bounds" : "");
    });
  }
  if (!algebra::is_empty(undecided)) undecided = undecided & so_far.allowed;
  if (integers) undecided = algebra::integers_of(undecided);

  if (options.working) {
    text::Output out{options.working};
    if (row.empty()) render::write_constants(out, graph, division, goal.goals[0], id);
    steps.write(out);
    out << narrowing;
    out.flush();
  }
  return {std::string{unknown}, algebra::intervals_of(set), integers, algebra::intervals_of(undecided)};
}

}  // namespace sagui::model
