#include "solve/function.hpp"

#include "formula/operations.hpp"
#include "program/run.hpp"
#include "text/format.hpp"

namespace sagui::solve {
namespace {

using namespace algebra;
using namespace program;

class Functions {
 public:
  Functions(const Program& program, const RationalFunction& variable) {
    frame_.reserve_more(program.values.size());
    for (const Value& value : program.values)
      frame_.push_back(value.varies() ? Piecewise{} : constant_function(value.number()));
    frame_[program.inputs[0]] = {variable, {}};
    run(program, frame_, *this);
  }

  static bool try_quickly(const Step& /*step*/) { return false; }

  bool compute(const Step& step) {
    const formula::Operation& operation = formula::operation(step.op);
    if (operation.on_functions == nullptr) {
      throw UnsupportedError{text::format("cannot solve through '{}' here", operation.spelling)};
    }
    frame_[step.result] = operation.on_functions(frame_[step.left], frame_[step.right], undefined_);
    check_pieces(frame_[step.result].changes.size() + 1);
    return true;
  }

  [[nodiscard]] const Piecewise& at(Slot slot) const { return frame_[slot]; }
  [[nodiscard]] const RealSet& undefined() const { return undefined_; }

 private:
  Frame<Piecewise> frame_;
  RealSet undefined_;
};

/// If the base of the highest power is a line, such as a loan's 1 + r, calling it t keeps the polynomials
/// sparse and their coefficients short.
RationalFunction convenient_variable(const Program& program) {
  RationalFunction unchanged{1, 0};
  Number highest = 7;  // lower powers are cheap, and read better in the user's own variable
  Slot base = no_slot;
  for (const Step& step : program.steps()) {
    if (step.op != Op::power || number::abs(program.values[step.right].number()) <= highest) continue;
    highest = number::abs(program.values[step.right].number());
    base = step.left;
  }
  if (base == no_slot) return unchanged;
  const Program up_to_base = slice(program, std::array{base}, program.inputs);
  const Piecewise line = Functions{up_to_base, unchanged}.at(up_to_base.outputs[0]);
  if (!line.changes.empty() || !line.first.is_line() || line.first.is_constant()) return unchanged;
  return {1 / line.first.slope(), -line.first.intercept() / line.first.slope()};
}

}  // namespace

Function build_function(const Program& program) {
  const RationalFunction variable = convenient_variable(program);
  const Functions functions{program, variable};
  Piecewise pieces = functions.at(program.outputs[0]);
  if (program.outputs.size() > 1) pieces = pieces - functions.at(program.outputs[1]);
  check_pieces(pieces.changes.size() + 1);
  return {std::move(pieces), functions.undefined(), variable};
}

RealSet solve_function(const Function& function, const RealSet& values) {
  return moved(preimage(function.pieces, values) & ~function.undefined, function.variable.slope(),
               function.variable.intercept());
}

}  // namespace sagui::solve
