#include "algebra/term.hpp"

#include <algorithm>
#include <functional>

#include "algebra/elementary.hpp"
#include "algebra/rewrite.hpp"

namespace sagui::algebra {
namespace {

using number::are_alike;
using number::is_exactly;
using number::is_integer;
using number::mixed;

bool are_alike(const Monomial& left, const Monomial& right) {
  return left.hash == right.hash &&
         std::ranges::equal(left.factors, right.factors, [](const Factor& a, const Factor& b) {
           return *a.atom == *b.atom && are_alike(a.exponent, b.exponent);
         });
}

std::size_t hash_of_atom(const Factor& factor) { return factor.atom->hash; }

Monomial monomial_of(Real coefficient, std::vector<Factor> factors) {
  number::work::spend(60 + 20 * factors.size());
  std::size_t hash = 0;
  for (const Factor& factor : factors)
    hash = mixed(mixed(hash, factor.atom->hash), number::hash_of(factor.exponent));
  return {std::move(coefficient), std::move(factors), hash};
}

Monomial atom_of(const Elementary* function, const Term& inner, const Real& exponent = 1) {
  constexpr int max_depth = 1000;
  Atom atom{function, inner, 0, inner.weight() + (function != nullptr ? 2 : 1), 0};
  if (function != nullptr) atom.hash = std::hash<std::string_view>{}(function->name);
  for (const Monomial& monomial : inner.monomials()) {
    atom.hash = mixed(mixed(atom.hash, monomial.hash), number::hash_of(monomial.coefficient));
    for (const Factor& factor : monomial.factors) atom.depth = std::max(atom.depth, factor.atom->depth + 1);
  }
  if (atom.depth > max_depth)
    throw LimitError{"real functions of the unknown are nested past the limit of 1,000"};
  return monomial_of(1, {{std::make_shared<const Atom>(std::move(atom)), exponent}});
}

Monomial as_monomial(const Term& term) {
  return term.monomials().size() == 1 ? term.monomials()[0] : atom_of(nullptr, term);
}

/// Given that the whole is positive, whether each of its atoms must be.
bool has_positive_parts(const Term& positive) {
  if (positive.monomials().size() != 1 || number::sign_of(positive.monomials()[0].coefficient) < 0)
    return false;
  int doubts = 0;
  for (const Factor& factor : positive.monomials()[0].factors) {
    if (!factor.is_positive()) doubts += number::is_odd(*factor.exponent.rational()) ? 1 : 2;
  }
  return doubts <= 1;
}

/// A quadratic with rational coefficients as `scale * (±(x - p)^2 + q)`. It then has exact enclosures, and
/// merges with the same one however that was written, as the two roots in a circle's segment are.
std::optional<std::pair<Number, Term>> with_square_completed(const Term& term) {
  const std::optional<std::vector<Real>> coefficients = coefficients_of(multiplied_out(term), 2);
  if (!coefficients || coefficients->size() != 3 ||
      std::ranges::contains(*coefficients, nullptr, &Real::rational))
    return std::nullopt;
  const Number& c = *(*coefficients)[0].rational();
  const Number& b = *(*coefficients)[1].rational();
  const Number& a = *(*coefficients)[2].rational();
  const Number shift = b / (2 * a);
  return std::pair{number::abs(a),
                   (power(Term::variable() + Real{shift}, 2) + Real{c / a - shift * shift}) * a.sign()};
}

/// exp(2 * x + ln(y) + 1) is e * y * exp(x)^2.
Term exponential_of(const Term& argument) {
  Monomial product{1};
  for (const Monomial& part : argument.monomials()) {
    const Factor* const only = part.factors.size() == 1 ? part.factors.data() : nullptr;
    if (part.factors.empty()) {
      product.coefficient = product.coefficient * number::exp(part.coefficient);
    } else if (only != nullptr && only->atom->function == &logarithm && is_exactly(only->exponent, 1)) {
      product = product * as_monomial(power(only->atom->inner, part.coefficient));
    } else {
      product = product * atom_of(&exponential, Term{Monomial{1, part.factors, part.hash}}, part.coefficient);
    }
  }
  return Term{product};
}

Term logarithm_of(const Term& argument) {
  if (!has_positive_parts(argument)) return Term{atom_of(&logarithm, argument)};
  Term sum = number::ln(argument.monomials()[0].coefficient);
  for (const auto& [atom, exponent] : argument.monomials()[0].factors) {
    if (atom->function == &exponential) {
      sum = sum + atom->inner * exponent;
    } else {
      sum = sum + Term{atom_of(&logarithm, Term{monomial_of(1, {{atom, 1}})})} * exponent;
    }
  }
  return sum;
}

class Differentiator {
 public:
  Term of(const Term& term) {
    std::vector<Monomial> sum;
    for (const Monomial& monomial : term.monomials()) {
      for (const Factor& factor : monomial.factors) {
        const Term part =
            Term{monomial * monomial_of(factor.exponent, {{factor.atom, -1}})} * of(*factor.atom);
        sum.append_range(part.monomials());
      }
    }
    return Term::sum_of(std::move(sum));
  }

 private:
  Term of(const Atom& atom) {
    if (atom.is_variable()) return 1;
    for (const auto& [seen, slope] : known_) {
      if (seen == &atom) return slope;
    }
    Term slope = atom.is_bracket() ? of(atom.inner) : atom.function->derivative(atom.inner) * of(atom.inner);
    return known_.emplace_back(&atom, std::move(slope)).second;
  }

  std::vector<std::pair<const Atom*, Term>> known_;
};

}  // namespace

bool Factor::is_positive() const { return !is_integer(exponent) || atom->function == &exponential; }

Term::Term(Monomial monomial) {
  if (is_exactly(monomial.coefficient, 0)) return;
  const Factor* const only = monomial.factors.size() == 1 ? monomial.factors.data() : nullptr;
  if (only != nullptr && only->atom->is_bracket() && is_exactly(only->exponent, 1)) {
    *this = only->atom->inner * monomial.coefficient;
    return;
  }
  std::vector<Monomial> one;
  one.push_back(std::move(monomial));
  monomials_ = std::make_shared<const std::vector<Monomial>>(std::move(one));
}

Term Term::variable() { return Term{atom_of(nullptr, {})}; }

Term Term::sum_of(std::vector<Monomial> monomials) {
  number::work::spend(100 * monomials.size());
  std::ranges::sort(monomials, {}, &Monomial::hash);
  // Unlike monomials may share a hash.
  for (auto first = monomials.begin(); first != monomials.end(); ++first) {
    for (auto next = first + 1;
         next != monomials.end() && next->hash == first->hash && !is_exactly(first->coefficient, 0); ++next) {
      if (!are_alike(*first, *next)) continue;
      first->coefficient = first->coefficient + std::exchange(next->coefficient, 0);
      if (first->coefficient.rational() != nullptr) number::check_size(first->coefficient);
    }
  }
  std::erase_if(monomials, [](const Monomial& monomial) { return is_exactly(monomial.coefficient, 0); });
  Term sum;
  if (!monomials.empty())
    sum.monomials_ = std::make_shared<const std::vector<Monomial>>(std::move(monomials));
  return sum;
}

std::optional<Real> Term::constant() const {
  if (monomials().empty()) return Real{};
  if (monomials().size() > 1 || !monomials()[0].factors.empty()) return std::nullopt;
  return monomials()[0].coefficient;
}

double Term::weight() const {
  double weight = 0;
  for (const Monomial& monomial : monomials()) {
    weight += 1;
    for (const auto& [atom, exponent] : monomial.factors) {
      // A lower degree is a little simpler.
      weight += atom->weight + (atom->is_variable() && is_integer(exponent)
                                    ? std::clamp(number::estimate(exponent), 0.0, 50.0) / 100
                                    : 0);
    }
  }
  return weight;
}

Term operator+(const Term& left, const Term& right) {
  if (left.monomials().empty() || right.monomials().empty()) return left.monomials().empty() ? right : left;
  std::vector<Monomial> both;
  both.reserve(left.monomials().size() + right.monomials().size());
  for (const Term* const term : {&left, &right}) both.append_range(term->monomials());
  return Term::sum_of(std::move(both));
}

Term operator*(const Term& left, const Term& right) {
  const std::optional<Real> scale = right.constant();
  if (!scale) return left.constant() ? right * left : Term{as_monomial(left) * as_monomial(right)};
  if (is_exactly(*scale, 0) || is_exactly(*scale, 1)) return is_exactly(*scale, 0) ? right : left;
  std::vector<Monomial> scaled{left.monomials().begin(), left.monomials().end()};
  for (Monomial& monomial : scaled) {
    monomial.coefficient = monomial.coefficient * *scale;
    if (monomial.coefficient.rational() != nullptr) number::check_size(monomial.coefficient);
  }
  return Term::sum_of(std::move(scaled));
}

bool operator==(const Term& left, const Term& right) {
  return left.monomials_ == right.monomials_ ||
         std::ranges::equal(left.monomials(), right.monomials(), [](const Monomial& a, const Monomial& b) {
           return are_alike(a.coefficient, b.coefficient) && are_alike(a, b);
         });
}

bool operator==(const Atom& left, const Atom& right) {
  if (&left == &right || left.hash != right.hash) return &left == &right;
  number::work::spend(20);
  return left.function == right.function && left.inner == right.inner;
}

Monomial operator*(const Monomial& left, const Monomial& right) {
  std::vector<Factor> factors;
  factors.reserve(left.factors.size() + right.factors.size());
  std::ranges::merge(left.factors, right.factors, std::back_inserter(factors), {}, hash_of_atom,
                     hash_of_atom);
  // Each atom must stand once, and unlike ones may share a hash.
  for (auto first = factors.begin(); first != factors.end(); ++first) {
    for (auto next = first + 1; next != factors.end() && hash_of_atom(*next) == hash_of_atom(*first);
         ++next) {
      if (*next->atom == *first->atom) first->exponent = first->exponent + std::exchange(next->exponent, 0);
    }
  }
  std::erase_if(factors, [](const Factor& factor) { return is_exactly(factor.exponent, 0); });
  return monomial_of(left.coefficient * right.coefficient, std::move(factors));
}

Monomial power(const Monomial& base, const Real& exponent) {
  std::vector<Factor> factors = base.factors;
  for (Factor& factor : factors) factor.exponent = factor.exponent * exponent;
  return monomial_of(number::power(base.coefficient, exponent), std::move(factors));
}

Term power(const Term& base, const Real& exponent) {
  if (const std::optional<Real> constant = base.constant()) return number::power(*constant, exponent);
  if (is_exactly(exponent, 0)) return 1;
  if (is_integer(exponent) || has_positive_parts(base)) return Term{power(as_monomial(base), exponent)};
  const auto square = base.weight() < 20 ? with_square_completed(base) : std::nullopt;
  if (!square) return Term{atom_of(nullptr, base, exponent)};
  return Term{atom_of(nullptr, square->second, exponent)} * number::power(square->first, exponent);
}

Term apply(const Elementary& function, const Term& argument) {
  if (const std::optional<Real> constant = argument.constant()) return function.value(*constant);
  if (&function == &logarithm) return logarithm_of(argument);
  if (&function == &exponential) return exponential_of(argument);
  // (1 + x^2) / x - x has no useful enclosure far out, and 1 / x has.
  const Term flat = argument.weight() < 30 ? multiplied_out(argument) : argument;
  bool has_divisor = false;
  bool has_only_x = true;
  for (const Monomial& monomial : flat.monomials()) {
    for (const Factor& factor : monomial.factors) {
      has_divisor = has_divisor || number::estimate(factor.exponent) < 0;
      has_only_x = has_only_x && factor.atom->is_variable();
    }
  }
  return Term{atom_of(&function, has_divisor && has_only_x ? flat : argument)};
}

Term derivative(const Term& term) { return Differentiator{}.of(term); }

}  // namespace sagui::algebra
