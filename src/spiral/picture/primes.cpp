// A window's numbers are runs, and each is sieved on its own. Near the centre that settles them. Far out
// there are too many primes to sieve by, so the smallest thin the run and what is left is tested.
//
// No sieve library is used, because primesieve reads twenty system files before main(), whatever the command.
#include "spiral/picture/primes.hpp"

#include <algorithm>

#include "machine/context_scope.hpp"

namespace sagui::spiral {
namespace {

constexpr std::uint64_t largest_prime = UINT64_MAX - 58;  // below 2^64

class RunSieve {
 public:
  RunSieve(std::uint64_t highest, std::uint64_t longest_run) {
    // Each prime costs a division a run. Up to 64 times the run's length, that is cheaper than testing.
    // Where tests are needed anyway, primes past 4 times its length strike out too few to pay.
    const std::uint64_t root = detail::rough_root(highest) + 1;
    limit_ = root <= 64 * longest_run ? root : 4 * longest_run;
    std::vector<bool> composite(limit_ + 1);
    for (std::uint64_t number = 2; number <= limit_; ++number) {
      if (composite[number]) continue;
      small_primes_.push_back(number);
      for (std::uint64_t multiple = number * number; multiple <= limit_; multiple += number)
        composite[multiple] = true;
    }
  }

  void find(std::uint64_t low, std::uint64_t high, const auto& found) {
    const std::size_t size = high - low + 1;
    survives_.assign(size, '\1');
    char* const survives = survives_.data();
    for (const std::uint64_t prime : small_primes_) {
      const std::uint64_t square = prime * prime;
      if (square > high) break;
      for (std::size_t i = square >= low ? square - low : prime - 1 - (low - 1) % prime; i < size; i += prime)
        survives[i] = 0;
    }
    for (std::size_t i = 0; (i = survives_.find('\1', i)) != std::string::npos; ++i) {
      if (low + i <= limit_ * limit_ || is_prime(low + i)) found(low + i);
    }
  }

 private:
  /// With up to 24 rounds, GMP 6.2 and later run just the Baillie-PSW test, which is exact below 2^64.
  bool is_prime(std::uint64_t number) {
    mpz_set_ui(candidate_.get_mpz_t(), number);
    return mpz_probab_prime_p(candidate_.get_mpz_t(), 24) != 0;
  }

  std::vector<std::uint64_t> small_primes_;
  std::uint64_t limit_;
  std::string survives_;
  mpz_class candidate_;
};

/// The nearest number from 2 to the largest prime.
std::uint64_t candidate(const mpz_class& number) {
  return number < 2 ? 2 : std::min<std::uint64_t>(number.get_ui(), largest_prime);
}

}  // namespace

void PrimeMap::fill(const Window& window) {
  RunSieve sieve{candidate(window.highest_number()),
                 static_cast<std::uint64_t>(std::max(window.width(), window.height()))};
  for (const Segment& segment : window.segments()) {
    machine::check_cancelled();
    const mpz_class first = window.number_at(segment.first);
    const mpz_class last = first + static_cast<long>(segment.size - 1);
    if (last < 2 || first > static_cast<unsigned long>(largest_prime)) continue;
    const std::uint64_t low = candidate(first);
    const std::int64_t skipped = mpz_class{static_cast<unsigned long>(low) - first}.get_si();
    sieve.find(low, candidate(last), [&](std::uint64_t prime) {
      const Cell cell = segment.at(skipped + static_cast<std::int64_t>(prime - low));
      bits_[byte_of(cell)] |= bit_of(cell);
    });
  }
}

PrimeMap::PrimeMap(const Window& window) : row_size_{(window.width() + 7) / 8} {
  if (window.highest_number() > UINT64_MAX) {
    throw LimitError{"the area has numbers past the limit for primes, which must be below 2^64",
                     "draw an area nearer the centre", ErrorCode::primes_limit};
  }
  bits_.resize(static_cast<std::size_t>(row_size_ * window.height()));
  fill(window);
}

}  // namespace sagui::spiral
