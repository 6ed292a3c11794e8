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
  if (const auto* const start = std::ranges::find(needed.nodes, marked); start != needed.nodes.end()) {
    std::vector<std::uint8_t> follows(needed.nodes.size());  // by slot, which is read in order
    follows[static_cast<std::size_t>(start - needed.nodes.begin())] = 1;
    outline.on_path[marked] = true;
    for (const program::Step& step : needed.steps()) {
      if (operand_count(step.op) == 0 || (follows[step.left] | follows[step.right]) == 0) continue;
      follows[step.result] = 1;
      outline.on_path[needed.nodes[step.result]] = true;
    }
  }
  outline.names.reserve(needed.nodes.size());
  for (program::Slot slot = 0; slot < needed.nodes.size(); ++slot) {
    __builtin_prefetch(&graph[needed.nodes[std::min<std::size_t>(slot + 64, needed.nodes.size() - 1)]]);
    const bool closes_cycle = needed.values[slot].fault() != nullptr;
    if (!closes_cycle && graph[needed.nodes[slot]].has_name()) outline.names.push_back(needed.nodes[slot]);
  }
  if (needed.first_step != 0) std::ranges::reverse(outline.names);
  return outline;
}

}  // namespace sagui::render
