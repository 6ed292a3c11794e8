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
  const std::optional<std::vector<Real>> found = coefficients_of(term, max_degree);
  if (!found) return std::nullopt;
  const std::vector<Real>& coefficients = *found;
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

}  // namespace

std::optional<Signs> Analysis::settle(const Box& box, std::uint64_t times, bool is_thorough) {
  constexpr std::uint64_t least_cost = 10'000;
  const std::uint64_t before = number::work::done();
  const Bounds range = enclose(term_, box);
  const std::uint64_t units = times * std::max(least_cost, number::work::done() - before);
  const std::optional<Signs> signs = settle(box, range, {number::work::Share::of(units), false, units});
  return signs || !is_thorough ? signs : settle(box, range, {number::work::Share::of(units), true});
}

std::optional<Signs> Analysis::settle(const Box& box, const Effort& effort) {
  return settle(box, enclose(term_, box), effort);
}

std::optional<Signs> Analysis::settle(const Box& box, const Bounds& range, const Effort& effort) {
  if (const std::optional<int> sign = range.sign()) return Signs{*sign, {}};
  if (method_ == Method::unchosen) choose_method();
  if (method_ == Method::polynomial) return clipped(whole_line_, box.from, box.to);
  if (method_ == Method::product) return as_product(box, effort);
  if (method_ == Method::slope) return by_slope(box, effort);
  for (std::size_t kind = effort.is_thorough ? 0 : Way::lighter_factoring;
       kind < Way::none && (effort.for_each_way > 0 || !effort.share.is_spent()); ++kind) {
    std::optional<Way>& way = ways_.at(kind);
    if (!way) way = make_way(static_cast<Way::Kind>(kind));
    const number::work::Share share =
        effort.for_each_way > 0 ? number::work::Share::of(effort.for_each_way / 2) : effort.share.half();
    if (std::optional<Signs> signs = by_way(*way, box, {share, effort.is_thorough})) return signs;
  }
  return range.is_bounded() ? std::nullopt : by_dominant_part(box);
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
  } else {
    method_ = Method::rewriting;
    if (std::optional<Factored> pivoted = at_a_sign_change(term_)) {
      factorings_ = {std::move(*pivoted)};
      return;
    }
    // Clearing the denominators removes a 0/0, but may make the derivative longer.
    factorings_ = {cleared(term_), without_common_factor(term_)};
    if (factorings_[1].rest.weight() <= factorings_[0].rest.weight())
      std::swap(factorings_[0], factorings_[1]);
    if (factorings_[0].rest == factorings_[1].rest) factorings_.pop_back();
  }
}

Analysis Analysis::derived(Term term, int setbacks) const {
  Analysis analysis{std::move(term)};
  analysis.depth_left_ = depth_left_ - 1;
  analysis.setbacks_left_ = setbacks_left_ - setbacks;
  return analysis;
}

/// Its first part is a common factor. It has no parts if it does not apply.
Analysis::Way Analysis::make_way(Way::Kind kind) const {
  Way way{kind};
  const auto factor = [&](const Factored& factored, int cost) {
    way.parts.emplace_back(Term{factored.common});
    Analysis& rest =
        way.parts.emplace_back(derived(factored.rest, factored.rest.weight() < weight_above_ ? cost : 1));
    rest.is_factored_ = true;
    rest.weight_above_ = weight_above_;
    ++rest.depth_left_;
  };
  const auto& [common, rest] = factorings_[0];
  const std::span<const Monomial> monomials = rest.monomials();
  if (kind == Way::lighter_factoring) factor(factorings_[0], 0);
  if (kind == Way::other_factoring && factorings_.size() > 1) factor(factorings_[1], 1);
  if (depth_left_ <= 0 || monomials.size() < 2) return way;
  if (kind == Way::function_alone) {
    const Factored flat = cleared(term_);
    if (const std::optional<Factored> alone = with_a_function_alone(flat.rest)) {
      factor({flat.common, alone->rest}, 0);
      way.parts.emplace_back(Term{alone->common});
    }
  } else if (kind == Way::logarithms && monomials.size() == 2) {
    const auto is_power = [](const Monomial& monomial) {
      return std::ranges::any_of(monomial.factors, &Factor::is_positive);
    };
    if (!std::ranges::any_of(monomials, is_power)) return way;
    way.parts = {Analysis{Term{common}},
                 derived(log_magnitude(monomials[0]) - log_magnitude(monomials[1]), 0),
                 Analysis{Term{monomials[0]}}, Analysis{Term{monomials[1]}}};
  } else if (const std::optional<Radical> radical =
                 kind == Way::radical && rest.weight() < 80 ? around_a_radical(rest) : std::nullopt) {
    way.parts = {Analysis{Term{common}}, derived(radical->norm, 1), derived(radical->plain, 1),
                 derived(radical->cofactor, 1)};
    way.index = radical->index;
  }
  return way;
}

std::optional<Signs> Analysis::by_way(Way& way, const Box& box, const Effort& effort) {
  if (way.parts.empty()) return std::nullopt;
  std::array<Signs, 4> signs;
  for (std::size_t index = way.parts.size(); index-- > 0;) {
    std::optional<Signs> part = way.parts[index].settle(box, effort);
    const bool must_not_be_zero = index > 1 && way.kind != Way::radical;
    if (!part || (must_not_be_zero && !part->changes.empty())) return std::nullopt;
    signs.at(index) = std::move(*part);
  }
  auto& [common, rest, one, other] = signs;
  if (way.kind == Way::function_alone) rest = merge(rest, one, std::multiplies{});
  if (way.parts.size() == 4) {
    // It is a sum of two. Where their signs are opposite, `rest` tells which is the greater.
    const auto pairs = merge(one, other, [](int a, int b) { return std::pair{a, b}; });
    rest = merge(pairs, rest, [&way](std::pair<int, int> pair, int excess) {
      const auto [a, b] = pair;
      return a * b >= 0 ? std::clamp(a + b, -1, 1) : way.index % 2 == 1 ? excess : a * excess;
    });
  }
  return merge(common, rest, std::multiplies{});
}

/// A wave has the sign of the product of its argument's distances from the zeros that it can reach.
std::optional<Signs> Analysis::wave_signs(const Atom& wave, const Box& box, const Effort& effort) {
  const Number lead = Number{wave.function->lead} / 2;
  const Bounds turns =
      enclose(wave.inner, box) / number::Enclose::pi(box.bounds) + Bounds{lead, box.bounds.bits()};
  if (turns.width().size() > 3 || turns.size() > turns.bits()) return std::nullopt;
  const Bounds coarse = turns + Bounds::between(-0.01, 0.01, number::first_bits);  // so that no end is tiny
  const Number last = number::rounded(coarse.high(), number::Rounding::down);
  Signs signs{number::is_odd(last) ? -1 : 1, {}};
  for (Number turn = last; turn >= coarse.low(); turn = turn - 1) {
    const std::optional<Signs> side = Analysis{wave.inner - number::pi() * (turn - lead)}.settle(box, effort);
    if (!side) return std::nullopt;
    signs = merge(signs, *side, std::multiplies{});
  }
  return signs;
}

std::optional<Signs> Analysis::as_product(const Box& box, const Effort& effort) {
  const Monomial& monomial = term_.monomials()[0];
  Signs signs{number::sign_of(monomial.coefficient), {}};
  for (std::size_t index = 0; index < parts_.size(); ++index) {
    const Factor& factor = monomial.factors[index];
    if (factor.is_positive()) continue;
    std::optional<Signs> part;
    if (factor.is_never_zero()) {
      if (const auto sign = sign_at(Term{alone({factor.atom, 1})}, box.middle, box.bounds.bits()))
        part = {*sign, {}};
    } else {
      const bool is_wave = factor.atom->function != nullptr && factor.atom->function->is_wave();
      part = is_wave ? wave_signs(*factor.atom, box, effort) : parts_[index].settle(box, effort);
    }
    if (!part) return std::nullopt;
    const bool is_odd = number::is_odd(*factor.exponent.rational());
    signs = merge(signs, *part,
                  [is_odd](int so_far, int sign) { return so_far * (is_odd ? sign : sign * sign); });
  }
  return signs;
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

std::optional<Signs> Analysis::by_slope(const Box& box, const Effort& effort) {
  if (setbacks_left_ < 0 || depth_left_ <= 0 || (effort.share.is_spent() && weight_above_ != HUGE_VAL))
    return std::nullopt;
  if (parts_.empty()) parts_.emplace_back(derived(derivative(term_), 0)).weight_above_ = term_.weight();
  const Term& slope = parts_[0].term_;
  const Bounds steepness = enclose(slope, box);
  if (!steepness.sign() && steepness.is_bounded() && box.bounds.is_bounded()) {  // the mean value theorem
    const Bounds middle{box.middle, box.bounds.bits()};
    const Bounds range = enclose(term_, middle) + steepness * (box.bounds - middle);
    if (!range.touches_zero()) return Signs{*range.sign(), {}};
  }
  const std::optional<Signs> slopes = parts_[0].settle(box, steepness, effort);
  if (!slopes || slopes->changes.empty())
    return slopes ? monotone_signs(term_, slope, slopes->first, box) : std::nullopt;

  Signs signs;
  for (std::size_t index = 0; index <= slopes->changes.size(); ++index) {
    const Box part{index > 0 ? slopes->changes[index - 1].at : box.from,
                   index < slopes->changes.size() ? slopes->changes[index].at : box.to};
    const std::optional<int> on = index > 0 ? sign_at(term_, *part.from, part.bounds.bits()) : 0;
    const std::optional<Signs> inside =
        on ? monotone_signs(term_, slope, slopes->before(index), part) : std::nullopt;
    if (!inside) return std::nullopt;
    index > 0 ? signs.push(*part.from, *on, inside->first) : void(signs.first = inside->first);
    signs.changes.append_range(inside->changes);
  }
  return signs;
}

}  // namespace sagui::algebra
