// From a graph to a Program in which nothing has been computed yet.
#pragma once

#include "program/program.hpp"

namespace sagui::program {

/// The definitions of the inputs are ignored, and an input may be no_node. Linear in what the outputs need,
/// and not recursive. A cycle becomes a fault.
Program schedule(const Graph& graph, std::span<const NodeId> outputs, std::span<const NodeId> inputs = {},
                 Division division = Division::exact);

/// The same, slower, with the steps in the order in which a person would take them: each branch finished
/// before the next is begun.
Program schedule_depth_first(const Graph& graph, std::span<const NodeId> outputs,
                             std::span<const NodeId> inputs = {}, Division division = Division::exact);

}  // namespace sagui::program
