#include "monkey/sides.hpp"

#include "formula/name_errors.hpp"
#include "model/goal_seek.hpp"

namespace sagui::monkey {
namespace {

using formula::Graph;
using formula::no_node;
using formula::NodeId;
using formula::Op;

NodeId find_any(const Graph& graph, std::initializer_list<std::string_view> spellings) {
  for (const std::string_view spelling : spellings) {
    if (const NodeId id = graph.find(spelling); id != no_node) return id;
  }
  return no_node;
}

formula::Goal goal_of(const Graph& graph, NodeId root) {
  if (!has_sides(graph, root)) {
    throw ValueError{graph.locate(root), "part 2 compares the two operands of 'root', and it has no operator",
                     "write it like 'root: pppw + sjmn', or ask for --part 1 alone"};
  }
  if (is_comparison(graph[root].op)) return graph.goal_of(root);
  return {graph[root].left, formula::Relation::equal, graph[root].right};
}

}  // namespace

NodeId find_root(const Graph& graph) {
  const NodeId root = find_any(graph, {"root", "ROOT", "Root"});
  return root != no_node && graph[root].defines_name ? root : formula::require_defined(graph, "root");
}

NodeId find_humn(const Graph& graph) { return find_any(graph, {"humn", "HUMN", "Humn"}); }

bool has_sides(const Graph& graph, NodeId root) { return !symbol_of(graph[root].op).empty(); }

Sides::Sides(const Graph& graph, formula::Division division)
    : division_{division},
      root_{find_root(graph)},
      goal_{goal_of(graph, root_)},
      plan_{formula::make_plan(graph, std::array{goal_.left, goal_.right}, find_humn(graph))} {
  formula::evaluate(plan_, division);
}

Number Sides::root_value(const model::File& file) {
  const Graph& graph = file.graph;
  const NodeId humn = plan_.steps.empty() ? no_node : plan_.nodes[plan_.steps.front().result];
  const bool is_plain = humn != no_node && graph[humn].op == Op::number;
  // Whatever is unusual, or wrong, is left to the general route, which knows how to say so.
  if (!is_plain) return file.value(root_);
  const std::vector<Number> sides = formula::values_at(plan_, graph[humn].number());
  const bool truncates = graph[root_].op == Op::divide && division_ == formula::Division::truncating;
  try {
    return formula::apply(truncates ? Op::quotient : graph[root_].op, sides[0], sides[1]);
  } catch (Error& error) {
    error.place_at(graph.locate(root_));
    throw;
  }
}

std::vector<Number> Sides::at(const Number& humn) {
  require_humn();
  return formula::values_at(plan_, humn);
}

Solutions Sides::solve(const SolveOptions& options) const {
  require_humn();
  return model::seek(plan_, goal_, division_, options);
}

NodeId Sides::inexact_division() const {
  for (const formula::Step& step : plan_.steps) {
    if (step.op == Op::divide && !plan_.values[step.result].is_integer()) return plan_.nodes[step.result];
  }
  return no_node;
}

void Sides::require_humn() const {
  if (!plan_.steps.empty()) return;
  const Graph& graph = *plan_.graph;
  const NameError near = formula::unneeded_unknown(graph, plan_.nodes, "'root'", "humn");
  throw NameError{graph.locate(root_), "part 2 solves for 'humn', and " + near.cause(),
                  near.fix().starts_with("did")
                      ? near.fix()
                      : "check that the whole input was copied, or ask for --part 1 alone"};
}

}  // namespace sagui::monkey
