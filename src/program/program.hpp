// What a question needs of a graph, as a flat list of steps in which each comes after its operands.
// Once made, a Program is never changed: each evaluation has a frame of its own, with a value for every slot.
#pragma once

#include <span>
#include <vector>

#include "formula/graph.hpp"
#include "program/value.hpp"

namespace sagui::program {

using formula::Graph;
using formula::NodeId;
using formula::Op;

/// Slots are numbered in the order of use, not of the file, so that evaluating reads memory in order.
using Slot = std::uint32_t;
constexpr Slot no_slot = std::numeric_limits<Slot>::max();

enum class Division { exact, truncating };

struct Step {
  Slot result;
  Slot left;
  Slot right;  ///< With one operand, the same as `left`. With none, both are some valid slot.
  Op op;
};

struct Program {
  const Graph* graph;
  machine::Array<NodeId> nodes;  ///< By slot.
  /// By slot. Once the program is folded, a step's result varies, and its index is that of the step.
  machine::Array<Value> values;
  std::vector<Slot> inputs;  ///< no_slot for one that is not needed.
  std::vector<Slot> outputs;
  machine::Array<Step> step_storage;
  std::size_t first_step = 0;  ///< Not 0 if the steps were found from the outputs down, and stored backwards.

  [[nodiscard]] std::span<const Step> steps() const { return std::span{step_storage}.subspan(first_step); }
  [[nodiscard]] bool varies(Slot slot) const { return values[slot].varies(); }
  [[nodiscard]] bool forks(const Step& step) const {
    return operand_count(step.op) > 1 && varies(step.left) && varies(step.right);
  }
  [[nodiscard]] const Value& output(std::size_t index) const { return values[outputs[index]]; }
  [[nodiscard]] Location locate(const Step& step) const { return graph->locate(nodes[step.result]); }

  // These build one.
  Slot add_slot(NodeId node, Value value) {
    nodes.push_back(node);
    values.push_back(std::move(value));
    return static_cast<Slot>(nodes.size() - 1);
  }
  Slot add_input(NodeId node) { return inputs.emplace_back(add_slot(node, Value::varying(no_slot))); }
  Slot add_step(NodeId node, Op op, Slot left, Slot right) {
    const Slot result = add_slot(node, Value::varying(static_cast<std::uint32_t>(step_storage.size())));
    step_storage.push_back({result, left, right, op});
    return result;
  }
};

/// The part of a folded program that those outputs need, in time that follows its size. They must depend on
/// the program's own inputs only through the slots that are to be the new ones.
Program slice(const Program& program, std::span<const Slot> outputs, std::span<const Slot> inputs);

/// The same folded program, with each formula that was typed more than once computed once.
Program without_repeats(Program program);

}  // namespace sagui::program
