// The explanation of a solution: `pppw = cczh / 4 = 150, so cczh = 150 * 4 = 600`, from the goal down.
#pragma once

#include <string>

#include "render/expression.hpp"
#include "solve/solve.hpp"
#include "text/output.hpp"

namespace sagui::render {

/// `= 3`, `= -7 or 7`, `in [0, 1) or (2, inf)`.
std::string describe(const algebra::RealSet& set, DecimalMark mark);

/// Where the function rises and falls, a line for each stretch, and what that means for the move that solved
/// it.
std::string stretch_lines(const algebra::Piecewise& function, DecimalMark mark,
                          const solve::Move* move = nullptr);

/// Watches the solver. Of a very long path it keeps the ends.
class StepsDown {
 public:
  StepsDown(const program::Program& program, const formula::Goal& goal)
      : program_{program}, goal_{goal}, mark_{program.graph->decimal()} {}

  void see(const solve::Move& move);
  void write(text::Output& out) const;

 private:
  struct Call {
    formula::NodeId node;
    program::Slot inside;
    algebra::RealSet before;
  };

  [[nodiscard]] std::string inverse_step(const solve::Move& move) const;
  [[nodiscard]] std::string subject(formula::NodeId id, const Replace& replace) const;
  [[nodiscard]] std::string reduction(const solve::Move& move, formula::NodeId call) const;
  [[nodiscard]] std::string rational_lines(const solve::Move& move, const std::string& unknown) const;

  const program::Program& program_;
  formula::Goal goal_;
  DecimalMark mark_;
  std::string lines_;
  std::optional<Call> call_;  // that the solver is inside of
  std::size_t seen_ = 0;
  std::size_t omitted_ = 0;
};

}  // namespace sagui::render
