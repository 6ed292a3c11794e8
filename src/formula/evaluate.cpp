#include "formula/evaluate.hpp"

#include "formula/name_errors.hpp"
#include "formula/walk.hpp"
#include "number/numeral.hpp"
#include "number/word.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

using number::Word;

bool varies(const Number& value) { return Word::of(value) == Word::not_a_number; }

/// A step whose operand is not known is set aside for the solver, at the front of the plan's steps.
class Numbers {
 public:
  Numbers(Plan& plan, Division division, bool second_pass)
      : plan_{plan},
        values_{plan.values.begin()},
        remainder_mask_{division == Division::exact ? -1 : 0},
        second_pass_{second_pass} {}

  /// The puzzle's whole arithmetic. Which of the four operations comes next cannot be predicted, so all
  /// are done, on the words as they are stored (doubled), and one result is kept.
  bool try_in_words(const Step& step) {
    const std::int64_t left = Word::of(values_[step.left]);
    const std::int64_t right = Word::of(values_[step.right]);
    const unsigned operation = static_cast<unsigned>(step.op) - static_cast<unsigned>(Op::add);
    if (operation >= 4 || !Word::is_integer(left | right)) return false;
    const std::int64_t divisor = right | (right == 0 ? 2 : 0);
    std::int64_t results[4];
    const bool failed[4] = {
        __builtin_add_overflow(left, right, &results[0]),
        __builtin_sub_overflow(left, right, &results[1]),
        __builtin_mul_overflow(left >> 1, right, &results[2]),
        (unsigned{__builtin_mul_overflow(left / divisor, 2, &results[3])} | unsigned{right == 0} |
         unsigned{(left % divisor & remainder_mask_) != 0}) != 0,
    };
    if (failed[operation]) return false;
    values_[step.result] = Word::adopt(results[operation]);
    return true;
  }

  [[gnu::noinline]] Outcome compute(Step step) {
    if (step.op == Op::divide && remainder_mask_ == 0) step.op = Op::quotient;
    const bool left_varies = operand_count(step.op) > 0 && varies(values_[step.left]);
    const bool right_varies = is_binary(step.op) && varies(values_[step.right]);
    if (step.op == Op::missing) fail_undefined(step);
    if (is_comparison(step.op)) fail_equation(step);
    if (is_binary(step.op) && !right_varies) check_right_operand(step);

    Number& result = values_[step.result];
    if (step.op == Op::unknown || left_varies || right_varies) {
      result = Word::adopt(Word::not_a_number);
      plan_.steps[postponed_++] = {step.result, step.left, step.right, step.op, left_varies, right_varies};
      return Outcome::postponed;
    }
    result = step.op == Op::numeral ? number::numeral_value(plan_.graph->numeral(plan_.nodes[step.result]),
                                                            plan_.graph->source().decimal_char())
                                    : apply(step.op, values_[step.left], values_[step.right]);
    return Word::is_big(result) ? Outcome::heavy : Outcome::light;
  }

  /// The second pass must leave the first one's values for the next question.
  void release(Slot slot, bool slot_varies) {
    if (slot_varies == second_pass_) values_[slot] = {};
  }

  [[nodiscard]] std::size_t postponed() const { return postponed_; }

 private:
  /// These are errors whatever the unknown is, so they are found before solving starts.
  void check_right_operand(const Step& step) const {
    const Number& right = values_[step.right];
    if (step.op == Op::power) number::check_exponent(right);
    if (step.op == Op::round_to) number::check_places(right);
    if ((step.op == Op::divide || step.op == Op::quotient) && right == 0) {
      const NodeId divisor = plan_.nodes[step.right];
      const bool named = (*plan_.graph)[divisor].has_name();
      throw ValueError{
          named ? text::format("division by zero: {} is 0", text::quoted(plan_.graph->name(divisor)))
                : "division by zero"};
    }
  }

  /// The place where a needed line mentions the step's name.
  [[nodiscard]] Location locate_use(const Step& step) const {
    for (const Step& user : plan_.steps.subspan(postponed_)) {
      if (operand_count(user.op) > 0 && (user.left == step.result || user.right == step.result)) {
        return plan_.graph->locate_use(plan_.nodes[user.result], plan_.nodes[step.result]);
      }
    }
    return plan_.locate(step);
  }

  [[noreturn]] void fail_undefined(const Step& step) const {
    for (const Step& user : plan_.steps.subspan(postponed_)) {
      if (operand_count(user.op) > 0 && (user.left == step.result || user.right == step.result))
        throw undefined_name(*plan_.graph, plan_.nodes[user.result], plan_.nodes[step.result]);
    }
    throw undefined_name(*plan_.graph, locate_use(step), plan_.graph->name(plan_.nodes[step.result]));
  }

  [[noreturn]] void fail_equation(const Step& step) const {
    const std::string name = text::quoted(plan_.graph->name(plan_.nodes[step.result]));
    throw NameError{locate_use(step), name + " is an equation, and has no value",
                    "use it as the goal of 'sagui solve'"};
  }

  Plan& plan_;
  Number* values_;
  std::int64_t remainder_mask_;  // of the bits that make a division inexact: none, if it truncates
  bool second_pass_;
  std::size_t postponed_ = 0;
};

Number unchecked_apply(Op op, const Number& left, const Number& right) {
  switch (op) {
    case Op::add: return left + right;
    case Op::subtract: return left - right;
    case Op::multiply: return left * right;
    case Op::divide: return left / right;
    case Op::quotient: return number::rounded(left / right, *rounding_of(op));
    case Op::power: return number::power(left, right);
    case Op::minimum: return std::min(left, right);
    case Op::maximum: return std::max(left, right);
    case Op::negate: return -left;
    case Op::absolute: return number::abs(left);
    case Op::round_to: {
      const Number scale = number::scale_for_places(right);
      return number::rounded(left * scale, *rounding_of(op)) / scale;
    }
    case Op::copy: return left;
    default: return number::rounded(left, rounding_of(op).value());
  }
}

std::vector<Number> target_values(const Plan& plan) {
  std::vector<Number> values;
  values.reserve(plan.targets.size());
  for (const Slot slot : plan.targets) values.push_back(plan.values[slot]);
  return values;
}

}  // namespace

void evaluate(Plan& plan, Division division) {
  Numbers numbers{plan, division, false};
  walk(plan, plan.steps, numbers);
  plan.steps = plan.steps.first(numbers.postponed());
  for (const Slot slot : plan.targets) plan.target_varies.push_back(varies(plan.values[slot]));
}

std::vector<Number> values_at(Plan& plan, const Number& unknown) {
  if (plan.steps.empty()) return target_values(plan);
  plan.values[plan.steps.front().result] = unknown;
  Numbers numbers{plan, Division::exact, true};  // the steps themselves now say where to truncate
  walk(plan, plan.steps.subspan(1), numbers);
  return target_values(plan);
}

std::vector<Number> values_of(const Graph& graph, std::span<const NodeId> targets, Division division) {
  Plan plan = make_plan(graph, targets);
  evaluate(plan, division);
  return target_values(plan);
}

Number apply(Op op, const Number& left, const Number& right) {
  Number result = unchecked_apply(op, left, right);
  number::check_size(result);
  return result;
}

std::optional<number::Rounding> rounding_of(Op op) {
  switch (op) {
    case Op::floor: return number::Rounding::down;
    case Op::ceil: return number::Rounding::up;
    case Op::quotient:
    case Op::trunc: return number::Rounding::toward_zero;
    case Op::round_to:
    case Op::round: return number::Rounding::half_away;
    default: return std::nullopt;
  }
}

}  // namespace sagui::formula
