// From text to a Graph.
#pragma once

#include <span>

#include "formula/graph.hpp"
#include "sagui/cpu.hpp"

namespace sagui::formula {

/// Parses the file in `source`, then the settings (`NAME=EXPR`). Linear in the size of the text.
Graph read_file(Source source, std::span<const std::string> settings = {},
                InstructionSet instructions = chosen_instruction_set());

struct Question {
  Graph graph;  ///< Refers to the file's graph, which must outlive it.
  Goal goal;
};

/// Parses two expressions around a relation, or the name of an equation.
Question read_goal(const Graph& file, std::string_view goal);

}  // namespace sagui::formula
