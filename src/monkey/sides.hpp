// The two operands of `root`, as far as they can be evaluated without knowing `humn`.
// What is left is the path between the two: part 1 runs it forwards, and part 2 backwards.
#pragma once

#include "model/conditions.hpp"
#include "model/file.hpp"

namespace sagui::monkey {

/// Throws a NameError if there is none.
formula::NodeId find_root(const formula::Graph& graph);
/// no_node if there is none.
formula::NodeId find_humn(const formula::Graph& graph);

class Sides {
 public:
  Sides(const formula::Graph& graph, program::Division division);

  /// The value of `root` with `humn` as the file has it, unless anything about it is unusual or wrong.
  [[nodiscard]] std::optional<Real> root_value() const;
  [[nodiscard]] Solutions solve(const SolveOptions& options = {}) const;

  struct Trial {
    Real left;
    Real right;
    bool holds;                           ///< Whether the two are equal, or as `root` compares them.
    formula::NodeId inexact_division;     ///< The first on the path that left a remainder, or no_node.
    std::optional<formula::Goal> broken;  ///< The first of the file's conditions that is not met.
  };
  /// Throws a ValueError if a side has no value there.
  [[nodiscard]] Trial at(const Number& humn) const;

  [[nodiscard]] const formula::Goal& goal() const { return compared_.goals[0]; }
  /// Throws for what keeps part 2 from being asked, whatever `humn` is.
  void check() const;

 private:
  const formula::Graph& graph_;
  program::Division division_;
  formula::NodeId root_;
  std::array<formula::NodeId, 1> humn_;
  model::Comparisons compared_;
};

}  // namespace sagui::monkey
