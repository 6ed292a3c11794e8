// A short cut for tables. Most of their equations, such as a margin's, are a line over a line, which has one
// root at most. That takes a few rationals, and no program, function or set of its own for each row.
#pragma once

#include "program/program.hpp"

namespace sagui::solve {

/// The one value of the last input at which the two outputs are equal, given the other inputs.
/// Nothing if the equation is not of that kind, or anything about it is unusual.
std::optional<Number> linear_root(const program::Program& sides, std::span<const Number> row);

}  // namespace sagui::solve
