#include "solve/linear.hpp"

#include "formula/operations.hpp"

namespace sagui::solve {
namespace {

using namespace program;

struct Line {
  Number slope;
  Number intercept;

  [[nodiscard]] bool is_constant() const { return slope == 0; }
  [[nodiscard]] Line times(const Number& factor) const {
    const auto scaled = [&factor](const Number& part) {
      return part == 0 ? part : part == 1 ? factor : part * factor;
    };
    return factor == 1 ? *this : Line{scaled(slope), scaled(intercept)};
  }
  friend Line operator+(const Line& a, const Line& b) {
    return {b.slope == 0 ? a.slope : a.slope + b.slope,
            b.intercept == 0 ? a.intercept : a.intercept + b.intercept};
  }
  friend Line operator-(const Line& a, const Line& b) {
    return {b.slope == 0 ? a.slope : a.slope - b.slope,
            b.intercept == 0 ? a.intercept : a.intercept - b.intercept};
  }
  friend bool operator==(const Line&, const Line&) = default;
};

/// `below` is 1 unless it has a slope.
struct Ratio {
  Line above;
  Line below{0, 1};

  [[nodiscard]] bool is_constant() const { return above.is_constant() && below.is_constant(); }
};

std::optional<Ratio> combined(Op op, const Ratio& a, const Ratio& b) {
  if (op == Op::add || op == Op::subtract) {
    const auto sum = [op](const Line& left, const Line& right) {
      return op == Op::add ? left + right : left - right;
    };
    if (a.below == b.below) return Ratio{sum(a.above, b.above), a.below};
    if (b.is_constant()) return Ratio{sum(a.above, a.below.times(b.above.intercept)), a.below};
    if (a.is_constant()) return Ratio{sum(b.below.times(a.above.intercept), b.above), b.below};
  } else if (op == Op::multiply) {
    if (b.is_constant()) return Ratio{a.above.times(b.above.intercept), a.below};
    if (a.is_constant()) return Ratio{b.above.times(a.above.intercept), b.below};
  } else if (op == Op::divide || op == Op::ratio) {
    // A divisor with a divisor of its own would hide a pole.
    if (b.is_constant() && b.above.intercept != 0)
      return Ratio{a.above.times(1 / b.above.intercept), a.below};
    if (!b.above.is_constant() && a.below.is_constant() && b.below.is_constant())
      return Ratio{a.above, b.above};
  } else if (op == Op::copy || op == Op::call || op == Op::negate) {
    return Ratio{a.above.times(op == Op::negate ? -1 : 1), a.below};
  } else if (a.is_constant() && b.is_constant() && !is_choice(op)) {
    const Real value = formula::operation(op).value(a.above.intercept, b.above.intercept);
    if (value.rational() != nullptr) return Ratio{{0, *value.rational()}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Number> linear_root(const Program& sides, std::span<const Number> row) try {
  constexpr std::size_t max_slots = 1000;  // so that its numbers stay short, or soon meet their limit
  if (sides.values.size() > max_slots) return std::nullopt;
  std::vector<Ratio> frame(sides.values.size());
  for (Slot slot = 0; slot < frame.size(); ++slot) {
    const Value& value = sides.values[slot];
    if (value.varies()) continue;
    if (value.fault() != nullptr || value.real().rational() == nullptr) return std::nullopt;
    frame[slot].above.intercept = *value.real().rational();
  }
  for (std::size_t index = 0; index < sides.inputs.size(); ++index) {
    if (sides.inputs[index] != no_slot)
      frame[sides.inputs[index]].above = index < row.size() ? Line{0, row[index]} : Line{1, 0};
  }
  for (const Step& step : sides.steps()) {
    std::optional<Ratio> result = combined(step.op, frame[step.left], frame[step.right]);
    if (!result) return std::nullopt;
    number::check_size(result->above.intercept);
    frame[step.result] = std::move(*result);
  }
  const std::optional<Ratio> gap = combined(Op::subtract, frame[sides.outputs[0]], frame[sides.outputs[1]]);
  if (!gap || gap->above.is_constant()) return std::nullopt;
  Number root = -gap->above.intercept / gap->above.slope;
  // Every divisor that depends on the unknown is still there, as the one denominator.
  return gap->below.is_constant() || gap->below.slope * root != -gap->below.intercept
             ? std::optional{std::move(root)}
             : std::nullopt;
} catch (const Error& error) {
  if (number::work::ends_the_call(error)) throw;
  return std::nullopt;
}

}  // namespace sagui::solve
