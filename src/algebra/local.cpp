#include "algebra/local.hpp"

#include "algebra/evaluate.hpp"

namespace sagui::algebra {
namespace {

using number::Bounds;
using number::Enclose;

Bounds span(double low, double high, const Bounds& like) { return Bounds::between(low, high, like.bits()); }
Bounds just(double value, const Bounds& like) { return span(value, value, like); }

Defined unless_zero(const Bounds& divisor) {
  return divisor.sign() == 0 ? Defined::no : divisor.touches_zero() ? Defined::undecided : Defined::yes;
}

}  // namespace

Local local_copy(const Bounds& left, const Bounds& /*none*/) { return {left, just(1, left), just(0, left)}; }

Local local_negation(const Bounds& left, const Bounds& /*none*/) {
  return {-left, just(-1, left), just(0, left)};
}

Local local_sum(const Bounds& left, const Bounds& right) {
  return {left + right, just(1, left), just(1, left)};
}

Local local_difference(const Bounds& left, const Bounds& right) {
  return {left - right, just(1, left), just(-1, left)};
}

Local local_product(const Bounds& left, const Bounds& right) { return {left * right, right, left}; }

Local local_quotient(const Bounds& left, const Bounds& right) {
  const Bounds value = left / right;
  return {value, just(1, left) / right, -value / right, unless_zero(right)};
}

Local local_power(const Bounds& left, const Bounds& right) {
  const Bounds integers = rounded(right, number::Rounding::down);
  if (right.is_point() && integers.is_within(right) && right.size() < right.bits()) {
    const Number times = right.low();
    if (times == 0) return {just(1, left), just(0, left), just(0, left)};
    return {power(left, times), times == 1 ? right : right * power(left, times - 1), just(0, left),
            times < 0 ? unless_zero(left) : Defined::yes};
  }
  const Bounds logarithms = Enclose::ln(abs(left));
  const Bounds value = maximum(Enclose::exp(right * logarithms), just(0, left));  // which may be 0 itself
  if (left.sign_of_low() > 0) return {value, right * value / left, value * logarithms};
  const bool may_be_negative = left.sign_of_low() < 0 && !integers.is_below(right);
  return {may_be_negative ? hull(value, -value) : value, left, left,
          left.sign_of_high() < 0 && !may_be_negative ? Defined::no : Defined::undecided};
}

Local local_maximum(const Bounds& left, const Bounds& right) {
  const Bounds share = right.is_at_most(left)   ? just(1, left)
                       : left.is_at_most(right) ? just(0, left)
                                                : span(0, 1, left);
  return {maximum(left, right), share, just(1, left) - share};
}

Local local_minimum(const Bounds& left, const Bounds& right) {
  Local mirrored = local_maximum(-left, -right);
  mirrored.value = -mirrored.value;
  return mirrored;
}

Local local_absolute(const Bounds& left, const Bounds& /*none*/) {
  return {abs(left),
          span(left.sign_of_low() >= 0 ? 1 : -1, left.sign_of_low() < 0 && left.sign_of_high() <= 0 ? -1 : 1,
               left),
          just(0, left)};
}

Local local_elementary(const Elementary& function, const Bounds& argument) {
  const std::optional<bool> inside = lies_in(function.domain(), argument);
  return {function.enclosure(argument), enclose(function.derivative(Term::variable()), argument),
          just(0, argument),
          !inside   ? Defined::undecided
          : *inside ? Defined::yes
                    : Defined::no};
}

Local local_comparison(Relation relation, const Bounds& left, const Bounds& right) {
  const std::optional<bool> holds = lies_in(compared_with(relation, {}), left - right);
  const Bounds slope = holds ? just(0, left) : Bounds::whole_line(left.bits());
  return {holds ? just(*holds ? 1 : 0, left) : span(0, 1, left), slope, slope};
}

std::optional<bool> lies_in(const RealSet& set, const Bounds& values) {
  for (std::size_t index = 0; index < set.changes.size(); ++index) {
    const RealSet::Change& change = set.changes[index];
    const Bounds end = number::enclose(change.at, values.bits());
    if (values.is_point() && end.is_within(values)) return change.on;
    if (change.on == set.before(index) ? values.is_at_most(end) : values.is_below(end))
      return set.before(index);
    if (!(change.on == change.after ? end.is_at_most(values) : end.is_below(values))) return std::nullopt;
  }
  return set.last();
}

}  // namespace sagui::algebra
