#include "solve/survey.hpp"

#include "program/run.hpp"
#include "solve/function.hpp"

namespace sagui::solve {
namespace {

using namespace algebra;
using namespace program;
using number::Bounds;
using number::enclose;
using number::Rounding;

struct Linear {
  Bounds range;
  Bounds center;
  std::optional<Bounds> slope;  // absent for 0, which may then multiply an infinity
  Defined defined = Defined::no;
};

Linear flat(const Bounds& range, Defined defined) { return {range, range, std::nullopt, defined}; }

/// What a rounding adds to its operand.
Bounds slack_of(Rounding rounding, const Bounds& operand) {
  if (rounding == Rounding::half_away) return Bounds::between(-0.5, 0.5, operand.bits());
  const auto may_go = [&](Rounding way, Rounding from_positive, Rounding from_negative) {
    return rounding == way || (rounding == from_positive && operand.sign_of_high() > 0) ||
           (rounding == from_negative && operand.sign_of_low() < 0);
  };
  return Bounds::between(may_go(Rounding::down, Rounding::toward_zero, Rounding::away_from_zero) ? -1 : 0,
                         may_go(Rounding::up, Rounding::away_from_zero, Rounding::toward_zero) ? 1 : 0,
                         operand.bits());
}

class Surveyor {
 public:
  Surveyor(const Program& program, const Box& box) : program_{program}, bits_{box.bounds.bits()} {
    const Bounds x = hull(box.bounds, box.bounds);
    // On a half line it is the very end, as any width would be multiplied by an infinite slope.
    const Bounds center{box.from && box.to ? box.middle : box.from ? x.low() : box.to ? x.high() : 0, bits_};
    offset_ = x - center;
    frame_.reserve_more(program.values.size());
    for (const Value& value : program.values) {
      const bool has_value = !value.varies() && value.fault() == nullptr;
      frame_.push_back(value.varies() ? Linear{}
                                      : flat(enclose(has_value ? value.real() : 0, bits_),
                                             has_value ? Defined::yes : Defined::no));
    }
    if (program.inputs[0] != no_slot) frame_[program.inputs[0]] = {x, center, Bounds{1, bits_}, Defined::yes};
    run(program, frame_, *this);
  }

  static bool try_quickly(const Step& /*step*/) { return false; }

  bool compute(const Step& step) {
    const formula::Operation& row = formula::operation(step.op);
    const Linear& left = frame_[step.left];
    const Linear& right = frame_[step.right];
    Linear& result = frame_[step.result];
    result = is_choice(step.op)         ? choose(step.op, left, right)
             : step.op == Op::has_value ? has_value(left)
                                        : apply(row, left, right);
    if (step.op == Op::divide && !offset_.is_bounded()) narrow_quotient(result, left, right);
    if (row.rounding) round(result, *row.rounding, {scale_of(row, program_.values[step.right]), bits_});
    return false;
  }

  [[nodiscard]] Survey outcome() const {
    const std::vector<Slot>& outputs = program_.outputs;
    const Linear whole = outputs.size() > 1
                             ? apply(formula::operation(Op::subtract), frame_[outputs[0]], frame_[outputs[1]])
                             : frame_[outputs[0]];
    return {whole.range, whole.defined, jumps_};
  }

 private:
  /// By the mean value theorem, between the operands' centers and their values.
  [[nodiscard]] Linear apply(const formula::Operation& row, const Linear& left, const Linear& right) const {
    if (row.on_bounds == nullptr) return flat(Bounds::whole_line(bits_), Defined::undecided);
    Local local = row.on_bounds(left.range, right.range);
    Linear result = flat(local.value, std::min({local.defined, left.defined, right.defined}));
    if (result.range.is_point() || (!left.slope && !right.slope)) return result;
    if (!left.center.is_within(left.range) || !right.center.is_within(right.range))
      local = row.on_bounds(hull(left.range, left.center), hull(right.range, right.center));
    if (local.defined != Defined::yes) return result;

    Bounds slope{0, bits_};
    if (left.slope && local.by_left.sign() != 0) slope = local.by_left * *left.slope;
    if (right.slope && row.operands > 1 && local.by_right.sign() != 0)
      slope = slope + local.by_right * *right.slope;
    if (!slope.is_bounded() && slope.sign_of_low() * slope.sign_of_high() < 0) return result;
    result.center = row.on_bounds(left.center, right.center).value;
    if (slope.sign() != 0) result.slope = std::move(slope);
    result.range =
        overlap(result.range, result.slope ? result.center + *result.slope * offset_ : result.center);
    return result;
  }

  /// Far out, (a + b * t) / (c + d * t) lies between a / c and b / d, if c and d * t have one sign.
  void narrow_quotient(Linear& result, const Linear& above, const Linear& below) const {
    const int way = offset_.sign_of_low() + offset_.sign_of_high();
    if (!above.slope || !below.slope ||
        below.center.sign().value_or(0) * below.slope->sign().value_or(0) * way <= 0)
      return;
    result.range = overlap(result.range, hull(above.center / below.center, *above.slope / *below.slope));
  }

  [[nodiscard]] Linear choose(Op op, const Linear& test, Linear value) const {
    const std::optional<bool> is_true = lies_in(compared_with(Relation::not_equal, {}), test.range);
    const Linear other = flat({0, bits_}, op == Op::provided ? Defined::no : Defined::yes);
    if (!is_true) {
      value = flat(hull(value.range, other.range),
                   value.defined == other.defined ? other.defined : Defined::undecided);
    } else if (*is_true == (op == Op::unless)) {
      value = other;
    }
    value.defined = std::min(value.defined, test.defined);
    return value;
  }

  [[nodiscard]] Linear has_value(const Linear& value) const {
    return flat(
        Bounds::between(value.defined == Defined::yes ? 1 : 0, value.defined == Defined::no ? 0 : 1, bits_),
        Defined::yes);
  }

  void round(Linear& value, Rounding rounding, const Bounds& scale) {
    const Bounds integers = rounded(value.range * scale, rounding);
    if (integers.is_point()) {
      value = flat(integers / scale, value.defined);
      return;
    }
    // Where a test is not settled, the operand's range has a gap that halving never closes.
    if (value.slope || !offset_.is_bounded())
      jumps_ += (value.slope ? *value.slope * offset_ * scale : integers).width().high_estimate();
    value.center = value.center + slack_of(rounding, value.range) / scale;
    value.range = integers / scale;
  }

  const Program& program_;
  number::Bits bits_;
  Bounds offset_;  // x - c
  Frame<Linear> frame_;
  double jumps_ = 0;
};

}  // namespace

Survey survey(const Program& program, const Box& box) { return Surveyor{program, box}.outcome(); }

}  // namespace sagui::solve
