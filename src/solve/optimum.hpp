// The global maximum of a program's one output.
//
// On a stretch where a function only rises, its greatest value is at the end. So the maximum is among
// finitely many points, unless some stretch climbs above them all toward an end that it never reaches.
#pragma once

#include <functional>

#include "solve/function.hpp"

namespace sagui::solve {

struct Optimum {
  /// Every input that gives it.
  algebra::Answer at;
  std::optional<Real> value;
  /// If there is none for that reason: the stretch that goes on improving.
  std::optional<algebra::Stretch> endless;
};

/// With a sign of -1, the minimum. With a step, only its multiples count. `watch` sees the whole function, if
/// that is how it was found.
Optimum optimum(const program::Program& program, int sign, const algebra::RealSet& allowed,
                const std::optional<Number>& step,
                const std::function<void(const algebra::Piecewise&)>& watch = {});

}  // namespace sagui::solve
