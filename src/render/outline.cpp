#include "render/outline.hpp"

#include <algorithm>
#include <unordered_set>

#include "formula/plan.hpp"

namespace sagui::render {

using formula::NodeId;

Outline make_outline(const formula::Graph& graph, std::span<const NodeId> targets, NodeId marked,
                     bool ignore_definition) {
  const formula::Plan plan =
      formula::make_depth_first_plan(graph, targets, ignore_definition ? marked : formula::no_node);
  Outline outline{.on_path = std::vector<bool>(graph.size())};
  for (const NodeId id : plan.nodes) {
    const formula::Node& node = graph[id];
    if (node.has_name()) outline.names.push_back(id);
    outline.on_path[id] = id == marked || (operand_count(node.op) > 0 && outline.on_path[node.left]) ||
                          (is_binary(node.op) && outline.on_path[node.right]);
  }
  return outline;
}

std::vector<NodeId> names_used_by(const formula::Graph& graph, NodeId id) {
  std::vector<NodeId> used;
  std::vector<NodeId> pending;
  const auto open = [&](const formula::Node& node) {
    if (is_binary(node.op)) pending.push_back(node.right);
    if (operand_count(node.op) > 0) pending.push_back(node.left);
  };
  for (open(graph[id]); !pending.empty();) {
    const NodeId next = pending.back();
    pending.pop_back();
    graph[next].has_name() ? used.push_back(next) : open(graph[next]);
  }
  if (used.size() == 2 && used[0] == used[1]) used.pop_back();
  if (used.size() > 2) {
    std::unordered_set<NodeId> seen;
    std::erase_if(used, [&seen](NodeId name) { return !seen.insert(name).second; });
  }
  return used;
}

}  // namespace sagui::render
