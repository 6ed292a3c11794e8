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

  const bool integers = options.integer || division == Division::truncating;
  if (options.min) set = set & solve::compared_with(Relation::at_least, *options.min);
  if (options.max) set = set & solve::compared_with(Relation::at_most, *options.max);
  if (integers) set = solve::integers_of(set);

  const formula::NodeId id = plan.nodes[plan.steps.front().result];
  const std::string_view unknown = plan.graph->name(id);
  if (options.working) {
    text::Output out{options.working};
    render::write_constants(out, *plan.graph, division, goal, id);
    working.write(out);
    const bool bounded = options.min || options.max;
    if (integers || bounded) {
      out << "  keeping only " << (integers ? "integers" : "values")
          << (bounded ? " within the bounds, " : ", ") << unknown << ' ' << render::describe(set) << '\n';
    }
    out.flush();
  }
  return {std::string{unknown}, solve::intervals_of(set), integers};
}

}  // namespace sagui::model
