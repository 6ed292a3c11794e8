#include "model/file.hpp"

#include "formula/read.hpp"

namespace sagui::model {

using formula::NodeId;

File::File(formula::Source source, const ModelOptions& options)
    : graph{formula::read_file(std::move(source), options.settings)},
      division{options.truncate ? formula::Division::truncating : formula::Division::exact},
      unlimited_{options.unlimited} {}

std::vector<NodeId> File::definitions(bool with_equations) const {
  std::vector<NodeId> found;
  found.reserve(graph.size());
  for (NodeId id = 0; id < graph.size(); ++id) {
    if (graph[id].defines_name && (with_equations || !is_comparison(graph[id].op))) found.push_back(id);
  }
  return found;
}

Number File::value(NodeId id) const {
  if (std::optional<Number> known = remembered(id)) return std::move(*known);
  const auto budget = open_budget();
  formula::Plan plan = formula::make_plan(graph, std::array{id});
  formula::evaluate(plan, division);
  const std::lock_guard lock{mutex_};
  nodes_planned_ +=
      plan.nodes.size() + graph.size() / 16;  // even a small plan clears tables of the file's size
  return plan.values[plan.targets.front()];
}

/// Once single questions have cost as much as a few passes over the whole file, that pass is made and kept.
std::optional<Number> File::remembered(NodeId id) const {
  const std::lock_guard lock{mutex_};
  if (nodes_planned_ > 4 * std::size_t{graph.size()} && !std::exchange(tried_all_, true)) {
    try {
      const number::work::Scope short_budget{false, number::work::budget / 10};
      const std::vector<NodeId> ids = definitions(false);
      std::vector<Number> values = formula::values_of(graph, ids, division);
      all_values_ = machine::Array<Number>::zeros(graph.size());
      for (std::size_t index = 0; index < ids.size(); ++index)
        all_values_[ids[index]] = std::move(values[index]);
    } catch (const Error&) {
      return std::nullopt;  // a fault in one definition must not touch the others, so each stays a question
                            // of its own
    }
  }
  if (all_values_.empty() || is_comparison(graph[id].op)) return std::nullopt;
  return all_values_[id];
}

}  // namespace sagui::model
