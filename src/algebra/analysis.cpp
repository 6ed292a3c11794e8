#include "algebra/analysis.hpp"

#include <algorithm>
#include <functional>

#include "algebra/elementary.hpp"
#include "algebra/rational_function.hpp"
#include "algebra/term_zero.hpp"
#include "number/big.hpp"

namespace sagui::algebra {
namespace {

using number::Bounds;

/// For a line with any coefficients, or a polynomial with rational ones.
std::optional<Signs> polynomial_signs(const Term& term) {
  std::vector<Real> coefficients(1);
  for (const auto& [coefficient, factors, hash] : term.monomials()) {
    const Real power = factors.empty() ? 0 : factors[0].exponent;
    if (factors.size() > 1 || (!factors.empty() && !factors[0].atom->is_variable()) ||
        !number::is_integer(power) || power < 0 || power > max_degree)
      return std::nullopt;
    const auto index = static_cast<std::size_t>(*power.rational()->to_int64());
    coefficients.resize(std::max(coefficients.size(), index + 1));
    coefficients[index] = coefficients[index] + coefficient;
  }
  if (coefficients.size() <= 2) {
    const int sign = number::sign_of(coefficients.back());
    if (coefficients.size() == 1 || sign == 0) return Signs{number::sign_of(coefficients[0]), {}};
    return Signs{-sign, {{-coefficients[0] / coefficients[1], 0, sign}}};
  }
  Number multiple = 1;
  for (const Real& each : coefficients) {
    if (each.rational() == nullptr) return std::nullopt;
    multiple = multiple * number::from_integer(number::denominator_of(*each.rational() * multiple));
  }
  std::vector<mpz_class> integers;
  integers.reserve(coefficients.size());
  for (const Real& each : coefficients) integers.push_back(number::numerator_of(*each.rational() * multiple));
  return signs_of(number::Polynomial{std::move(integers)}, Wanted::signs);
}

/// A wave has the sign of the product of its argument's distances from the zeros that it can reach.
std::optional<Signs> wave_signs(const Atom& wave, const Box& box) {
  const Number lead = Number{wave.function->lead} / 2;
  const Bounds turns =
      enclose(wave.inner, box) / number::Enclose::pi(box.bounds) + Bounds{lead, box.bounds.bits()};
  if (turns.width().size() > 3 || turns.size() > turns.bits()) return std::nullopt;
  const Bounds coarse = turns + Bounds::between(-0.01, 0.01, number::first_bits);  // so that no end is tiny
  const Number last = number::rounded(coarse.high(), number::Rounding::down);
  Signs signs{number::is_odd(last) ? -1 : 1, {}};
  for (Number turn = last; turn >= coarse.low(); turn = turn - 1) {
    const std::optional<Signs> side = Analysis{wave.inner - number::pi() * (turn - lead)}.settle(box);
    if (!side) return std::nullopt;
    signs = merge(signs, *side, std::multiplies{});
  }
  return signs;
}

/// For a sum of powers of one atom that is never zero. Once it is divided by a power at which the
/// coefficients change sign, its derivative has one change fewer: the proof of Descartes' rule.
std::optional<Factored> at_a_sign_change(const Term& term) {
  const Atom* atom = nullptr;
  bool is_never_zero = false;
  std::vector<std::pair<double, const Monomial*>> by_exponent;
  for (const Monomial& monomial : term.monomials()) {
    for (const Factor& factor : monomial.factors) {
      if (atom != nullptr && *atom != *factor.atom) return std::nullopt;
      atom = factor.atom.get();
      is_never_zero = is_never_zero || factor.is_never_zero();
    }
    by_exponent.emplace_back(monomial.factors.empty() ? 0 : number::estimate(monomial.factors[0].exponent),
                             &monomial);
  }
  std::ranges::sort(by_exponent);
  const auto change = std::ranges::adjacent_find(by_exponent, std::not_equal_to{}, [](const auto& each) {
    return number::estimate(each.second->coefficient) < 0;
  });
  if (!is_never_zero || change == by_exponent.end()) return std::nullopt;
  const Monomial pivot{1, change->second->factors, change->second->hash};
  return Factored{pivot, divided(term, pivot)};
}

}  // namespace

std::optional<Signs> Analysis::settle(const Box& box) {
  const Bounds range = enclose(term_, box);
  if (const std::optional<int> sign = range.sign()) return Signs{*sign, {}};
  if (method_ == Method::unchosen) choose_method();
  if (method_ == Method::polynomial) return clipped(whole_line_, box.from, box.to);
  if (method_ == Method::product) return as_product(box);
  if (method_ == Method::slope) return by_slope(box);
  const std::optional<Signs> signs = by_factoring(box);
  return signs || range.is_bounded() ? signs : by_dominant_part(box);
}

void Analysis::choose_method() {
  if (std::optional<Signs> signs = polynomial_signs(term_)) {
    whole_line_ = std::move(*signs);
    method_ = Method::polynomial;
  } else if (term_.monomials().size() == 1) {
    method_ = Method::product;
    for (const Factor& factor : term_.monomials()[0].factors) {
      const Atom& atom = *factor.atom;
      const bool is_function = atom.function != nullptr && !atom.function->is_wave();
      parts_.emplace_back(atom.is_variable() ? Term::variable()
                          : is_function      ? atom.function->same_sign(atom.inner)
                                             : atom.inner);
    }
  } else if (is_factored_) {
    method_ = Method::slope;
  } else if (const std::optional<Factored> pivoted = at_a_sign_change(term_)) {
    method_ = Method::factoring;
    add_factoring(*pivoted, 0);
  } else {
    // Clearing the denominators removes a 0/0, but may make the derivative longer.
    method_ = Method::factoring;
    Factored first = cleared(term_);
    Factored second = without_common_factor(term_);
    if (second.rest.weight() < first.rest.weight()) std::swap(first, second);
    add_factoring(first, 0);
    if (second.rest != first.rest) add_factoring(second, 1);
  }
}

void Analysis::add_factoring(const Factored& factored, int cost) {
  parts_.emplace_back(Term{factored.common});
  Analysis& rest = parts_.emplace_back(factored.rest);
  rest.is_factored_ = true;
  rest.derivatives_left_ = derivatives_left_;
  rest.setbacks_left_ = setbacks_left_ - (factored.rest.weight() < weight_above_ ? cost : 1);
}

std::optional<Signs> Analysis::as_product(const Box& box) {
  const Monomial& monomial = term_.monomials()[0];
  Signs signs{number::sign_of(monomial.coefficient), {}};
  for (std::size_t index = 0; index < parts_.size(); ++index) {
    const Factor& factor = monomial.factors[index];
    if (factor.is_positive()) continue;
    std::optional<Signs> part;
    if (factor.is_never_zero()) {
      if (const auto sign = sign_at(Term{Monomial{1, {{factor.atom, 1}}}}, box.middle, box.bounds.bits()))
        part = {*sign, {}};
    } else {
      const bool is_wave = factor.atom->function != nullptr && factor.atom->function->is_wave();
      part = is_wave ? wave_signs(*factor.atom, box) : parts_[index].settle(box);
    }
    if (!part) return std::nullopt;
    const bool is_odd = number::is_odd(*factor.exponent.rational());
    signs = merge(signs, *part,
                  [is_odd](int so_far, int sign) { return so_far * (is_odd ? sign : sign * sign); });
  }
  return signs;
}

std::optional<Signs> Analysis::by_factoring(const Box& box) {
  for (std::size_t index = 0; index < parts_.size(); index += 2) {
    const std::optional<Signs> rest = parts_[index + 1].settle(box);
    const std::optional<Signs> common = rest ? parts_[index].settle(box) : std::nullopt;
    if (common) return merge(*common, *rest, std::multiplies{});
  }
  return std::nullopt;
}

std::optional<Signs> Analysis::by_dominant_part(const Box& box) const {
  const Bounds middle{box.middle, box.bounds.bits()};
  const Monomial& dominant = *std::ranges::max_element(
      term_.monomials(), {},
      [&middle](const Monomial& monomial) { return enclose(Term{monomial}, middle).size(); });
  const std::optional<int> sign = enclose(Term{dominant}, box).sign();
  if (sign.value_or(0) == 0 || enclose(divided(term_, dominant), box).sign() != 1) return std::nullopt;
  return Signs{*sign, {}};
}

std::optional<Signs> Analysis::by_slope(const Box& box) {
  if (setbacks_left_ < 0 || derivatives_left_ == 0) return std::nullopt;
  if (parts_.empty()) {
    Analysis& slope = parts_.emplace_back(derivative(term_));
    slope.derivatives_left_ = derivatives_left_ - 1;
    slope.setbacks_left_ = setbacks_left_;
    slope.weight_above_ = term_.weight();
  }
  const std::optional<Signs> slopes = parts_[0].settle(box);
  if (!slopes || slopes->changes.empty()) return slopes ? monotone(box, slopes->first) : std::nullopt;

  Signs signs;
  for (std::size_t index = 0; index <= slopes->changes.size(); ++index) {
    const Box part{index > 0 ? slopes->changes[index - 1].at : box.from,
                   index < slopes->changes.size() ? slopes->changes[index].at : box.to};
    const std::optional<int> on = index > 0 ? sign_at(term_, *part.from, part.bounds.bits()) : 0;
    const std::optional<Signs> inside = on ? monotone(part, slopes->before(index)) : std::nullopt;
    if (!inside) return std::nullopt;
    index > 0 ? signs.push(*part.from, *on, inside->first) : void(signs.first = inside->first);
    signs.changes.insert(signs.changes.end(), inside->changes.begin(), inside->changes.end());
  }
  return signs;
}

/// From the middle, the term nears zero only toward one end. It is followed that way until its sign changes,
/// or its value at that end or its enclosure up to there shows that it never does.
std::optional<Signs> Analysis::monotone(const Box& box, int direction) const {
  constexpr number::Bits farthest = 4000;
  constexpr number::Bits narrowest = 500;
  const auto crossing_at = [direction](const Real& zero) {
    return Signs{-direction, {{zero, 0, direction}}};
  };
  const std::optional<int> sign = sign_at(term_, box.middle, box.bounds.bits());
  if (!sign) return std::nullopt;
  if (direction == 0) return Signs{*sign, {}};
  if (sign == 0) return crossing_at(box.middle);

  const bool upward = sign != direction;
  const std::optional<Real>& end = upward ? box.to : box.from;
  std::optional<int> at_end;
  if (end) {
    at_end = sign_at(term_, *end, box.bounds.bits());
  } else if (const std::optional<Real> limit = limit_of(term_, upward ? 1 : -1)) {
    at_end = number::sign_of(*limit);
  }
  if (at_end && at_end != -*sign) return Signs{*sign, {}};
  for (Number point = box.middle;;) {
    const Box rest = upward ? Box{point, end} : Box{end, point};
    if (!at_end) {
      const Bounds range = enclose(term_, rest);
      if (sign == 1 ? range.sign_of_low() >= 0 : range.sign_of_high() <= 0) return Signs{*sign, {}};
    }
    if (rest.is_extreme(farthest, narrowest)) return std::nullopt;
    const Number next = rest.toward(upward);
    const std::optional<int> next_sign = sign_at(term_, next, rest.bounds.bits());
    if (!next_sign) return std::nullopt;
    if (next_sign == 0) return crossing_at(next);
    if (next_sign != sign)
      return crossing_at(
          zero_of(term_, parts_[0].term_, direction, Box{std::min(point, next), std::max(point, next)}));
    point = next;
  }
}

}  // namespace sagui::algebra
