#include "algebra/rewrite.hpp"

#include <algorithm>
#include <cmath>

#include "algebra/elementary.hpp"
#include "number/big.hpp"

namespace sagui::algebra {
namespace {

/// The exponents that one atom has in a sum. Where it is absent, that is 0.
struct Powers {
  std::shared_ptr<const Atom> atom;
  Real least;
  Real greatest;
  std::size_t count = 0;
  bool are_integers = true;

  void see(const Real& exponent) {
    // An atom with an irrational exponent is positive, so any of its powers may be taken out.
    const auto is_less = [](const Real& a, const Real& b) {
      return number::are_rational(a, b) ? a < b : number::estimate(a) < number::estimate(b);
    };
    if (is_less(exponent, least)) least = exponent;
    if (is_less(greatest, exponent)) greatest = exponent;
    are_integers = are_integers && number::is_integer(exponent);
    ++count;
  }
};

std::vector<Powers> powers_in(const Term& term) {
  std::vector<Powers> all;
  for (const Monomial& monomial : term.monomials()) {
    for (const Factor& factor : monomial.factors) {
      number::work::spend(20 + all.size());
      const auto known =
          std::ranges::find_if(all, [&](const Powers& each) { return *each.atom == *factor.atom; });
      (known != all.end() ? *known : all.emplace_back(Powers{factor.atom, factor.exponent, factor.exponent}))
          .see(factor.exponent);
    }
  }
  for (Powers& powers : all) {
    if (powers.count < term.monomials().size()) powers.see(0);
  }
  return all;
}

/// Divides by the power of each atom that `choose` gives.
template <class Choose>
Factored take_out(const Term& term, const Choose& choose) {
  Monomial common{1};
  for (const Powers& powers : powers_in(term)) {
    if (Real exponent = choose(powers); !number::is_exactly(exponent, 0))
      common = common * alone({powers.atom, std::move(exponent)});
  }
  return {common, common.factors.empty() ? term : divided(term, common)};
}

/// Multiplies out one bracket, if there is one that has only low powers.
std::optional<Term> expanded(const Term& term) {
  constexpr int max_exponent = 4;
  constexpr double max_monomials = 200;
  for (const Powers& powers : powers_in(term)) {
    const double greatest = number::estimate(powers.greatest);
    const std::span<const Monomial> inner = powers.atom->inner.monomials();
    if (!powers.atom->is_bracket() || !powers.are_integers || number::estimate(powers.least) < 0 ||
        greatest > max_exponent ||
        std::pow(inner.size(), greatest) + static_cast<double>(term.monomials().size()) > max_monomials)
      continue;
    const Monomial divisor{1, {{powers.atom, -1}}};
    std::vector<Monomial> pending{term.monomials().begin(), term.monomials().end()};
    std::vector<Monomial> done;
    while (!pending.empty()) {
      Monomial next = std::move(pending.back());
      pending.pop_back();
      if (std::ranges::none_of(next.factors,
                               [&](const Factor& factor) { return *factor.atom == *powers.atom; })) {
        done.push_back(std::move(next));
        continue;
      }
      next = next * divisor;
      for (const Monomial& part : inner) pending.push_back(next * part);
    }
    return Term::sum_of(std::move(done));
  }
  return std::nullopt;
}

}  // namespace

Term divided(const Term& term, const Monomial& divisor) {
  const Monomial reciprocal = power(divisor, -1);
  std::vector<Monomial> quotients;
  quotients.reserve(term.monomials().size());
  for (const Monomial& monomial : term.monomials()) quotients.push_back(monomial * reciprocal);
  return Term::sum_of(std::move(quotients));
}

Factored without_common_factor(const Term& term) {
  return take_out(term, [](const Powers& powers) {
    return number::estimate(powers.least) > 0      ? powers.least
           : number::estimate(powers.greatest) < 0 ? powers.greatest
                                                   : 0;
  });
}

Factored cleared(const Term& term) {
  Factored whole{{1}, term};
  for (std::optional<Term> next = term; next; next = expanded(whole.rest)) {
    const Factored part = take_out(*next, [](const Powers& powers) { return powers.least; });
    whole = {whole.common * part.common, part.rest};
  }
  return whole;
}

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

Term multiplied_out(const Term& term) {
  const auto [common, rest] = cleared(term);
  return divided(rest, power(common, -1));
}

std::optional<std::vector<Real>> coefficients_of(const Term& term, int highest_power) {
  std::vector<Real> coefficients(1);
  for (const auto& [coefficient, factors, hash] : term.monomials()) {
    const Real power = factors.empty() ? 0 : factors[0].exponent;
    if (factors.size() > 1 || (!factors.empty() && !factors[0].atom->is_variable()) ||
        !number::is_integer(power) || power < 0 || power > highest_power)
      return std::nullopt;
    const auto index = static_cast<std::size_t>(*power.rational()->to_int64());
    coefficients.resize(std::max(coefficients.size(), index + 1));
    coefficients[index] = coefficient;
  }
  return coefficients;
}

std::optional<Factored> with_a_function_alone(const Term& term) {
  Monomial pivot{1};
  double heaviest = 0;
  for (const Monomial& monomial : term.monomials()) {
    Monomial beside{1};
    for (const Factor& factor : monomial.factors) {
      if (factor.atom->function == nullptr) beside = beside * alone(factor);
    }
    const double weight = Term{monomial}.weight();
    if (beside.factors.size() < monomial.factors.size() && weight > heaviest)
      std::tie(pivot, heaviest) = std::pair{beside, weight};
  }
  return pivot.factors.empty() ? std::nullopt : std::optional{Factored{pivot, divided(term, pivot)}};
}

Term log_magnitude(const Monomial& monomial) {
  Term sum = number::ln(monomial.coefficient * number::sign_of(monomial.coefficient));
  for (const Factor& factor : monomial.factors) {
    const int power = factor.is_positive() ? 1 : 2;
    sum = sum + apply(logarithm, Term{Monomial{1} * alone({factor.atom, power})}) * (factor.exponent / power);
  }
  return sum;
}

std::optional<Radical> around_a_radical(const Term& term) {
  constexpr int max_index = 4;  // the highest power that is multiplied out
  std::optional<Factor> root;
  for (const Monomial& monomial : term.monomials()) {
    for (const auto& [atom, exponent] : monomial.factors) {
      if (atom->function != nullptr || exponent.rational() == nullptr || exponent.rational()->is_integer())
        continue;
      if (!root || atom->weight > root->atom->weight)
        root = {atom, exponent - number::rounded(exponent, number::Rounding::down)};
    }
  }
  if (!root || number::denominator_of(*root->exponent.rational()) > max_index) return std::nullopt;
  std::array<std::vector<Monomial>, 2> parts;
  for (const Monomial& monomial : term.monomials()) {
    const auto has_root = [&](const Factor& factor) {
      return *factor.atom == *root->atom && factor.is_positive();
    };
    const bool has_it = std::ranges::any_of(monomial.factors, has_root);
    parts.at(has_it ? 1 : 0).push_back(has_it ? monomial * alone({root->atom, -root->exponent}) : monomial);
    if (has_it && std::ranges::any_of(parts[1].back().factors, has_root)) return std::nullopt;
  }
  Radical radical{Term::sum_of(parts[0]),
                  Term::sum_of(parts[1]),
                  {},
                  static_cast<int>(number::denominator_of(*root->exponent.rational()).get_si())};
  radical.norm = power(radical.plain, radical.index) -
                 power(radical.cofactor * -1, radical.index) * Term{power(alone(*root), radical.index)};
  return radical;
}

}  // namespace sagui::algebra
