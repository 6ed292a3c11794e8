// From a goal in a graph to its Solutions: what `solve` and the puzzle's part 2 share.
#pragma once

#include "formula/evaluate.hpp"
#include "sagui/model.hpp"

namespace sagui::model {

/// Solves a plan of the goal's two sides that is evaluated and needs its unknown.
Solutions seek(const formula::Plan& plan, const formula::Goal& goal, formula::Division division,
               const SolveOptions& options);

}  // namespace sagui::model
