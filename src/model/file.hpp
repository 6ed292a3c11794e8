// What a Model holds: the graph, and the values that single questions have made worth keeping.
#pragma once

#include <mutex>

#include "program/fold.hpp"
#include "sagui/model.hpp"

namespace sagui::model {

class File {
 public:
  File(formula::Source source, const ModelOptions& options, bool may_be_empty = false);

  /// In file order.
  [[nodiscard]] std::vector<formula::NodeId> definitions(bool with_comparisons) const;
  [[nodiscard]] Real value(formula::NodeId id) const;
  /// Throws unless that value of the node is rational.
  [[nodiscard]] Number rational(formula::NodeId id, const Real& value) const;
  /// What value() has cost so far, in nodes.
  [[nodiscard]] std::size_t nodes_visited() const;

  const formula::Graph graph;
  const program::Division division;

 private:
  [[nodiscard]] std::optional<program::Value> remembered(formula::NodeId id) const;

  mutable std::mutex mutex_;
  mutable std::size_t nodes_visited_ = 0;
  mutable std::size_t visited_at_last_pass_ = 0;
  mutable std::uint64_t work_done_ = 0;
  mutable machine::Array<program::Value> all_values_;  // by node
};

}  // namespace sagui::model
