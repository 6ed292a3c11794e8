// The dependencies as Graphviz DOT.
#pragma once

#include <span>

#include "program/fold.hpp"
#include "text/output.hpp"

namespace sagui::render {

/// Draws what the targets need. If `highlight` is a node, they must need it.
void write_dot(text::Output& out, const formula::Graph& graph, program::Division division,
               std::span<const formula::NodeId> targets, formula::NodeId highlight);

}  // namespace sagui::render
