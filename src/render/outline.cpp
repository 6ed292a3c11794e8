#include "render/outline.hpp"

#include <algorithm>

#include "program/schedule.hpp"

namespace sagui::render {

using formula::NodeId;

Outline make_outline(const formula::Graph& graph, std::span<const NodeId> targets, NodeId marked,
                     bool ignore_definition) {
  // Nobody reads a large file's formulas one by one, so they may come in whichever order is quickest.
  const auto schedule =
      graph.size() < formula::large_graph_nodes ? program::schedule_depth_first : program::schedule;
  const program::Program needed = schedule(
      graph, targets, std::array{ignore_definition ? marked : formula::no_node}, program::Division::exact);
  Outline outline{.on_path = std::vector<bool>(graph.size())};
  if (marked != formula::no_node && std::ranges::find(needed.nodes, marked) != needed.nodes.end()) {
    outline.on_path[marked] = true;
    const auto on_path = [&](program::Slot slot) { return outline.on_path[needed.nodes[slot]]; };
    for (const program::Step& step : needed.steps()) {
      if (operand_count(step.op) > 0 && (on_path(step.left) || on_path(step.right)))
        on_path(step.result) = true;
    }
  }
  for (program::Slot slot = 0; slot < needed.nodes.size(); ++slot) {
    const bool closes_cycle = needed.values[slot].fault() != nullptr;
    if (!closes_cycle && graph[needed.nodes[slot]].has_name()) outline.names.push_back(needed.nodes[slot]);
  }
  if (needed.first_step != 0) std::ranges::reverse(outline.names);
  return outline;
}

}  // namespace sagui::render
