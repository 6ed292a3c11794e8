// Between a puzzle's text and its graph.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dojo/monkey/invariants.hpp"
#include "dojo/monkey/puzzle_graph.hpp"
#include "sagui/dojo.hpp"
#include "sagui/number.hpp"

namespace sagui::dojo {

/// A puzzle as it was read, and what it comes to.
struct ParsedPuzzle {
  std::vector<std::string> names;      // by line
  PuzzleGraph graph;                   // root, and the monkeys that it needs
  std::optional<std::int64_t> answer;  // to part 2, if that is one integer
  Values one;                          // in part 1
  Values two;                          // in part 2; without an answer, as in part 1
  Violations violations;
};

/// Whether it is an integer under 2^62 in magnitude, so that the sum of two fits 64 bits.
bool is_word(const Number& number);

/// Reads a tidy puzzle. Throws an Error unless each part that is asked for has one such integer as its
/// answer, since a solution can be judged on no other.
ParsedPuzzle parse_puzzle(std::string_view text, Part part, const std::string& file = "input");

/// The monkeys that `root` needs, in the order that a graph keeps. They may be given in any, without a cycle.
PuzzleGraph needed_by(const PuzzleGraph& graph, Index root);

/// Writes an edited graph. Monkeys keep their names and their order; new ones are named, and come last.
std::string text_of(const PuzzleGraph& graph, const std::vector<std::string>& names);

}  // namespace sagui::dojo
