#include "render/values_up.hpp"

#include <algorithm>

#include "machine/context_scope.hpp"
#include "render/expression.hpp"
#include "render/numbers.hpp"
#include "render/outline.hpp"
#include "text/format.hpp"

namespace sagui::render {
namespace {

using formula::Graph;
using formula::NodeId;

constexpr std::size_t few = 40;

std::vector<NodeId> only_formulas(const Graph& graph, std::vector<NodeId> names) {
  std::erase_if(names,
                [&graph](NodeId id) { return operand_count(graph[id].op) == 0 || !graph[id].defines_name; });
  return names;
}

/// By node: the targets, and then formulas level by level while there are few.
std::vector<bool> nearest_to(const Graph& graph, std::span<const NodeId> targets) {
  std::vector<bool> near(graph.size());
  std::vector<NodeId> queue(targets.begin(), targets.end());
  for (const NodeId target : targets) near[target] = true;
  for (std::size_t head = 0; head < queue.size() && queue.size() < few; ++head) {
    for (const NodeId used : only_formulas(graph, graph.names_used_by(queue[head]))) {
      if (near[used] || queue.size() == few) continue;
      near[used] = true;
      queue.push_back(used);
    }
  }
  return near;
}

/// `omitted` lines are missing from the middle. Only the targets must have values: the rest may be in a
/// branch that is not chosen. What depends on the unknown keeps its name.
void write_lines(text::Output& out, const Graph& graph, program::Division division,
                 const std::vector<NodeId>& formulas, std::span<const NodeId> targets, std::size_t omitted,
                 NodeId unknown = formula::no_node) {
  std::vector<NodeId> needed = formulas;
  // By their text, since a cell's formula may mention a cell that compiling has folded away.
  const Replace note = [&](NodeId id) {
    if (graph[id].defines_name) needed.push_back(id);
    return std::string{};
  };
  for (const NodeId id : formulas) expression(graph, id, note);
  auto values = machine::Array<program::Value>::zeros(graph.size());
  for (std::size_t index = 0;
       program::Value& value : program::values_of(graph, needed, division, program::Faults::all)) {
    values[needed[index++]] = std::move(value);
  }
  program::raise_first_fault(values, targets);
  const std::vector<bool> varies = unknown != formula::no_node
                                       ? make_outline(graph, needed, unknown, true).on_path
                                       : std::vector<bool>(graph.size());
  const auto truth = [&values](NodeId id) { return values[id].real() == 0 ? "false" : "true"; };
  const Replace by_value = [&](NodeId id) -> std::string {
    if (!graph[id].defines_name || varies[id] || values[id].fault() != nullptr) return "";
    return is_comparison(graph[id].op) ? truth(id) : operand(values[id].real(), graph.decimal());
  };
  for (std::size_t index = 0; index < formulas.size(); ++index) {
    if (omitted > 0 && index == formulas.size() / 2)
      out << "  ... " << text::with_commas(omitted) << " more steps ...\n";
    machine::check_cancelled();
    const NodeId id = formulas[index];
    if (values[id].fault() != nullptr) continue;
    const std::string with_names = expression(graph, id);
    const std::string with_values = expression(graph, id, by_value);
    if (is_comparison(graph[id].op)) {
      out << "  " << graph.name(id) << ": " << with_names << ", and " << with_values << " is " << truth(id)
          << '\n';
      continue;
    }
    const Shown value = shown(values[id].real(), graph.decimal());
    out << "  " << graph.name(id) << " = " << with_names;
    if (with_values != with_names && graph[id].op != formula::Op::copy) out << " = " << with_values;
    if (value.text() != with_values || graph[id].op == formula::Op::copy) out << ' ' << value.predicate();
    out << '\n';
  }
}

}  // namespace

void write_values_up(text::Output& out, const Graph& graph, program::Division division,
                     std::span<const NodeId> targets, NodeId path_start) {
  const Outline outline = make_outline(graph, targets, path_start, false);
  std::vector<NodeId> formulas = only_formulas(graph, outline.names);
  const std::size_t count = formulas.size();
  const bool has_path = path_start != formula::no_node && outline.on_path[path_start];
  if (count > few) {
    const std::vector<bool> kept = has_path ? outline.on_path : nearest_to(graph, targets);
    std::erase_if(formulas, [&kept](NodeId id) { return !kept[id]; });
  }
  const std::size_t folded = count - formulas.size();
  const std::size_t omitted = has_path ? formulas.size() - std::min(formulas.size(), max_path_lines) : 0;
  if (omitted > 0) formulas.erase(formulas.begin() + max_path_lines / 2, formulas.end() - max_path_lines / 2);

  if (folded > 0) {
    out << "  (" << text::with_commas(folded) << " formulas "
        << (has_path ? text::format("that do not depend on {}", graph.name(path_start)) : "further down")
        << " are folded into their values)\n";
  }
  if (count == 0) out << "  (there is nothing to work out)\n";
  write_lines(out, graph, division, formulas, targets, omitted);
}

void write_constants(text::Output& out, const Graph& graph, program::Division division,
                     const formula::Goal& goal, NodeId unknown) {
  const Outline outline = make_outline(graph, std::array{goal.left, goal.right}, unknown, true);
  std::vector<NodeId> constants = only_formulas(graph, outline.names);
  std::erase_if(constants, [&outline](NodeId id) { return outline.on_path[id]; });
  if (constants.empty() || constants.size() > few) return;
  out << "What does not depend on " << graph.name(unknown) << ":\n";
  write_lines(out, graph, division, constants, {}, 0, unknown);
}

}  // namespace sagui::render
