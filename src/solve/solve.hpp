// Goal seek: every value of the unknown that meets a goal.
//
// The solver holds a set of values and the step whose result must fall in it, and goes down from the goal.
// A step with one varying operand is undone directly. Where that fails, the steps from there down to the next
// rounding, or to the unknown, become one function, whose roots give the next set.
#pragma once

#include <functional>

#include "solve/function.hpp"

namespace sagui::solve {

/// One move of the solver, for the explanation. The references last only for the call.
struct Move {
  const program::Step* step;  ///< Whose result had to be in `before`; null for the goal's two sides.
  program::Slot reached;      ///< Whose value must be in `after`.
  std::size_t steps_left;
  const algebra::RealSet& before;
  const algebra::RealSet& after;
  const Function* function;  ///< Null if the step was undone directly.
};

struct Options {
  std::function<void(const Move&)> watch;
  /// Uses the second method wherever it applies, so that tests can hold the two equal.
  bool prefer_functions = false;
};

/// The program is folded, and its two outputs are the goal's sides, of which one at least depends on its one
/// input. Throws an UnsupportedError for what cannot be solved completely.
algebra::RealSet solve(const program::Program& program, algebra::Relation relation,
                       const Options& options = {});

}  // namespace sagui::solve
