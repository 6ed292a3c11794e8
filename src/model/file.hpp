// What a Model holds: the graph, and how its questions are to be answered.
#pragma once

#include <mutex>

#include "formula/evaluate.hpp"
#include "number/work.hpp"
#include "sagui/model.hpp"

namespace sagui::model {

class File {
 public:
  File(formula::Source source, const ModelOptions& options);

  /// Every question opens one of these.
  [[nodiscard]] number::work::Scope open_budget() const { return number::work::Scope{unlimited_}; }

  /// In file order.
  [[nodiscard]] std::vector<formula::NodeId> definitions(bool with_equations) const;
  [[nodiscard]] Number value(formula::NodeId id) const;

  const formula::Graph graph;
  const formula::Division division;

 private:
  [[nodiscard]] std::optional<Number> remembered(formula::NodeId id) const;

  bool unlimited_;
  mutable std::mutex mutex_;
  mutable std::size_t nodes_planned_ = 0;
  mutable bool tried_all_ = false;
  mutable machine::Array<Number> all_values_;
};

}  // namespace sagui::model
