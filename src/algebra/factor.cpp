// Rewriting a sum as a product, whose factors' signs are easier to find.
#include <algorithm>
#include <cmath>

#include "algebra/term.hpp"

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
    if (number::estimate(exponent) < number::estimate(least)) least = exponent;
    if (number::estimate(exponent) > number::estimate(greatest)) greatest = exponent;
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
      common = common * Monomial{1, {{powers.atom, std::move(exponent)}}};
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

}  // namespace sagui::algebra
