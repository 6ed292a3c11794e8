#include "program/schedule.hpp"

#include <optional>

#include "formula/name_errors.hpp"
#include "machine/prefault.hpp"

namespace sagui::program {
namespace {

using formula::large_graph_nodes;
using formula::no_node;
using formula::Node;

/// Without a branch: Op::quotient follows Op::divide.
Op op_under(Division division, Op op) {
  return static_cast<Op>(static_cast<unsigned>(op) +
                         (op == Op::divide ? static_cast<unsigned>(division) : 0));
}

/// With capacity for every node, and for the writes that breadth_first() makes in case it needs them: two
/// operands past the last node, and a step before the first.
Program empty_program(const Graph& graph, std::size_t output_count) {
  Program program{.graph = &graph};
  program.nodes.reserve_more(graph.size() + output_count + 2);
  program.values.reserve_more(graph.size() + output_count + 2);
  program.step_storage.reserve_more(graph.operation_count() + 2);
  return program;
}

/// Level by level from the top, which backwards is an order of evaluation as long as the nodes form a tree.
/// The queue shows what will be read next, so the misses overlap, and no branch depends on a node's kind.
/// Gives up at the first node that is needed twice. It takes one input at most.
std::optional<Program> breadth_first(const Graph& graph, std::span<const NodeId> outputs,
                                     std::span<const NodeId> inputs, Division division) {
  constexpr Slot lookahead = 96;  // as many nodes as are handled while one read from memory is under way
  const bool is_large = graph.size() >= large_graph_nodes;
  const std::size_t max_slots = graph.size();
  const NodeId input = inputs.empty() ? no_node : inputs.front();
  Program program = empty_program(graph, outputs.size());
  const machine::Prefault prefault{program.nodes.block(), program.values.block(),
                                   program.step_storage.block()};
  auto seen_bits = machine::Array<std::uint64_t>::zeros(graph.size() / 64 + 1);
  NodeId* const queue = program.nodes.begin();  // a node's place in the queue is its slot
  Value* const values = program.values.begin();
  Step* const last_step = program.step_storage.begin() + graph.operation_count() + 1;
  Step* step = last_step;
  const Graph::Nodes nodes = graph.nodes();
  std::uint64_t* const seen = seen_bits.begin();
  Slot input_slot = no_slot;

  auto tail = static_cast<Slot>(std::ranges::copy(outputs, queue).out - queue);
  for (Slot head = 0; head < tail; ++head) {
    if (is_large) {
      const NodeId coming = queue[std::min(head + lookahead, tail - 1)];
      __builtin_prefetch(&nodes[coming]);
      __builtin_prefetch(&seen[coming / 64]);
    }
    const NodeId id = queue[head];
    const std::uint64_t bit = std::uint64_t{1} << id % 64;
    if ((seen[id / 64] & bit) != 0 || tail > max_slots) return std::nullopt;
    seen[id / 64] |= bit;

    const Node& node = nodes[id];
    new (values + head) Value{node.number()};
    if (id == input) [[unlikely]] {
      input_slot = head;
      continue;
    }
    // Both operands and a step are always written, and the ends move only past those that the node has.
    const unsigned operands = operand_count(node.op);
    std::memcpy(queue + tail, &node, 2 * sizeof(NodeId));
    *step = {head, tail - 1 + (operands + 1) / 2, tail - 1 + operands, op_under(division, node.op)};
    step -= node.op != Op::number ? 1 : 0;
    tail += operands;
  }
  program.nodes.claim(tail);
  program.values.claim(tail);
  program.step_storage.claim(graph.operation_count() + 2);
  program.first_step = static_cast<std::size_t>(step + 1 - program.step_storage.begin());
  program.inputs.assign(inputs.size(), input_slot);
  for (Slot slot = 0; slot < outputs.size(); ++slot) program.outputs.push_back(slot);
  return program;
}

/// For outputs that need each other: schedules those that nothing uses, and finds the rest among their nodes.
std::optional<Program> from_the_tops(const Graph& graph, std::span<const NodeId> outputs,
                                     std::span<const NodeId> inputs, Division division) {
  const std::vector<bool> used = graph.used_nodes();
  std::vector<NodeId> tops;
  std::ranges::copy_if(outputs, std::back_inserter(tops), [&used](NodeId id) { return !used[id]; });
  std::optional<Program> program = breadth_first(graph, tops, inputs, division);
  if (!program) return std::nullopt;
  auto slots = machine::Array<Slot>::zeros(graph.size());  // counted from 1
  for (Slot slot = 0; slot < program->nodes.size(); ++slot) slots[program->nodes[slot]] = slot + 1;
  program->outputs.resize(outputs.size());
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    if (slots[outputs[index]] == 0) return std::nullopt;
    program->outputs[index] = slots[outputs[index]] - 1;
  }
  return program;
}

class DepthFirst {
 public:
  DepthFirst(const Graph& graph, Division division)
      : graph_{graph},
        nodes_{graph.nodes()},
        division_{division},
        program_{empty_program(graph, 0)},
        states_{machine::Array<State>::zeros(graph.size())} {}

  Program schedule(std::span<const NodeId> outputs, std::span<const NodeId> inputs) && {
    for (const NodeId input : inputs) {
      if (input != no_node) set(input, Stage::unseen_input, 0);
    }
    program_.outputs.reserve(outputs.size());
    for (const NodeId output : outputs) {
      if (descend(output)) visit();
      program_.outputs.push_back(slot_of(output));
    }
    for (const NodeId input : inputs) {
      program_.inputs.push_back(input != no_node && states_[input].stage() == Stage::finished ? slot_of(input)
                                                                                              : no_slot);
    }
    return std::move(program_);
  }

 private:
  enum class Stage : std::uint32_t { unseen, unseen_input, open, finished };

  /// Once finished, the index is the node's slot. While it is open, it is how many names come before it on
  /// the path.
  struct State {
    [[nodiscard]] Stage stage() const { return static_cast<Stage>(bits & 3); }
    [[nodiscard]] std::uint32_t index() const { return bits >> 2; }

    std::uint32_t bits;
  };

  void set(NodeId id, Stage stage, std::size_t index) {
    states_[id].bits = static_cast<std::uint32_t>(index << 2) | static_cast<std::uint32_t>(stage);
  }

  /// Whether the node has been put on the path, to be visited next.
  [[gnu::always_inline]] bool descend(NodeId id) {
    if (states_[id].stage() > Stage::unseen_input) return false;
    const bool is_number = nodes_[id].op == Op::number;
    if (is_number || states_[id].stage() == Stage::unseen_input) {
      set(id, Stage::finished, program_.add_slot(id, nodes_[id].number()));
      return false;
    }
    set(id, Stage::open, names_on_path_.size());
    path_.push_back(id);
    if (nodes_[id].defines_name) names_on_path_.push_back(id);
    return true;
  }

  void visit() {
    while (!path_.empty()) {
      const NodeId id = path_.end()[-1];
      const Node& node = nodes_[id];
      const unsigned operands = operand_count(node.op);
      const NodeId right = operands > 1 ? node.right : node.left;
      if (operands > 0) {
        __builtin_prefetch(&nodes_[node.left]);
        __builtin_prefetch(&nodes_[right]);
        __builtin_prefetch(&states_[right]);
        if (descend(node.left) || descend(right)) continue;
      }
      const Slot left_slot = operands > 0 ? slot_of(node.left) : 0;
      const Slot right_slot = operands > 1 ? slot_of(right) : left_slot;
      const Slot slot = program_.add_slot(id, {});
      program_.step_storage.push_back({slot, left_slot, right_slot, op_under(division_, node.op)});
      set(id, Stage::finished, slot);
      path_.pop_back();
      if (node.defines_name) names_on_path_.pop_back();
      prefetch_the_way_back();
    }
  }

  /// A long path has left the cache by the time that it is climbed again.
  void prefetch_the_way_back() const {
    constexpr std::size_t lag = 16;
    if (path_.size() < 2 * lag) return;
    __builtin_prefetch(&nodes_[path_.end()[-2 * std::ptrdiff_t{lag}]]);
    const NodeId coming = path_.end()[-std::ptrdiff_t{lag}];
    __builtin_prefetch(&states_[coming]);
    if (operand_count(nodes_[coming].op) < 2) return;
    const NodeId right = nodes_[coming].right;
    __builtin_prefetch(&states_[right]);
    __builtin_prefetch(&nodes_[right]);
    if (right + 1 == coming && operand_count(nodes_[right].op) > 0)  // of the same line, so in the cache
      __builtin_prefetch(&states_[nodes_[right].left]);
  }

  /// An operand that is still on the path closes a cycle.
  Slot slot_of(NodeId id) {
    return states_[id].stage() == Stage::finished ? states_[id].index() : close_cycle(id);
  }

  [[gnu::noinline]] Slot close_cycle(NodeId id) {
    const formula::Cycle cycle{std::span{names_on_path_}.subspan(states_[id].index())};
    return program_.add_slot(id, Value::fault(id, [&graph = graph_, cycle] { throw cycle.error(graph); }));
  }

  const Graph& graph_;
  Graph::Nodes nodes_;
  Division division_;
  Program program_;
  machine::Array<State> states_;
  machine::Array<NodeId> path_;
  machine::Array<NodeId> names_on_path_;
};

}  // namespace

Program schedule(const Graph& graph, std::span<const NodeId> outputs, std::span<const NodeId> inputs,
                 Division division) {
  // Breadth first is much faster, but wasted unless the nodes form a tree, which a few outputs of a model
  // seldom do.
  constexpr std::size_t few_outputs = 32;
  std::optional<Program> forest;
  if (inputs.size() <= 1 && graph.size() >= large_graph_nodes && outputs.size() > few_outputs) {
    forest = from_the_tops(graph, outputs, inputs, division);
  } else if (inputs.size() <= 1 && outputs.size() <= 2) {
    forest = breadth_first(graph, outputs, inputs, division);
  }
  return forest ? std::move(*forest) : schedule_depth_first(graph, outputs, inputs, division);
}

Program schedule_depth_first(const Graph& graph, std::span<const NodeId> outputs,
                             std::span<const NodeId> inputs, Division division) {
  return DepthFirst{graph, division}.schedule(outputs, inputs);
}

}  // namespace sagui::program
