// From text to a Graph.
#pragma once

#include <span>

#include "formula/graph.hpp"
#include "sagui/cpu.hpp"

namespace sagui::formula {

struct Settings {
  std::span<const std::string> lines;  ///< Each is `NAME=EXPR`.
  bool stand_alone = false;            ///< There is no file, so they need not be used by one.
  std::string label;                   ///< What errors call them.
};

/// Parses the file in `source`, then the settings. Linear in the size of the text.
Graph read_file(Source source, const Settings& settings = {},
                InstructionSet instructions = chosen_instruction_set());

/// A formula or a comparison from outside the file, such as a goal.
struct Expression {
  Graph graph;  ///< Refers to the file's graph, which must outlive it.
  NodeId node;
};

/// Parses it by the rules of the file. Errors call the text `name`.
Expression read_expression(const Graph& file, std::string name, std::string_view text);

/// Throws unless it is a comparison, or the name of one.
Goal goal_of(const Expression& expression);

}  // namespace sagui::formula
