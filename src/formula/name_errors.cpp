#include "formula/name_errors.hpp"

#include "formula/near_miss.hpp"
#include "formula/titles.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {

using text::format;
using text::quoted;

NameError undefined_name(const Graph& graph, Location where, std::string_view name) {
  // A misspelling leaves the intended name unused, which tells it from a puzzle's many look-alikes.
  const std::vector<bool> used = graph.used_nodes();
  NearMiss near{name};
  for (NodeId id = 0; id < graph.size(); ++id) {
    if (graph[id].defines_name || (graph[id].op == Op::missing && same_letters(graph.name(id), name)))
      near.consider(graph.name(id), !used[id]);
  }
  std::string advice = format("add a line such as {}", quoted(format("{}: 1", name)));
  if (const auto words = words_of(name); words.size() > 1 && graph.find(words.front()) != no_node) {
    advice = format("put an operator after {}, or {}", quoted(words.front()), advice);
  }
  if (name == "e") advice += "; for Euler's number, write exp(1), and exp(x) for its powers";
  if (name == "π") advice = "write pi";
  return {std::move(where), format("{} is not defined", quoted(name)), near.suggestion(advice),
          ErrorCode::undefined_name};
}

NameError undefined_name(const Graph& graph, NodeId user, NodeId used) {
  NameError error = undefined_name(graph, graph.locate_use(user, used), graph.name(used));
  if (graph.is_in_file(user) && graph.may_be_in_title(graph[user].offset)) error.add_fix(title_advice);
  return error;
}

NameError comparison_as_value(const Graph& graph, NodeId user, NodeId comparison) {
  return {graph.locate_use(user, comparison),
          format("{} is {}, and has no value", quoted(graph.name(comparison)),
                 graph[comparison].op == Op::equal ? "an equation" : "a comparison"),
          user == comparison ? "" : "for a number, write if(test, 1, 0)", ErrorCode::comparison_as_value};
}

std::string suggest_among(const Graph& graph, std::span<const NodeId> nodes, std::string_view name) {
  NearMiss near{name};
  for (const NodeId id : nodes) {
    if (graph[id].has_name()) near.consider(graph.name(id));
  }
  return near.suggestion();
}

NameError unneeded_unknown(const Graph& graph, std::span<const NodeId> needed, std::string_view subject,
                           std::string_view name) {
  constexpr std::size_t max_listed = 8;
  std::string inputs;
  std::size_t input_count = 0;
  for (const NodeId id : needed) {
    if (graph[id].has_name() && operand_count(graph[id].op) == 0 && ++input_count <= max_listed) {
      inputs += (inputs.empty() ? "its inputs are " : ", ") + quoted(graph.name(id));
    }
  }
  if (input_count > max_listed) inputs += format(" and {} more", input_count - max_listed);
  const std::string suggestion =
      graph.has_cells() ? "" : suggest_among(graph, needed, name);  // a cell is no misspelling
  return {graph.file(), format("{} does not depend on {}", subject, quoted(name)),
          suggestion.empty() ? inputs : suggestion};
}

Cycle::Cycle(std::span<const NodeId> names) : length_{names.size()} {
  const bool clipped = length_ > 2 * shown_at_each_end + 2;
  shown_.assign(names.begin(), clipped ? names.begin() + shown_at_each_end : names.end());
  if (clipped) shown_.insert(shown_.end(), names.end() - shown_at_each_end, names.end());
}

CycleError Cycle::error(const Graph& graph) const {
  const bool clipped = shown_.size() < length_;
  std::string path;
  for (std::size_t index = 0; index < shown_.size(); ++index) {
    if (clipped && index == shown_at_each_end) path += "... -> ";
    path += format("{} -> ", text::whole_prefix(graph.name(shown_[index]), 60));
  }
  path += text::whole_prefix(graph.name(shown_.front()), 60);
  const std::string length = clipped ? format(" of {} names", text::with_commas(length_)) : "";
  return {graph.locate_use(shown_.front(), shown_[1 % shown_.size()]),
          format("{} needs itself, through a cycle{}: {}", quoted(graph.name(shown_.front())), length, path),
          "give one of them a number; to find a value that fits both ways, write an equation and solve it"};
}

NodeId require_defined(const Graph& graph, std::string_view name) {
  const NodeId id = graph.find(name);
  if (id == no_node || !graph[id].defines_name) throw undefined_name(graph, graph.file(), name);
  return id;
}

NodeId require_value(const Graph& graph, std::string_view name) {
  const NodeId id = require_defined(graph, name);
  if (is_comparison(graph[id].op)) throw comparison_as_value(graph, id, id);
  return id;
}

}  // namespace sagui::formula
