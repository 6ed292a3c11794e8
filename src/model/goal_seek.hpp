// From compiled comparisons to the values that meet them all: what `solve` and the puzzle's part 2 share.
#pragma once

#include "model/conditions.hpp"
#include "sagui/model.hpp"
#include "solve/solve.hpp"

namespace sagui::model {

struct Seek {
  const Comparisons& goal;  ///< One, or none.
  const Comparisons& conditions;
  std::span<const Number> row;  ///< Every input but the unknown.
  program::Division division;
  const SolveOptions& options;
  /// Gives up knowing a root's polynomial where that saves time.
  bool is_in_a_hurry = false;

  [[nodiscard]] std::optional<Number> step() const;
};

struct Found {
  /// With a step, as closed intervals between its multiples.
  algebra::Answer answer;
  // For the notes:
  algebra::RealSet before_steps = {};
  algebra::RealSet allowed = {};  ///< By the bounds and the conditions.
  algebra::RealSet holes = {};    ///< Would be solutions but for a division by zero.
};

Found seek(const Seek& seek, std::string_view unknown);

/// The program as a function of its last input alone. `bound` keeps it if it had to be made.
const program::Program& for_row(const program::Program& program, std::span<const Number> row,
                                std::optional<program::Program>& bound);

Solutions solutions_of(const algebra::Answer& answer, std::string unknown, const std::optional<Number>& step);

}  // namespace sagui::model
