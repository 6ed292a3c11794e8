// Goal seek: every value of the unknown that meets a goal.
//
// The solver holds a set of values and the step whose result must fall in it, and goes down from the goal.
// A step with one varying operand is undone directly. Where that fails, the steps from there down to a cut, a
// step through which all paths pass, become one function, whose signs give the next set. If that has too many
// pieces, what is left is searched.
#pragma once

#include <functional>

#include "solve/function.hpp"

namespace sagui::solve {

/// One move of the solver, for the explanation. The references last only for the call.
struct Move {
  enum class Method { inverse, function, search };

  Method method;
  const program::Step* step;  ///< Whose result had to be in `before`; null for the goal's two sides.
  program::Slot reached;      ///< Whose value must be in `after`.
  std::size_t steps_left;
  const algebra::RealSet& before;
  const algebra::RealSet& after;
  const algebra::RealSet& undecided;
  const Function* function = nullptr;
};

struct Options {
  /// The answer need hold only for these values of the unknown, and only for multiples of the step.
  algebra::RealSet allowed = algebra::all_reals_if(true);
  std::optional<Number> step = {};
  std::function<void(const Move&)> watch = {};
  /// Is given the values that would meet the goal but for a division by zero.
  std::function<void(const algebra::RealSet&)> on_holes = {};
  /// Uses the second method wherever it applies, so that tests can hold the two equal.
  bool prefer_functions = false;
  /// Uses no polynomials, which is quicker for a high power. A root is then not known to be algebraic.
  bool prefer_terms = false;
};

/// A longer program is worth solving only within the unknown's bounds.
constexpr std::size_t few_steps = 200;

/// Throws an UnsupportedError for a step that cannot have the last input where it has it.
void refuse_unsupported(const program::Program& program);
/// Whether it has a rounding or a wave, and so may need its unknown bounded.
bool may_repeat(const program::Program& program);

/// The program is folded, and its two outputs are the goal's sides.
algebra::Answer solve(const program::Program& program, algebra::Relation relation,
                      const Options& options = {});

}  // namespace sagui::solve
