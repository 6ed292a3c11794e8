// The explanation of an evaluation: `pppw = cczh / lfqf = 8 / 4 = 2`, a line for each formula, from the
// numbers up.
#pragma once

#include <span>

#include "program/fold.hpp"
#include "text/output.hpp"

namespace sagui::render {

/// A longer path is shown by its ends.
constexpr std::size_t max_path_lines = 200;

/// Shows every formula if they are few. Otherwise it shows the targets and the path from `path_start`, or
/// without one the formulas nearest to the targets, and folds the rest into their values.
void write_values_up(text::Output& out, const formula::Graph& graph, program::Division division,
                     std::span<const formula::NodeId> targets, formula::NodeId path_start = formula::no_node);

/// Shows the formulas that a goal needs and that do not depend on its unknown, if they are few.
void write_constants(text::Output& out, const formula::Graph& graph, program::Division division,
                     const formula::Goal& goal, formula::NodeId unknown);

}  // namespace sagui::render
