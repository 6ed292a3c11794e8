#include "algebra/term_zero.hpp"

#include <algorithm>
#include <cmath>

#include "algebra/rewrite.hpp"

namespace sagui::algebra {
namespace {

using number::Bits;
using number::Bounds;
using number::first_bits;

/// Narrowed by the interval Newton method: if the zero is in X, and m is too, it is in m - f(m) / f'(X).
class TermZero : public number::Zero {
 public:
  TermZero(Term its_term, Term slope, int direction, const Bounds& bracket)
      : term{std::move(its_term)},
        slope_{std::move(slope)},
        direction_{direction},
        bracket_{bracket},
        known_{bracket} {
    try_guess();
  }

  [[nodiscard]] Bounds enclose(Bits bits) const override {
    const std::lock_guard lock{mutex_};
    for (Bits spare = 16; known_.accuracy() < bits - 2;) {
      const Bounds box =
          known_.with_bits(std::max(known_.bits(), std::min(bits, 2 * known_.accuracy() + 32) + spare));
      const Bounds middle = box.middle();
      const Bounds value = algebra::enclose(term, middle);
      known_ = overlap(box, middle - value / algebra::enclose(slope_, box));
      if (const std::optional<int> sign = value.sign()) {
        known_ = overlap(known_, sign == 0            ? middle
                                 : sign == direction_ ? middle.and_below()
                                                      : middle.and_above());
      }
      if (known_.width().size() >= box.width().size() && !value.sign()) spare *= 2;
    }
    return known_.with_bits(bits);
  }

  [[nodiscard]] std::optional<bool> equals(const Real& other) const override {
    if (!number::enclose(other, 2 * bracket_.bits()).is_within(bracket_)) return std::nullopt;
    const std::optional<int> sign = sign_at(term, other);
    return sign ? std::optional{sign == 0} : std::nullopt;
  }

  const Term term;

 private:
  /// Doubles find the zero quickly, and prove nothing. If a Newton step then maps a small interval around
  /// the guess into itself, that interval has a zero.
  void try_guess() {
    double low = bracket_.low_estimate();
    double high = bracket_.high_estimate();
    double guess = (low + high) / 2;
    double last_step = high - low;
    for (int round = 0; round < 100; ++round) {
      const double value = estimate(term, guess);
      double step = value / estimate(slope_, guess);
      if (std::abs(step) <= 1e-14 * std::abs(guess)) {
        guess -= step;
        break;
      }
      (value * direction_ < 0 ? low : high) = guess;
      if (!(guess - step > low && guess - step < high && std::abs(step) < last_step / 2))
        step = guess - (low + high) / 2;
      guess -= step;
      last_step = std::abs(step);
    }
    if (!std::isnormal(guess)) return;
    const Bounds around = Bounds::between(guess * (1 - 1e-11), guess * (1 + 1e-11), first_bits);
    if (!around.is_within(bracket_)) return;
    const Bounds point = Bounds::between(guess, guess, 2 * first_bits);
    const Bounds slope = algebra::enclose(slope_, around);
    Bounds image = point - algebra::enclose(term, point) / slope;
    if (!slope.touches_zero() && image.is_within(around)) known_ = std::move(image);
  }

  Term slope_;
  int direction_;
  Bounds bracket_;
  mutable std::mutex mutex_;
  mutable Bounds known_;
};

/// Whether the term has a factor that is a constant times `zero`, which is cleared.
bool has_factor(const Term& term, const Term& zero) {
  const auto [common, rest] = cleared(term);
  if (rest.monomials().empty() ||
      rest * zero.monomials()[0].coefficient == zero * rest.monomials()[0].coefficient)
    return true;
  return std::ranges::any_of(common.factors, [&](const Factor& factor) {
    return factor.atom->is_bracket() && number::estimate(factor.exponent) > 0 &&
           has_factor(factor.atom->inner, zero);
  });
}

/// Whether the point was found as a zero of one of the term's factors.
bool is_known_zero(const Term& term, const Real& point) {
  const auto* const zero =
      point.root() != nullptr ? dynamic_cast<const TermZero*>(point.root()->zero.get()) : nullptr;
  if (zero == nullptr) return false;
  const auto [common, rest] = cleared(zero->term);
  return !enclose(Term{common}, number::enclose(point, first_bits)).touches_zero() && has_factor(term, rest);
}

/// The term changes sign in the box, whose ends are rational.
Real zero_of(const Term& term, const Term& slope, int direction, const Box& box) {
  const auto zero = std::make_shared<const TermZero>(term, slope, direction, box.bounds);
  // Of the rationals within 2^-n, the simplest has about n bits, unless it is there for a reason.
  const Bits size = zero->enclose(first_bits).size();
  const Bits accuracy = 72 + (std::abs(size) > 20 ? std::min<Bits>(std::abs(size), 1000) : 0);
  const Bounds near = zero->enclose(accuracy);
  const auto is_it = [&](const Real& point) {
    return sign_at(term, point, 2 * accuracy) == 0 && *box.from < point && point < *box.to;
  };
  if (const std::optional<Number> simple = near.simplest(accuracy - 12); simple && is_it(*simple))
    return *simple;
  const std::optional<Number> turns = (near / number::Enclose::pi(near)).simplest(20);
  if (turns && is_it(number::pi() * *turns)) return number::pi() * *turns;
  return number::Lazy::make({.kind = number::Formula::Kind::zero, .zero = zero});
}

}  // namespace

std::optional<int> sign_at(const Term& term, const Real& point, Bits bits) {
  constexpr Bits closest = 1000;  // a search meets many such points, so it gives up on each sooner
  const Bounds rough = enclose(term, number::enclose(point, bits));
  if (!rough.touches_zero()) return rough.sign();
  if (!rough.is_bounded() && !enclose(term, number::enclose(point, 4 * bits)).is_bounded())
    return std::nullopt;
  try {
    if (is_known_zero(term, point)) return 0;
    return number::try_compare(value_at(term, point), {}, closest);
  } catch (const Error& error) {
    if (number::work::ends_the_call(error)) throw;
    return std::nullopt;
  }
}

/// From the middle, the term nears zero only toward one end. It is followed that way until its sign changes,
/// or its value at that end or its enclosure up to there shows that it never does.
std::optional<Signs> monotone_signs(const Term& term, const Term& slope, int direction, const Box& box) {
  constexpr number::Bits farthest = 4000;
  constexpr number::Bits narrowest = 500;
  const auto crossing_at = [direction](const Real& zero) {
    return Signs{-direction, {{zero, 0, direction}}};
  };
  const std::optional<int> sign = sign_at(term, box.middle, box.bounds.bits());
  if (!sign) return std::nullopt;
  if (direction == 0) return Signs{*sign, {}};
  if (sign == 0) return crossing_at(box.middle);

  const bool upward = sign != direction;
  const std::optional<Real>& end = upward ? box.to : box.from;
  std::optional<int> at_end;
  if (end) {
    at_end = sign_at(term, *end, box.bounds.bits());
  } else if (const std::optional<Real> limit = limit_of(term, upward ? 1 : -1)) {
    at_end = number::sign_of(*limit);
  }
  if (at_end && at_end != -*sign) return Signs{*sign, {}};
  for (Number point = box.middle;;) {
    const Box rest = upward ? Box{point, end} : Box{end, point};
    if (!at_end) {
      const Bounds range = enclose(term, rest);
      if (sign == 1 ? range.sign_of_low() >= 0 : range.sign_of_high() <= 0) return Signs{*sign, {}};
    }
    if (rest.is_extreme(farthest, narrowest)) return std::nullopt;
    const Number next = rest.toward(upward);
    const std::optional<int> next_sign = sign_at(term, next, rest.bounds.bits());
    if (!next_sign) return std::nullopt;
    if (next_sign == 0) return crossing_at(next);
    if (next_sign != sign)
      return crossing_at(zero_of(term, slope, direction, Box{std::min(point, next), std::max(point, next)}));
    point = next;
  }
}

}  // namespace sagui::algebra
