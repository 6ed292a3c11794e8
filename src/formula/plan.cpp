#include "formula/plan.hpp"

#include <optional>

#include "formula/name_errors.hpp"
#include "machine/prefault.hpp"

namespace sagui::formula {
namespace {

/// A plan with room for every node, and for the writes that breadth_first() makes in case it needs them.
Plan empty_plan(const Graph& graph, std::size_t extra_slots) {
  Plan plan{.graph = &graph};
  plan.nodes.reserve_more(graph.size() + extra_slots);
  plan.values.reserve_more(graph.size() + extra_slots);
  plan.step_storage.reserve_more(graph.operation_count() + 2);
  return plan;
}

/// Level by level from the top, which backwards is an order of evaluation as long as the nodes form a tree.
/// The queue shows what will be read next, so the misses overlap, and no branch depends on a node's kind.
/// Gives up at the first node that is needed twice.
std::optional<Plan> breadth_first(const Graph& graph, std::span<const NodeId> targets, NodeId unknown) {
  constexpr Slot lookahead = 96;
  const bool is_large = graph.size() >= large_graph_nodes;
  const std::size_t most_slots = graph.size();
  Plan plan = empty_plan(graph, targets.size() + 2);
  const machine::Prefault prefault{plan.nodes.block(), plan.values.block(), plan.step_storage.block()};
  auto seen_bits = machine::Array<std::uint64_t>::zeros(graph.size() / 64 + 1);
  NodeId* const queue = plan.nodes.begin();
  Number* const values = plan.values.begin();
  Step* const last_step = plan.step_storage.begin() + graph.operation_count() + 1;
  Step* step = last_step;
  const Graph::Nodes nodes = graph.nodes();
  std::uint64_t* const seen = seen_bits.begin();

  auto tail = static_cast<Slot>(std::ranges::copy(targets, queue).out - queue);
  for (Slot head = 0; head < tail; ++head) {
    if (is_large) {
      const NodeId coming = queue[std::min(head + lookahead, tail - 1)];
      __builtin_prefetch(&nodes[coming]);
      __builtin_prefetch(&seen[coming / 64]);
    }
    const NodeId id = queue[head];
    const std::uint64_t bit = std::uint64_t{1} << id % 64;
    if ((seen[id / 64] & bit) != 0 || tail > most_slots) return std::nullopt;
    seen[id / 64] |= bit;

    const Node& node = nodes[id];
    const Op op = id == unknown ? Op::unknown : node.op;
    const unsigned operands = operand_count(op);
    new (values + head) Number{node.number()};
    std::memcpy(queue + tail, &node, 2 * sizeof(NodeId));
    *step = {head, tail - 1 + (operands + 1) / 2, tail - 1 + operands, op};
    step -= op != Op::number ? 1 : 0;
    tail += operands;
  }
  plan.nodes.claim(tail);
  plan.values.claim(tail);
  plan.steps = {step + 1, last_step + 1};
  plan.top_down = true;
  for (Slot slot = 0; slot < targets.size(); ++slot) plan.targets.push_back(slot);
  return plan;
}

/// For targets that need each other: plans those that nothing uses, and finds the rest among their nodes.
std::optional<Plan> from_the_tops(const Graph& graph, std::span<const NodeId> targets, NodeId unknown) {
  const std::vector<bool> used = graph.used_nodes();
  std::vector<NodeId> tops;
  std::ranges::copy_if(targets, std::back_inserter(tops), [&used](NodeId id) { return !used[id]; });
  std::optional<Plan> plan = breadth_first(graph, tops, unknown);
  if (!plan) return std::nullopt;
  auto slots = machine::Array<Slot>::zeros(graph.size());  // counted from 1
  for (Slot slot = 0; slot < plan->nodes.size(); ++slot) slots[plan->nodes[slot]] = slot + 1;
  plan->targets.resize(targets.size());
  for (std::size_t index = 0; index < targets.size(); ++index) {
    if (slots[targets[index]] == 0) return std::nullopt;
    plan->targets[index] = slots[targets[index]] - 1;
  }
  return plan;
}

class DepthFirst {
 public:
  DepthFirst(const Graph& graph, NodeId unknown)
      : graph_{graph},
        unknown_{unknown},
        plan_{empty_plan(graph, 0)},
        states_{machine::Array<Slot>::zeros(graph.size())} {}

  Plan plan(std::span<const NodeId> targets) && {
    plan_.targets.reserve(targets.size());
    for (const NodeId target : targets) {
      if (states_[target] == unseen) visit(target);
      plan_.targets.push_back(slot_of(target));
    }
    plan_.steps = plan_.step_storage;
    return std::move(plan_);
  }

 private:
  // A finished node's state is its slot plus `finished`.
  enum State : Slot { unseen, open, finished };

  [[nodiscard]] Slot slot_of(NodeId id) const { return states_[id] - finished; }

  void visit(NodeId target) {
    path_.push_back(target);
    while (!path_.empty()) {
      const NodeId id = path_.back();
      const Node& node = graph_[id];
      const Op op = id == unknown_ ? Op::unknown : node.op;
      const NodeId left = operand_count(op) > 0 ? node.left : id;
      const NodeId right = is_binary(op) ? node.right : left;
      states_[id] = open;
      __builtin_prefetch(&graph_[left]);
      __builtin_prefetch(&graph_[right]);
      __builtin_prefetch(&states_[right]);
      if (operand_count(op) > 0 && (descend(left) || descend(right))) continue;

      const auto slot = static_cast<Slot>(plan_.nodes.size());
      states_[id] = slot + finished;
      plan_.nodes.push_back(id);
      plan_.values.push_back(node.number());
      if (op != Op::number) plan_.step_storage.push_back({slot, slot_of(left), slot_of(right), op});
      path_.pop_back();
    }
  }

  bool descend(NodeId operand) {
    if (states_[operand] >= finished) return false;
    if (states_[operand] == open) throw cycle(graph_, {std::ranges::find(path_, operand), path_.end()});
    path_.push_back(operand);
    return true;
  }

  const Graph& graph_;
  NodeId unknown_;
  Plan plan_;
  machine::Array<Slot> states_;
  std::vector<NodeId> path_;
};

}  // namespace

Plan make_plan(const Graph& graph, std::span<const NodeId> targets, NodeId unknown) {
  const bool most_of_a_large_file = graph.size() >= large_graph_nodes && targets.size() > graph.size() / 8;
  std::optional<Plan> forest = most_of_a_large_file  ? from_the_tops(graph, targets, unknown)
                               : targets.size() <= 2 ? breadth_first(graph, targets, unknown)
                                                     : std::nullopt;
  return forest ? std::move(*forest) : make_depth_first_plan(graph, targets, unknown);
}

Plan make_depth_first_plan(const Graph& graph, std::span<const NodeId> targets, NodeId unknown) {
  return DepthFirst{graph, unknown}.plan(targets);
}

}  // namespace sagui::formula
