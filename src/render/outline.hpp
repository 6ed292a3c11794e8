// The named definitions that a question needs, without the unnamed nodes between them: what the explanation
// and the picture speak of.
#pragma once

#include <span>
#include <vector>

#include "formula/graph.hpp"

namespace sagui::render {

struct Outline {
  /// The nodes with names, each after those that it uses.
  std::vector<formula::NodeId> names;
  /// By node: whether it is, or depends on, the marked one.
  std::vector<bool> on_path;
};

/// With `ignore_definition`, what only the marked node needs is left out.
Outline make_outline(const formula::Graph& graph, std::span<const formula::NodeId> targets,
                     formula::NodeId marked, bool ignore_definition);

}  // namespace sagui::render
