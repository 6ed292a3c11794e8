// The nodes that a question needs, as a flat list of steps in which each comes after its operands.
#pragma once

#include <span>
#include <vector>

#include "formula/graph.hpp"
#include "sagui/number.hpp"

namespace sagui::formula {

/// Each needed node has a slot for its value. Slots are numbered in the order of use, not of the file, so
/// that evaluating reads memory in order.
using Slot = std::uint32_t;

struct Step {
  Slot result;
  Slot left;  ///< An operand that the operation lacks is some valid slot.
  Slot right;
  Op op;
  /// Which operands depend on the unknown. The evaluator fills these in.
  bool left_varies = false;
  bool right_varies = false;
};

struct Plan {
  const Graph* graph;
  machine::Array<NodeId> nodes;   ///< By slot.
  machine::Array<Number> values;  ///< By slot. A small number needs no step: it is here from the start.
  std::vector<Slot> targets;
  std::vector<bool> target_varies;  ///< The evaluator fills this in.
  std::span<Step> steps;
  machine::Array<Step> step_storage;
  bool top_down = false;  ///< Whether operands have later slots than their results, or earlier ones.

  [[nodiscard]] Location locate(const Step& step) const { return graph->locate(nodes[step.result]); }
};

/// Plans the targets' values, with the definition of `unknown` ignored. Linear in what they need, and not
/// recursive. Throws a CycleError.
Plan make_plan(const Graph& graph, std::span<const NodeId> targets, NodeId unknown = no_node);

/// The same, slower, with the steps in the order in which a person would take them: each branch finished
/// before the next is begun.
Plan make_depth_first_plan(const Graph& graph, std::span<const NodeId> targets, NodeId unknown = no_node);

}  // namespace sagui::formula
