// The second method: run a program with a function in place of each number.
#pragma once

#include "formula/operations.hpp"
#include "program/program.hpp"

namespace sagui::solve {

/// A rounding is to a multiple of the reciprocal of this.
Number scale_of(const formula::Operation& rounding, const program::Value& right);

/// Whether the step keeps rational functions rational, in pieces.
bool is_rational(const program::Program& program, const program::Step& step);
bool is_rational(const program::Program& program);
/// Whether it has one that makes polynomials slow, as a loan has.
bool has_high_power(const program::Program& program);

struct Function {
  algebra::Piecewise piecewise;
  /// If it is made of rational functions: the program's input, as a line in the t that they are written in.
  std::optional<algebra::RationalFunction> variable;

  /// From values of t to values of the input.
  [[nodiscard]] algebra::RealSet unmoved(const algebra::RealSet& set) const;
};

/// The program's output, less its second one if it has two, as a function of its one input, where that is in
/// `allowed`. With `rational` it is made of rational functions, if the program and their degree allow.
Function build_function(const program::Program& program, const algebra::RealSet& allowed, bool rational);

/// The values of the input at which the function is defined and falls in the set.
algebra::Answer solve_function(const Function& function, const algebra::RealSet& values);

}  // namespace sagui::solve
