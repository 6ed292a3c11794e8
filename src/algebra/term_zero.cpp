#include "algebra/term_zero.hpp"

#include <algorithm>
#include <bit>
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
  /// It is the only zero in the bracket.
  TermZero(Term its_term, Term slope, int direction, Bounds bracket, Bounds known)
      : term{std::move(its_term)},
        slope_{std::move(slope)},
        direction_{direction},
        bracket_{std::move(bracket)},
        known_{std::move(known)} {}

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
  Term slope_;
  int direction_;
  Bounds bracket_;
  mutable std::mutex mutex_;
  mutable Bounds known_;
};

/// Halfway in the order of doubles, which for a wide range is halfway in exponent.
double halfway(double low, double high) {
  const auto rank = [](double value) {
    return std::bit_cast<std::int64_t>(std::abs(value)) * (value < 0 ? -1 : 1);
  };
  const std::int64_t middle = rank(low) / 2 + rank(high) / 2;
  return std::copysign(std::bit_cast<double>(std::abs(middle)), static_cast<double>(middle));
}

/// Newton's method in doubles, with halving where that strays. NaN if there seems to be no zero.
double guess_zero(const Term& term, const Term& slope, int direction, const Box& box) {
  double low = std::max(box.bounds.low_estimate(), -1e30);
  double high = std::min(box.bounds.high_estimate(), 1e30);
  double guess = number::estimate(box.middle);
  double last_step = HUGE_VAL;
  for (int round = 0; round < 60; ++round) {
    const double value = estimate(term, guess) * direction;
    if (round == 0 && estimate(term, value < 0 ? high : low) * direction * value >= 0) break;
    const double step = value * direction / estimate(slope, guess);
    if (std::abs(step) <= 1e-13 * std::abs(guess)) return guess - step;
    (value < 0 ? low : high) = guess;
    const bool is_good = guess - step > low && guess - step < high && std::abs(step) < last_step / 2;
    const double next = is_good                 ? guess - step
                        : low == 0 || high == 0 ? (low + high) / 16
                                                : halfway(low, high);
    last_step = std::abs(next - guess);
    guess = next;
  }
  return NAN;
}

/// A guess proves nothing. But if a Newton step maps a small interval around it into itself, that has a zero.
std::shared_ptr<const TermZero> zero_from_a_guess(const Term& term, const Term& slope, int direction,
                                                  const Box& box) {
  const double guess = guess_zero(term, slope, direction, box);
  if (!std::isnormal(guess)) return nullptr;
  Bounds around = Bounds::between(guess * (1 - 1e-11), guess * (1 + 1e-11), first_bits);
  const auto end = [&](const std::optional<Real>& value) {
    return number::enclose(*value, box.bounds.bits());
  };
  if ((box.from && !end(box.from).is_below(around)) || (box.to && !around.is_below(end(box.to))))
    return nullptr;
  const Bounds point = Bounds::between(guess, guess, 2 * first_bits);
  const Bounds steepness = enclose(slope, around);
  Bounds image = point - enclose(term, point) / steepness;
  if (steepness.touches_zero() || !image.is_within(around)) return nullptr;
  return std::make_shared<const TermZero>(term, slope, direction, std::move(around), std::move(image));
}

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

/// As a simple number, if it is one.
Real named(const std::shared_ptr<const TermZero>& zero) {
  // Of the rationals within 2^-n, the simplest has about n bits, unless it is there for a reason.
  const Bits size = zero->enclose(first_bits).size();
  const Bits accuracy = 72 + (std::abs(size) > 20 ? std::min<Bits>(std::abs(size), 1000) : 0);
  const Bounds near = zero->enclose(accuracy);
  const auto is_it = [&](const Real& point) { return zero->equals(point) == true; };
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
  if (const auto zero = direction != 0 ? zero_from_a_guess(term, slope, direction, box) : nullptr)
    return crossing_at(named(zero));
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
    if (next_sign != sign) {
      const Box bracket{std::min(point, next), std::max(point, next)};
      const auto zero = zero_from_a_guess(term, slope, direction, bracket);
      return crossing_at(named(
          zero ? zero
               : std::make_shared<const TermZero>(term, slope, direction, bracket.bounds, bracket.bounds)));
    }
    point = next;
  }
}

}  // namespace sagui::algebra
