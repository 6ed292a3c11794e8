// Descartes' rule: a polynomial has no more positive roots than its coefficients have changes of sign, and
// the two counts have the same parity. So no change proves no root, and one change proves one root.
//
// Any other count is split at 1, by substituting t + 1 for the part above and 1 / (t + 1) for the part
// below. This unfolds the roots' continued fractions (Vincent, Akritas and Strzebonski), which suits
// models well: a loan needs a single split.
#include "number/isolate.hpp"

#include <algorithm>
#include <limits>

#include "machine/context_scope.hpp"
#include "number/big.hpp"

namespace sagui::number {
namespace {

using Terms = std::vector<mpz_class>;

/// The roots of `terms` at t > 0 are the polynomial's roots at (a t + b) / (c t + d).
struct Region {
  Terms terms;
  mpz_class a = 1, b = 0, c = 0, d = 1;
  std::shared_ptr<const work::MemoryReservation> reservation;
};

std::int64_t sign_changes(const Terms& terms) {
  std::int64_t changes = 0;
  int previous = 0;
  for (const mpz_class& term : terms) {
    if (sgn(term) * previous < 0) ++changes;
    if (term != 0) previous = sgn(term);
  }
  return changes;
}

/// Hong's bound: every positive root is less than 2 to the power returned. The signs must change.
template <class Iterator>
std::int64_t bound_exponent(const Iterator& lowest, const Iterator& end) {
  struct Term {
    std::int64_t power, bits;
  };
  std::vector<Term> like_leading;
  std::int64_t bound = std::numeric_limits<std::int64_t>::min();
  const int leading_sign = sgn(*(end - 1));
  for (std::int64_t power = end - lowest - 1; power >= 0; --power) {
    const std::int64_t bits = bits_of(lowest[power]);
    if (sgn(lowest[power]) == leading_sign) like_leading.push_back({power, bits});
    if (sgn(lowest[power]) != -leading_sign) continue;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (auto other = like_leading.rbegin(); other != like_leading.rend() && least > bound; ++other) {
      const std::int64_t excess = bits - other->bits + 1;
      const std::int64_t gap = other->power - power;
      least = std::min(least, excess > 0 ? (excess + gap - 1) / gap : excess / gap);
    }
    bound = std::max(bound, least);
  }
  return bound + 1;
}

/// Counts the room that the terms take once each has grown by `growth` bits, and returns it in limbs.
std::uint64_t reserve(Region& region, std::uint64_t growth) {
  std::uint64_t limbs = 0;
  for (const mpz_class& term : region.terms) limbs = std::max(limbs, limbs_of(term));
  limbs = (limbs + 1 + growth / GMP_LIMB_BITS) * region.terms.size();
  region.reservation.reset();
  region.reservation = std::make_shared<const work::MemoryReservation>(limbs * sizeof(mp_limb_t));
  return limbs;
}

/// Substitutes t + 1, and takes out the root that 1 may have been. Returns whether it was one.
bool shift_by_one(Region& region) {
  Terms& terms = region.terms;
  work::spend(terms.size() * (reserve(region, terms.size()) / 4 + 5 * terms.size()));
  for (std::size_t done = 0; done + 1 < terms.size(); ++done) {
    if (terms.size() > 500) machine::check_cancelled();
    for (std::size_t power = terms.size() - 1; power > done; --power) terms[power - 1] += terms[power];
  }
  region.b += region.a;
  region.d += region.c;
  if (terms.front() != 0) return false;
  terms.erase(terms.begin());
  return true;
}

/// Substitutes 2^exponent * t.
void stretch(Region& region, mp_bitcnt_t exponent) {
  work::spend(reserve(region, exponent * region.terms.size()));
  for (std::size_t power = 1; power < region.terms.size(); ++power) region.terms[power] <<= exponent * power;
  region.a <<= exponent;
  region.c <<= exponent;
}

/// Substitutes 1 / t.
void invert(Region& region) {
  std::ranges::reverse(region.terms);
  region.a.swap(region.b);
  region.c.swap(region.d);
}

Number at_zero(const Region& region) { return from_fraction(region.b, region.d); }

Enclosure ordered(const Number& end, const Number& other_end) {
  return end < other_end ? Enclosure{end, other_end} : Enclosure{other_end, end};
}

Enclosure whole_of(const Region& region) {
  if (region.c != 0) return ordered(at_zero(region), from_fraction(region.a, region.c));
  const std::int64_t exponent = bound_exponent(region.terms.begin(), region.terms.end());
  const Number size = from_integer(mpz_class{1} << static_cast<mp_bitcnt_t>(std::abs(exponent)));
  const Number bound = exponent < 0 ? 1 / size : size;
  return {at_zero(region), at_zero(region) + from_fraction(region.a, region.d) * bound};
}

}  // namespace

std::vector<Enclosure> isolate_positive_roots(const Polynomial& polynomial) {
  std::vector<Enclosure> found;
  std::vector<Region> pending{{.terms = polynomial.coefficients()}};
  while (!pending.empty()) {
    Region region = std::move(pending.back());
    pending.pop_back();
    const std::int64_t changes = sign_changes(region.terms);
    if (changes == 1) found.push_back(whole_of(region));
    if (changes <= 1) continue;

    // The roots of the reversed polynomial are the reciprocals, so its bound tells how far to leap.
    const std::int64_t leap = -bound_exponent(region.terms.rbegin(), region.terms.rend());
    if (leap >= 0) {
      stretch(region, static_cast<mp_bitcnt_t>(leap));
      shift_by_one(region);
      pending.push_back(std::move(region));
      continue;
    }
    Region above = region;
    const bool root_at_one = shift_by_one(above);
    if (root_at_one) found.push_back({at_zero(above), at_zero(above)});
    // Budan's theorem: the changes that the shift lost bound the roots below 1, again with their parity.
    const std::int64_t lost = changes - sign_changes(above.terms) - (root_at_one ? 1 : 0);
    if (lost == 1) found.push_back(ordered(at_zero(region), at_zero(above)));
    pending.push_back(std::move(above));
    if (lost > 1) {
      invert(region);
      shift_by_one(region);
      pending.push_back(std::move(region));
    }
  }
  return found;
}

}  // namespace sagui::number
