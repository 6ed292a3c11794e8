// The file's conditions that bear on an unknown, each compiled as a goal of its own.
#pragma once

#include "program/fold.hpp"

namespace sagui::model {

/// A goal, and the program of its two sides, whose last input is the unknown.
struct Comparison {
  formula::Goal goal;
  program::Program sides;
};

/// Throws for an undefined name that any condition needs, since that may be the unknown, misspelt.
std::vector<Comparison> compile_conditions(const formula::Graph& graph,
                                           std::span<const formula::NodeId> inputs,
                                           program::Division division);

}  // namespace sagui::model
