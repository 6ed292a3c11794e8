#include "monkey/sides.hpp"

#include "formula/name_errors.hpp"
#include "formula/operations.hpp"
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
  if (!is_infix(graph[root].op)) {
    throw ValueError{graph.locate(root), "part 2 compares the two operands of 'root', and it has no operator",
                     "write it like 'root: pppw + sjmn'", ErrorCode::root_has_no_sides};
  }
  return {graph[root].left, is_comparison(graph[root].op) ? graph[root].op : Op::equal, graph[root].right};
}

bool holds(const formula::Goal& goal, const Real& left, const Real& right) {
  return contains(algebra::compared_with(relation_of(goal.comparison), right), left);
}

}  // namespace

NodeId find_root(const Graph& graph) {
  const NodeId root = find_any(graph, {"root", "ROOT", "Root"});
  return root != no_node && graph[root].defines_name ? root : formula::require_defined(graph, "root");
}

NodeId find_humn(const Graph& graph) { return find_any(graph, {"humn", "HUMN", "Humn"}); }

Sides::Sides(const Graph& graph, program::Division division)
    : graph_{graph}, division_{division}, root_{find_root(graph)}, humn_{find_humn(graph)} {
  const formula::Goal goal = goal_of(graph, root_);
  compared_ = {{goal},
               without_repeats(program::compile(graph, std::array{goal.left, goal.right}, humn_, division))};
}

std::optional<Real> Sides::root_value() const {
  const program::Program& sides = compared_.sides;
  if (sides.inputs[0] == program::no_slot || graph_[humn_[0]].op != Op::number) return std::nullopt;
  const auto frame = program::evaluate(sides, std::array{graph_[humn_[0]].number()});
  const program::Value& left = frame[sides.outputs[0]];
  const program::Value& right = frame[sides.outputs[1]];
  const Op op = graph_[root_].op;
  if (left.fault() != nullptr || right.fault() != nullptr || op > Op::multiply) return std::nullopt;
  try {
    Real value = formula::operation(op).value(left.real(), right.real());
    number::check_size(value);
    return value;
  } catch (const LimitError&) {
    return std::nullopt;
  }
}

Solutions Sides::solve(const SolveOptions& options) const {
  check();
  const model::Comparisons conditions = model::compile_conditions(graph_, humn_, division_);
  const model::Seek seek{compared_, conditions, {}, division_, options};
  const std::string humn{graph_.name(humn_[0])};
  Solutions solutions = model::solutions_of(model::seek(seek, humn).answer, humn, seek.step());
  if (!solutions.undecided.empty())
    throw UnsupportedError{graph_.locate(root_), undecided_text(solutions), {}, ErrorCode::undecidable};
  return solutions;
}

Sides::Trial Sides::at(const Number& humn) const {
  const program::Program& sides = compared_.sides;
  const auto frame = program::evaluate(sides, std::array{humn});
  program::raise_first_fault(frame, sides.outputs);
  Trial trial{frame[sides.outputs[0]].real(), frame[sides.outputs[1]].real(), false, no_node, std::nullopt};
  trial.holds = holds(goal(), trial.left, trial.right);
  // As outputs, the quotients are not cleared along the way.
  std::vector<program::Slot> quotients;
  for (const program::Step& step : sides.steps()) {
    if (step.op == Op::divide) quotients.push_back(step.result);
  }
  const program::Program divided = program::bind(slice(sides, quotients, sides.inputs), std::array{humn});
  for (std::size_t index = quotients.size(); index-- > 0;) {
    const program::Value& quotient = divided.output(index);
    if (quotient.fault() == nullptr && !number::is_integer(quotient.real()))
      trial.inexact_division = sides.nodes[quotients[index]];
  }
  const model::Comparisons conditions = model::compile_conditions(graph_, humn_, division_);
  if (conditions.goals.empty()) return trial;
  const program::Program values = program::bind(conditions.sides, std::array{humn});
  for (std::size_t index = 0; index < conditions.goals.size() && !trial.broken; ++index) {
    const program::Value& left = values.output(2 * index);
    const program::Value& right = values.output(2 * index + 1);
    if (left.fault() != nullptr || right.fault() != nullptr ||
        !holds(conditions.goals[index], left.real(), right.real()))
      trial.broken = conditions.goals[index];
  }
  return trial;
}

void Sides::check() const {
  program::raise_first_fault(compared_.sides.values, compared_.sides.outputs);
  if (compared_.sides.inputs[0] != program::no_slot) return;
  const std::string suggestion =
      suggest_among(graph_, program::schedule(graph_, std::array{goal().left, goal().right}).nodes, "humn");
  throw NameError{graph_.locate(root_), "part 2 solves for 'humn', and 'root' does not depend on 'humn'",
                  suggestion.empty() ? "check that the whole input was copied" : suggestion,
                  suggestion.empty() ? ErrorCode::no_humn : ErrorCode::undefined_name};
}

}  // namespace sagui::monkey
