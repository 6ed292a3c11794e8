// The invariants that real inputs keep, and on which a correct solution may therefore rely.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "dojo/monkey/puzzle_graph.hpp"

namespace sagui::dojo {

enum Invariant : std::size_t {
  exact_divisions,
  small_values,
  positive_values,
  small_literals,
  a_tree,
  shallow,
  humn_below_the_left_of_a_sum,
  humn_in_no_divisor,
  falling_slope,
  invariant_count
};

/// A set of broken invariants.
using Violations = std::bitset<invariant_count>;

/// What breaks them, as a list for a sentence: "a negative or zero value, shared monkeys".
std::string describe(Violations violations);

struct Values {
  /// By index. A division by zero or an overflow gives value_limit, which is a violation.
  std::vector<std::int64_t> of;
  Violations violations;
};

/// Every monkey's value in 64 bits, as a solution computes it, with `humn` in place of humn's own number.
Values values_at(const PuzzleGraph& graph, std::int64_t humn);

/// By index, whether the monkey is humn or waits for it.
std::vector<bool> above_humn(const PuzzleGraph& graph);

/// How much root's two sides together gain for each unit of humn, at these values. It is -1 without humn.
double slope_of(const PuzzleGraph& graph, const Values& values);

/// Whether the slope is -1 or less, but for rounding.
constexpr bool falls(double slope) { return slope <= 1e-12 - 1; }

/// The violations that do not depend on any value.
Violations violations_of_shape(const PuzzleGraph& graph);

}  // namespace sagui::dojo
