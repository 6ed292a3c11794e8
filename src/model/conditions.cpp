#include "model/conditions.hpp"

#include "formula/name_errors.hpp"

namespace sagui::model {

using namespace program;

Comparisons compile_conditions(const Graph& graph, std::span<const NodeId> inputs, Division division) {
  if (graph.conditions().empty()) return {};
  std::vector<NodeId> sides;
  for (const NodeId condition : graph.conditions()) {
    for (const NodeId side : {graph[condition].left, graph[condition].right}) {
      const bool is_undefined = graph[side].op == Op::missing && !std::ranges::contains(inputs, side);
      if (is_undefined) throw undefined_name(graph, condition, side);
      sides.push_back(side);
    }
  }
  Program scheduled = schedule_depth_first(graph, sides, inputs, division);
  std::vector<bool> bears(scheduled.nodes.size());
  if (scheduled.inputs.back() != no_slot) bears[scheduled.inputs.back()] = true;
  for (const Step& step : scheduled.steps()) {
    bears[step.result] =
        step.op == Op::missing || (operand_count(step.op) > 0 && (bears[step.left] || bears[step.right]));
  }
  Comparisons kept{};
  sides.clear();
  for (std::size_t index = 0; const NodeId condition : graph.conditions()) {
    if (bears[scheduled.outputs[index]] || bears[scheduled.outputs[index + 1]]) {
      kept.goals.push_back(graph.goal_of(condition));
      sides.insert(sides.end(), {graph[condition].left, graph[condition].right});
    }
    index += 2;
  }
  kept.sides = without_repeats(compile(graph, sides, inputs, division));
  raise_first_fault(kept.sides.values, kept.sides.outputs);
  return kept;
}

}  // namespace sagui::model
