// The second method: run a program with a function in place of each number.
#pragma once

#include "algebra/piecewise.hpp"
#include "program/program.hpp"

namespace sagui::solve {

struct Function {
  algebra::Piecewise pieces;
  /// Where some step divides by zero, even if the factor has cancelled since.
  algebra::RealSet undefined;
  /// The program's input, as a line in the t that these are written in.
  algebra::RationalFunction variable{1, 0};
};

/// The program's output, less its second one if it has two, as a function of its one input. If the last step
/// rounds, that is left out; no other may.
Function build_function(const program::Program& program);

/// The values of the input at which the function is defined and falls in the set.
algebra::RealSet solve_function(const Function& function, const algebra::RealSet& values);

}  // namespace sagui::solve
