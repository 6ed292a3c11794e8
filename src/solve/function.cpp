#include "solve/function.hpp"

#include "formula/operations.hpp"
#include "program/run.hpp"
#include "text/format.hpp"

namespace sagui::solve {
namespace {

using namespace algebra;
using namespace program;

constexpr int max_low_power = 7;  // such powers are cheap, and read better in the user's own variable

class Functions {
 public:
  Functions(const Program& program, const Piecewise& variable) : program_{program}, variable_{variable} {
    frame_.reserve_more(program.values.size());
    for (const Value& value : program.values) {
      if (value.fault() != nullptr && !value.fault()->is_about_a_value()) value.fault()->raise();
      frame_.push_back(value.varies() || value.fault() != nullptr ? Piecewise{{}, {}}
                                                                  : constant_function(value.real()));
    }
    if (program.inputs[0] != no_slot) frame_[program.inputs[0]] = variable;
    run(program, frame_, *this);
  }

  static bool try_quickly(const Step& /*step*/) { return false; }

  bool compute(const Step& step) {
    const formula::Operation& row = formula::operation(step.op);
    if (row.on_functions == nullptr)
      throw UnsupportedError{text::format("cannot solve through '{}' here", row.spelling)};
    Piecewise& result = frame_[step.result] = row.on_functions(frame_[step.left], frame_[step.right]);
    if (row.rounding) {
      const Number scale = scale_of(row, program_.values[step.right]);
      result = rounded(result * constant_function(scale), *row.rounding) * constant_function(1 / scale);
    }
    check_pieces(result.pieces.changes.size() + 1);
    return true;
  }

  [[nodiscard]] Piecewise outcome() const {
    const std::vector<Slot>& outputs = program_.outputs;
    Piecewise whole = outputs.size() > 1 ? frame_[outputs[0]] - frame_[outputs[1]] : frame_[outputs[0]];
    // A value that stands in for a missing one would also fill in what the variable leaves out.
    if (std::ranges::contains(program_.steps(), Op::has_value, &Step::op))
      whole = provided(has_value(variable_), whole);
    check_pieces(whole.pieces.changes.size() + 1);
    return whole;
  }

 private:
  const Program& program_;
  Piecewise variable_;
  Frame<Piecewise> frame_;
};

/// If the base of the highest power is a line, such as a loan's 1 + r, calling it t keeps the polynomials
/// sparse and their coefficients short.
RationalFunction convenient_variable(const Program& program) {
  RationalFunction unchanged{1, 0};
  Number highest = max_low_power;
  Slot base = no_slot;
  for (const Step& step : program.steps()) {
    if (formula::operation(step.op).rounding) return unchanged;
    if (step.op != Op::power || number::abs(*program.values[step.right].real().rational()) <= highest)
      continue;
    highest = number::abs(*program.values[step.right].real().rational());
    base = step.left;
  }
  if (base == no_slot) return unchanged;
  const Program up_to_base = slice(program, std::array{base}, program.inputs);
  const StepFunction<Smooth> pieces = Functions{up_to_base, {{unchanged, {}}}}.outcome().pieces;
  const RationalFunction& line = *pieces.first.ratio();
  if (!pieces.changes.empty() || !line.is_line() || line.is_constant()) return unchanged;
  return {1 / line.slope(), -line.intercept() / line.slope()};
}

bool is_irrational(const Value& value) {
  return !value.varies() && value.fault() == nullptr && value.real().rational() == nullptr;
}

}  // namespace

Number scale_of(const formula::Operation& rounding, const Value& right) {
  return rounding.constant_right.empty() ? 1 : number::scale_for_places(*right.real().rational());
}

bool is_rational(const Program& program, const Step& step) {
  const Value& right = program.values[step.right];
  if (step.op == Op::power && (right.varies() || !number::is_integer(right.real()))) return false;
  return formula::operation(step.op).is_rational && !is_irrational(program.values[step.left]) &&
         !is_irrational(right);
}

bool is_rational(const Program& program) {
  return std::ranges::all_of(program.steps(), [&](const Step& step) { return is_rational(program, step); }) &&
         std::ranges::none_of(program.outputs,
                              [&](Slot slot) { return is_irrational(program.values[slot]); });
}

bool has_high_power(const Program& program) {
  return std::ranges::any_of(program.steps(), [&](const Step& step) {
    return step.op == Op::power && !program.varies(step.right) &&
           std::abs(number::estimate(program.values[step.right].real())) > max_low_power;
  });
}

RealSet Function::unmoved(const RealSet& set) const {
  return variable ? moved(set, variable->slope(), variable->intercept()) : set;
}

Function build_function(const Program& program, const RealSet& allowed, bool rational) {
  try {
    if (rational && is_rational(program)) {
      const RationalFunction variable = convenient_variable(program);
      const RealSet in_t = moved(allowed, 1 / variable.slope(), -variable.intercept() / variable.slope());
      const Piecewise within = restricted({{variable, {}}}, in_t);
      return {Functions{program, {within.masked(), within.domain}}.outcome(), variable};
    }
  } catch (const LimitError& error) {
    if (error.code() != ErrorCode::degree_limit) throw;
  }
  return {Functions{program, restricted({{Term::variable(), {}}}, allowed)}.outcome(), std::nullopt};
}

Answer solve_function(const Function& function, const RealSet& values) {
  const Answer answer = preimage(function.piecewise, values);
  return {function.unmoved(answer.found), function.unmoved(answer.undecided)};
}

}  // namespace sagui::solve
