// From a compiled goal to its Solutions: what `solve` and the puzzle's part 2 share.
#pragma once

#include "model/conditions.hpp"
#include "sagui/model.hpp"

namespace sagui::model {

/// `row` has every input but the unknown, which the goal needs.
Solutions seek(const Comparisons& goal, const Comparisons& conditions, std::span<const Number> row,
               program::Division division, const SolveOptions& options);

}  // namespace sagui::model
