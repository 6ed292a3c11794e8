#include "model/goal_seek.hpp"

#include "render/steps_down.hpp"
#include "render/values_up.hpp"
#include "solve/solve.hpp"

namespace sagui::model {

using formula::Division;
using formula::Relation;

Solutions seek(const formula::Plan& plan, const formula::Goal& goal, Division division,
               const SolveOptions& options) {
  render::StepsDown working{plan, goal};
  solve::Options watching;
  if (options.working) watching.watch = [&working](const solve::Move& move) { working.see(move); };
  solve::RealSet set = solve::solve(plan, goal.relation, watching);

  const formula::NodeId id = plan.nodes[plan.steps.front().result];
  for (const formula::NodeId condition : plan.graph->conditions()) {
    const formula::Goal other = plan.graph->goal_of(condition);
    formula::Plan sides = formula::make_plan(*plan.graph, std::array{other.left, other.right}, id);
    formula::evaluate(sides, division);
    if (!sides.steps.empty()) set = set & solve::solve(sides, other.relation);
  }

  const bool integers = options.integer || division == Division::truncating;
  if (options.min) set = set & solve::compared_with(Relation::at_least, *options.min);
  if (options.max) set = set & solve::compared_with(Relation::at_most, *options.max);
  if (integers) set = solve::integers_of(set);

  const std::string_view unknown = plan.graph->name(id);
  if (options.working) {
    text::Output out{options.working};
    render::write_constants(out, *plan.graph, division, goal, id);
    working.write(out);
    const bool bounded = options.min || options.max;
    if (integers || bounded) {
      out << "  keeping only " << (integers ? "integers" : "values")
          << (bounded ? " within the bounds, " : ", ") << unknown << ' '
          << render::describe(set, plan.graph->decimal()) << '\n';
    }
    out.flush();
  }
  return {std::string{unknown}, solve::intervals_of(set), integers};
}

}  // namespace sagui::model
