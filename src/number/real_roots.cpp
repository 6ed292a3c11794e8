#include "number/real_roots.hpp"

#include <algorithm>

#include "number/big.hpp"
#include "number/functions.hpp"
#include "number/isolate.hpp"

namespace sagui::number {
namespace {

std::vector<Enclosure> isolate_roots(const Polynomial& polynomial) {
  std::vector<Enclosure> found = isolate_positive_roots(polynomial);
  std::vector<mpz_class> mirrored = polynomial.coefficients();
  for (std::size_t power = 1; power < mirrored.size(); power += 2) mirrored[power] = -mirrored[power];
  for (const auto& [low, high] : isolate_positive_roots(Polynomial{std::move(mirrored)})) {
    found.push_back({-high, -low});
  }
  std::ranges::sort(found, [](const Enclosure& left, const Enclosure& right) {
    return std::tie(left.low, left.high) < std::tie(right.low, right.high);
  });
  return found;
}

bool has_root_modulo(const Polynomial& polynomial, std::uint32_t prime) {
  work::spend(polynomial.bytes() + 4 * prime * polynomial.coefficients().size());
  std::vector<std::uint32_t> values(prime);  // at every residue
  for (auto term = polynomial.coefficients().rbegin(); term != polynomial.coefficients().rend(); ++term) {
    const auto residue = static_cast<std::uint32_t>(mpz_fdiv_ui(term->get_mpz_t(), prime));
    for (std::uint32_t point = 0; point < prime; ++point)
      values[point] = (values[point] * point + residue) % prime;
  }
  return std::ranges::contains(values, 0U);
}

/// A rational root is a root modulo every prime that does not divide the leading coefficient. Where that
/// coefficient is long, one prime without a root saves narrowing every bracket to its length.
bool may_have_rational_root(const Polynomial& polynomial) {
  if (bits_of(polynomial.leading()) <= 64) return true;
  return std::ranges::all_of(std::array{53U, 59U, 61U, 67U, 71U, 73U, 79U, 83U, 89U, 97U},
                             [&](unsigned prime) {
                               return polynomial.leading() % prime == 0 || has_root_modulo(polynomial, prime);
                             });
}

/// A rational root is a multiple of 1 / leading, and a narrower bracket holds at most one such multiple.
std::optional<Number> rational_candidate(const Polynomial& polynomial, Bracket& bracket) {
  bracket.narrow(polynomial, bits_of(polynomial.leading()));
  const Number leading = abs(from_integer(polynomial.leading()));
  const Number high = bracket.high();
  Number candidate = rounded(high * leading, Rounding::down) / leading;
  const bool inside = bracket.low() == high || (bracket.low() < candidate && candidate < high);
  return inside ? std::optional{std::move(candidate)} : std::nullopt;
}

/// The polynomial must be square-free, and not zero at zero.
std::vector<Real> simple_roots(Polynomial polynomial) {
  if (polynomial.degree() == 1) return {from_fraction(-polynomial.coefficients()[0], polynomial.leading())};
  const std::vector<Enclosure> enclosures = isolate_roots(polynomial);
  std::vector<std::optional<Number>> rationals(enclosures.size());
  const auto take_out = [&](std::size_t index, const Number& candidate) {
    if (auto rest = without_root(polynomial, candidate)) {
      polynomial = std::move(*rest);
      rationals[index] = candidate;
    }
  };
  // Roots that were hit go first, because they may be the ends of other brackets.
  std::vector<Bracket> brackets;
  for (const auto& [low, high] : enclosures) {
    if (low == high) take_out(brackets.size(), low);
    brackets.emplace_back(low, high);
  }
  if (!brackets.empty() && may_have_rational_root(polynomial)) {
    for (std::size_t index = 0; index < brackets.size(); ++index) {
      if (rationals[index]) continue;
      if (const auto candidate = rational_candidate(polynomial, brackets[index])) take_out(index, *candidate);
    }
  }
  const auto defining = std::make_shared<const Defining>(std::move(polynomial));
  std::vector<Real> roots;
  roots.reserve(brackets.size());
  for (std::size_t index = 0; index < brackets.size(); ++index) {
    roots.push_back(rationals[index] ? Real{*rationals[index]}
                                     : make_root(defining, std::move(brackets[index])));
  }
  return roots;
}

}  // namespace

std::vector<Real> real_roots(const Polynomial& polynomial) {
  const std::int64_t zeros = polynomial.lowest_power();
  std::vector<Real> roots = simple_roots(polynomial.times_power(-zeros).square_free());
  if (zeros > 0) roots.insert(std::ranges::lower_bound(roots, Real{}), Real{});
  return roots;
}

}  // namespace sagui::number
