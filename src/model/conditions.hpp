// The file's conditions that bear on an unknown.
#pragma once

#include "program/fold.hpp"

namespace sagui::model {

struct Comparisons {
  std::vector<formula::Goal> goals;
  /// Its outputs are the two sides of each in turn, and its last input is the unknown.
  program::Program sides{};
};

/// Throws for an undefined name that any condition needs, since that may be the unknown, misspelt.
Comparisons compile_conditions(const formula::Graph& graph, std::span<const formula::NodeId> inputs,
                               program::Division division);

}  // namespace sagui::model
