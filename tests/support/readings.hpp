// Everything that reading a formula file gives, as text, so that two ways of reading can be compared.
#pragma once

#include <string>

#include "formula/read.hpp"

namespace sagui::test {

inline std::string reading_of(std::string_view text, InstructionSet instructions) {
  try {
    formula::Source source;
    source.add("file", text);
    const formula::Graph graph = formula::read_file(std::move(source), {}, instructions);
    std::string reading = std::to_string(graph.operation_count());
    for (formula::NodeId id = 0; id < graph.size(); ++id) {
      const formula::Node& node = graph[id];
      for (const unsigned field : std::initializer_list<unsigned>{
               node.left, node.right, node.offset, static_cast<unsigned>(node.op), node.to_operator}) {
        reading += ' ' + std::to_string(field);
      }
      reading += node.has_name() && graph.find(graph.name(id)) == id ? " named\n" : "\n";
    }
    for (const Note& note : graph.notes()) reading += note.report();
    return reading;
  } catch (const Error& error) {
    return error.report();
  }
}

}  // namespace sagui::test
