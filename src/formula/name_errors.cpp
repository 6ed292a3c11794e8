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
    if (graph[id].defines_name) near.consider(graph.name(id), !used[id]);
  }
  std::string advice = format("add a line such as {}", quoted(format("{}: 1", name)));
  if (const auto words = words_of(name); words.size() > 1 && graph.find(words.front()) != no_node) {
    advice = format("put an operator after {}, or {}", quoted(words.front()), advice);
  }
  return {std::move(where), format("{} is not defined", quoted(name)), near.suggestion(advice)};
}

NameError undefined_name(const Graph& graph, NodeId user, NodeId used) {
  NameError error = undefined_name(graph, graph.locate_use(user, used), graph.name(used));
  if (graph.is_in_file(user) && graph.may_be_in_title(graph[user].offset)) error.add_fix(title_advice);
  return error;
}

NameError unneeded_unknown(const Graph& graph, std::span<const NodeId> needed, std::string_view subject,
                           std::string_view name) {
  constexpr std::size_t most_listed = 8;
  NearMiss near{name};
  std::string inputs;
  std::size_t input_count = 0;
  for (const NodeId id : needed) {
    if (!graph[id].has_name()) continue;
    near.consider(graph.name(id), true);
    if (operand_count(graph[id].op) == 0 && ++input_count <= most_listed) {
      inputs += (inputs.empty() ? "its inputs are " : ", ") + quoted(graph.name(id));
    }
  }
  if (input_count > most_listed) inputs += format(" and {} more", input_count - most_listed);
  return {graph.file(), format("{} does not depend on {}", subject, quoted(name)), near.suggestion(inputs)};
}

CycleError cycle(const Graph& graph, std::span<const NodeId> loop) {
  constexpr std::size_t shown_at_each_end = 5;
  std::vector<NodeId> named;
  std::ranges::copy_if(loop, std::back_inserter(named), [&](NodeId id) { return graph[id].defines_name; });
  const bool clipped = named.size() > 2 * shown_at_each_end + 2;
  std::string path;
  for (std::size_t index = 0; index < named.size(); ++index) {
    if (clipped && index == shown_at_each_end) {
      path += "... -> ";
      index = named.size() - shown_at_each_end;
    }
    path += format("{} -> ", text::whole_prefix(graph.name(named[index]), 60));
  }
  path += text::whole_prefix(graph.name(named.front()), 60);
  const std::string length = clipped ? format(" of {} names", text::with_commas(named.size())) : "";
  return {graph.locate_use(named.front(), named[1 % named.size()]),
          format("{} needs itself, through a cycle{}: {}", quoted(graph.name(named.front())), length, path),
          "give one of them a number; to find a value that fits both ways, write an equation and solve it"};
}

NodeId require_defined(const Graph& graph, std::string_view name) {
  const NodeId id = graph.find(name);
  if (id == no_node || !graph[id].defines_name) throw undefined_name(graph, graph.file(), name);
  return id;
}

}  // namespace sagui::formula
