#include "solve/function.hpp"

#include <unordered_map>

#include "formula/walk.hpp"
#include "number/functions.hpp"

namespace sagui::solve {
namespace {

using formula::Op;
using formula::Plan;
using formula::Slot;
using formula::Step;

class Functions {
 public:
  Functions(const Plan& plan, std::span<const Step> steps, const Fraction& variable) : plan_{plan} {
    values_[steps.front().result] = {variable, {}};
    formula::walk(plan, steps.subspan(1), *this);
  }

  static bool try_in_words(const Step&) { return false; }

  formula::Outcome compute(const Step& step) {
    const Piecewise constant =
        constant_function(step.left_varies == step.right_varies || !is_binary(step.op)
                              ? Number{}
                              : plan_.values[step.left_varies ? step.right : step.left]);
    Piecewise result = apply(step, step.left_varies ? at(step.left) : constant,
                             step.right_varies ? at(step.right) : constant);
    check_pieces(result.changes.size() + 1);
    values_[step.result] = std::move(result);
    return formula::Outcome::heavy;
  }

  void release(Slot slot, bool) { values_.erase(slot); }

  [[nodiscard]] const Piecewise& at(Slot slot) const { return values_.at(slot); }
  [[nodiscard]] const RealSet& undefined() const { return undefined_; }

 private:
  Piecewise apply(const Step& step, const Piecewise& left, const Piecewise& right) {
    switch (step.op) {
      case Op::add: return left + right;
      case Op::subtract: return left - right;
      case Op::multiply: return left * right;
      case Op::divide:
      case Op::quotient: return left * inverted(right);  // the solver has undone a quotient's rounding
      case Op::power: return raised(left, plan_.values[step.right]);
      case Op::minimum: return left - positive_part(left - right);
      case Op::maximum: return left + positive_part(right - left);
      case Op::negate: return constant_function(0) - left;
      case Op::absolute: return absolute(left);
      default: return left;
    }
  }

  Piecewise inverted(const Piecewise& divisor) {
    const RealSet zeros = preimage(divisor, compared_with(formula::Relation::equal, {}));
    if (zeros.first || !zeros.changes.empty()) undefined_ = undefined_ | zeros;
    return reciprocal(divisor);
  }

  Piecewise raised(const Piecewise& base, const Number& exponent) {
    if (exponent < 0) return raised(inverted(base), -exponent);
    return transform(base, [&](const Fraction& piece) { return piece.to_the(exponent); });
  }

  const Plan& plan_;
  std::unordered_map<Slot, Piecewise> values_;
  RealSet undefined_;
};

/// If the base of the highest power is a line, such as a loan's 1 + r, calling it t keeps the polynomials
/// sparse and their coefficients short.
Fraction convenient_variable(const Plan& plan, std::span<const Step> steps) {
  Fraction unchanged{1, 0};
  Number highest = 7;  // lower powers are cheap, and read better in the user's own variable
  std::optional<Slot> base;
  for (const Step& step : steps) {
    if (step.op != Op::power || number::abs(plan.values[step.right]) <= highest) continue;
    highest = number::abs(plan.values[step.right]);
    base = step.left;
  }
  if (!base) return unchanged;
  const Functions up_to_base{
      plan, {steps.begin(), std::ranges::find(steps, *base, &Step::result) + 1}, unchanged};
  const Piecewise& line = up_to_base.at(*base);
  if (!line.changes.empty() || !line.first.is_line() || line.first.is_constant()) return unchanged;
  return {1 / line.first.slope(), -line.first.intercept() / line.first.slope()};
}

}  // namespace

Function build_function(const Plan& plan, std::span<const Step> steps, Slot result,
                        std::optional<Slot> subtracted) {
  const Fraction variable = convenient_variable(plan, steps);
  const Functions functions{plan, steps, variable};
  Piecewise pieces = subtracted ? functions.at(result) - functions.at(*subtracted) : functions.at(result);
  check_pieces(pieces.changes.size() + 1);
  return {std::move(pieces), functions.undefined(), variable};
}

RealSet solve_function(const Function& function, const RealSet& values) {
  return moved(preimage(function.pieces, values) & ~function.undefined, function.variable.slope(),
               function.variable.intercept());
}

}  // namespace sagui::solve
