#include "model/file.hpp"

#include "formula/read.hpp"
#include "machine/context_scope.hpp"

namespace sagui::model {

using formula::NodeId;

File::File(formula::Source source, const ModelOptions& options)
    : graph{formula::read_file(std::move(source), {options.settings, options.settings_label})},
      division{options.truncate ? program::Division::truncating : program::Division::exact} {}

std::vector<NodeId> File::definitions(bool with_comparisons) const {
  std::vector<NodeId> found;
  found.reserve(graph.size());
  for (NodeId id = 0; id < graph.size(); ++id) {
    if (graph[id].defines_name && (with_comparisons || !is_comparison(graph[id].op))) found.push_back(id);
  }
  return found;
}

Number File::value(NodeId id) const {
  if (const std::optional<program::Value> known = remembered(id)) {
    try {
      return known->number();
    } catch (const LimitError& error) {  // alone, it has the budget and the memory to itself
      if (error.code() != ErrorCode::work_limit && error.code() != ErrorCode::memory_limit) throw;
    }
  }
  program::Program needed = program::schedule(graph, std::array{id}, {}, division);
  {
    const std::lock_guard lock{mutex_};
    nodes_visited_ +=
        needed.nodes.size() + graph.size() / 16;  // even a small question clears tables of the file's size
  }
  return program::fold(std::move(needed)).output(0).number();
}

std::size_t File::nodes_visited() const {
  const std::lock_guard lock{mutex_};
  return nodes_visited_;
}

/// Once single questions have cost as much as four passes over the whole file, that pass is made and kept,
/// with its faults. Nobody asked for it, so it gets a tenth of the budget.
std::optional<program::Value> File::remembered(NodeId id) const {
  const std::lock_guard lock{mutex_};
  if (all_values_.empty()) {
    if (nodes_visited_ <= 4 * std::size_t{graph.size()}) return std::nullopt;
    Context brief = machine::ContextScope::current()->context;
    brief.max_work = std::min(brief.max_work, default_max_work) / 10;
    const machine::ContextScope scope{brief};
    const std::vector<NodeId> ids = definitions(true);
    const program::Program all = program::compile(graph, ids, {}, division);
    all_values_ = machine::Array<program::Value>::zeros(graph.size());
    for (std::size_t index = 0; index < ids.size(); ++index) all_values_[ids[index]] = all.output(index);
    nodes_visited_ += graph.size();
  }
  return all_values_[id];
}

}  // namespace sagui::model
