#include "render/outline.hpp"

#include <algorithm>

#include "formula/plan.hpp"

namespace sagui::render {

using formula::NodeId;

Outline make_outline(const formula::Graph& graph, std::span<const NodeId> targets, NodeId marked,
                     bool ignore_definition) {
  // Nobody reads a large file's formulas one by one, so they may come in whichever order is quickest.
  const auto make =
      graph.size() < formula::large_graph_nodes ? formula::make_depth_first_plan : formula::make_plan;
  const formula::Plan plan = make(graph, targets, ignore_definition ? marked : formula::no_node);
  Outline outline{.on_path = std::vector<bool>(graph.size())};
  if (marked != formula::no_node && std::ranges::find(plan.nodes, marked) != plan.nodes.end()) {
    outline.on_path[marked] = true;
    const auto on_path = [&](formula::Slot slot) { return outline.on_path[plan.nodes[slot]]; };
    for (const formula::Step& step : plan.steps) {
      if (operand_count(step.op) > 0 && (on_path(step.left) || on_path(step.right)))
        on_path(step.result) = true;
    }
  }
  std::ranges::copy_if(plan.nodes, std::back_inserter(outline.names),
                       [&graph](NodeId id) { return graph[id].has_name(); });
  if (plan.top_down) std::ranges::reverse(outline.names);
  return outline;
}

}  // namespace sagui::render
