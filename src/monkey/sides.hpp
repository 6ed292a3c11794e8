// The two operands of `root`, as far as they can be evaluated without knowing `humn`.
// What is left is the path between the two: part 1 runs it forwards, and part 2 backwards.
#pragma once

#include "model/file.hpp"

namespace sagui::monkey {

/// Throws a NameError if there is none.
formula::NodeId find_root(const formula::Graph& graph);
/// no_node if there is none.
formula::NodeId find_humn(const formula::Graph& graph);

/// Whether `root` has an outermost operator, and so two sides.
bool has_sides(const formula::Graph& graph, formula::NodeId root);

class Sides {
 public:
  Sides(const formula::Graph& graph, formula::Division division);

  /// The value of `root` with `humn` as the file has it.
  Number root_value(const model::File& file);
  /// Both sides' values at one `humn`.
  std::vector<Number> at(const Number& humn);
  [[nodiscard]] Solutions solve(const SolveOptions& options = {}) const;

  /// After at(): the first division on the path that left a remainder, or no_node.
  [[nodiscard]] formula::NodeId inexact_division() const;
  [[nodiscard]] const formula::Goal& goal() const { return goal_; }

 private:
  void require_humn() const;

  formula::Division division_;
  formula::NodeId root_;
  formula::Goal goal_;
  formula::Plan plan_;
};

}  // namespace sagui::monkey
