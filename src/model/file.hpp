// What a Model holds: the graph, and the values that single questions have made worth keeping.
#pragma once

#include <mutex>

#include "program/fold.hpp"
#include "sagui/model.hpp"
#include "workbook/workbook.hpp"

namespace sagui::model {

class File {
 public:
  File(formula::Source source, const ModelOptions& options, bool may_be_empty = false,
       std::shared_ptr<const workbook::Workbook> its_workbook = {});
  /// For one question about a workbook.
  File(workbook::Compiled compiled, program::Division its_division)
      : graph{std::move(compiled.graph)}, division{its_division}, listed_{std::move(compiled.all)} {}

  /// In file order.
  [[nodiscard]] std::vector<formula::NodeId> definitions(bool with_comparisons) const;
  [[nodiscard]] Real value(formula::NodeId id) const;
  /// Throws unless that value of the node is rational.
  [[nodiscard]] Number rational(formula::NodeId id, const Real& value) const;
  /// What value() has cost so far, in nodes.
  [[nodiscard]] std::size_t nodes_visited() const;

  const formula::Graph graph;
  const program::Division division;
  /// If it is set, the graph is empty, and each question has a File of its own.
  const std::shared_ptr<const workbook::Workbook> workbook;

 private:
  [[nodiscard]] std::optional<program::Value> remembered(formula::NodeId id) const;

  std::optional<std::vector<formula::NodeId>> listed_;
  mutable std::mutex mutex_;
  mutable std::size_t nodes_visited_ = 0;
  mutable std::size_t visited_at_last_pass_ = 0;
  mutable std::uint64_t work_done_ = 0;
  mutable machine::Array<program::Value> all_values_;  // by node
};

/// What a goal needs of a workbook.
workbook::Question goal_question(std::string_view goal, std::string_view unknown,
                                 std::vector<std::string> inputs, const SolveOptions& options);

}  // namespace sagui::model
