#include "model/file.hpp"

#include "formula/name_errors.hpp"
#include "formula/read.hpp"
#include "machine/context_scope.hpp"
#include "sagui/text.hpp"

namespace sagui::model {

using formula::NodeId;

File::File(formula::Source source, const ModelOptions& options, bool may_be_empty,
           std::shared_ptr<const workbook::Workbook> its_workbook)
    : graph{formula::read_file(std::move(source), {options.settings, may_be_empty, options.settings_label})},
      division{options.truncate ? program::Division::truncating : program::Division::exact},
      workbook{std::move(its_workbook)} {}

workbook::Question goal_question(std::string_view goal, std::string_view unknown,
                                 std::vector<std::string> inputs, const SolveOptions& options) {
  if (!unknown.empty()) inputs.emplace_back(unknown);
  return {
      .formulas = {{"<goal>", goal}, {"<objective>", options.maximize}, {"<objective>", options.minimize}},
      .inputs = std::move(inputs)};
}

std::vector<NodeId> File::definitions(bool with_comparisons) const {
  if (listed_) return *listed_;
  std::vector<NodeId> found;
  found.reserve(graph.size());
  for (NodeId id = 0; id < graph.size(); ++id) {
    if (graph[id].defines_name && (with_comparisons || !is_comparison(graph[id].op))) found.push_back(id);
  }
  return found;
}

Real File::value(NodeId id) const {
  if (is_comparison(graph[id].op)) throw formula::comparison_as_value(graph, id, id);
  if (const std::optional<program::Value> known = remembered(id)) {
    try {
      return known->real();
    } catch (const LimitError& error) {  // alone, it has the budget and the memory to itself
      if (!number::work::ends_the_call(error)) throw;
    }
  }
  program::Program needed = program::schedule(graph, std::array{id}, {}, division);
  const std::size_t nodes =
      needed.nodes.size() + graph.size() / 16;  // even a small question clears tables of the file's size
  const program::Program folded = program::fold(std::move(needed));
  {
    const std::lock_guard lock{mutex_};
    nodes_visited_ += nodes;
    work_done_ += machine::ContextScope::current()->work_done;
  }
  return folded.output(0).real();
}

Number File::rational(NodeId id, const Real& value) const {
  if (value.rational() != nullptr) return *value.rational();
  throw ValueError{
      graph.locate(id),
      text::quoted(graph.name(id)) + " is not known to be rational, and this question needs a rational",
      {},
      ErrorCode::not_rational};
}

std::size_t File::nodes_visited() const {
  const std::lock_guard lock{mutex_};
  return nodes_visited_;
}

/// Once single questions have cost as much as four passes over the whole file, that pass is made and kept,
/// with its faults. Nobody asked for it, so it gets only as much work as they have taken. If that is too
/// little, it is made again whenever their cost has doubled.
std::optional<program::Value> File::remembered(NodeId id) const {
  const std::lock_guard lock{mutex_};
  if (nodes_visited_ > std::max(2 * visited_at_last_pass_, 4 * std::size_t{graph.size()})) {
    Context brief = machine::ContextScope::current()->context;
    brief.max_work = work_done_ + 1000 * std::uint64_t{graph.size()};
    const machine::ContextScope scope{brief};
    const std::vector<NodeId> ids = definitions(false);
    std::vector<program::Value> values = program::values_of(graph, ids, division, program::Faults::all);
    all_values_ = machine::Array<program::Value>::zeros(graph.size());
    for (std::size_t index = 0; index < ids.size(); ++index)
      all_values_[ids[index]] = std::move(values[index]);
    visited_at_last_pass_ = nodes_visited_ += graph.size();
  }
  return all_values_.empty() ? std::nullopt : std::optional{all_values_[id]};
}

}  // namespace sagui::model
