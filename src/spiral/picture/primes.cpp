// A window's numbers are ascending runs with gaps between them. Near the centre the gaps are short, and one
// sieve goes through them all. Far out they are vast, so each run is tested on its own.
#include "spiral/picture/primes.hpp"

#include <algorithm>
#include <primesieve.hpp>

namespace sagui::spiral {
namespace {

constexpr std::uint64_t largest_prime = UINT64_MAX - 58;  // below 2^64

class Sieve {
 public:
  Sieve(std::uint64_t lowest, std::uint64_t highest) : primes_{lowest, highest} {}

  /// Calls come in ascending order.
  void find(std::uint64_t low, std::uint64_t high, const auto& found) {
    while (prime_ < low) prime_ = primes_.next_prime();
    for (; prime_ <= high; prime_ = primes_.next_prime()) {
      found(prime_);
      if (prime_ == largest_prime) break;
    }
  }

 private:
  primesieve::iterator primes_;
  std::uint64_t prime_ = 0;
};

class Tester {
 public:
  explicit Tester(std::uint64_t longest_run) { primesieve::generate_primes(4 * longest_run, &small_primes_); }

  void find(std::uint64_t low, std::uint64_t high, const auto& found) {
    has_factor_.assign(high - low + 1, 0);
    for (const std::uint64_t prime : small_primes_) {
      if (prime >= low || prime > 4 * has_factor_.size()) break;
      for (std::size_t i = prime - 1 - (low - 1) % prime; i < has_factor_.size(); i += prime)
        has_factor_[i] = 1;
    }
    for (std::size_t i = 0; i < has_factor_.size(); ++i) {
      if (has_factor_[i] == 0 && is_prime(low + i)) found(low + i);
    }
  }

 private:
  /// With up to 24 rounds, GMP 6.2 and later run just the Baillie-PSW test, which is exact below 2^64.
  bool is_prime(std::uint64_t number) {
    candidate_ = number;
    return mpz_probab_prime_p(candidate_.get_mpz_t(), 24) != 0;
  }

  std::vector<std::uint64_t> small_primes_;
  std::vector<std::uint8_t> has_factor_;
  mpz_class candidate_;
};

/// The nearest number from 2 to the largest prime.
std::uint64_t candidate(const mpz_class& number) {
  return number < 2 ? 2 : std::min(number.get_ui(), largest_prime);
}

}  // namespace

void PrimeMap::fill(const Window& window, auto&& finder) {
  for (const Stroke& stroke : window.strokes()) {
    const mpz_class first = window.number_at(stroke.first);
    const mpz_class last = first + (stroke.size - 1);
    if (last < 2 || first > largest_prime) continue;
    const std::uint64_t low = candidate(first);
    const std::int64_t skipped = mpz_class{low - first}.get_si();
    finder.find(low, candidate(last), [&](std::uint64_t prime) {
      const Cell cell = stroke.at(skipped + static_cast<std::int64_t>(prime - low));
      bits_[byte_of(cell)] |= bit_of(cell);
    });
  }
}

PrimeMap::PrimeMap(const Window& window) : row_size_{(window.width() + 7) / 8} {
  if (window.highest_number() > UINT64_MAX) {
    throw LimitError{"the area has numbers past the limit for primes, which must be below 2^64",
                     "draw an area nearer the centre, or leave out --primes"};
  }
  bits_.resize(static_cast<std::size_t>(row_size_ * window.height()));
  const std::uint64_t lowest = candidate(window.lowest_number());
  const std::uint64_t highest = candidate(window.highest_number());
  constexpr std::uint64_t sieved_per_test = 300;  // the numbers that a sieve passes while one cell is tested
  const auto budget = static_cast<std::uint64_t>(window.width() * window.height()) * sieved_per_test;
  const std::uint64_t set_up = 4 * detail::rough_root(highest);
  if (set_up < budget && highest - lowest < budget - set_up) {
    fill(window, Sieve{lowest, highest});
  } else {
    fill(window, Tester{static_cast<std::uint64_t>(std::max(window.width(), window.height()))});
  }
}

}  // namespace sagui::spiral
