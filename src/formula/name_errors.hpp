// Errors about names, with the near miss where there is one. They search the whole file, so they are for
// failure only.
#pragma once

#include <span>

#include "formula/graph.hpp"

namespace sagui::formula {

NameError undefined_name(const Graph& graph, Location where, std::string_view name);
/// For the Op::missing `used`, where the line of `user` mentions it.
NameError undefined_name(const Graph& graph, NodeId user, NodeId used);

/// For an unknown that is not among the nodes that the subject ("the goal") needs.
NameError unneeded_unknown(const Graph& graph, std::span<const NodeId> needed, std::string_view subject,
                           std::string_view name);

/// `loop` holds the nodes of a cycle, each needing the next and the last needing the first.
CycleError cycle(const Graph& graph, std::span<const NodeId> loop);

/// The node of a name that the file defines, or a NameError.
NodeId require_defined(const Graph& graph, std::string_view name);

}  // namespace sagui::formula
