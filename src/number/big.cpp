#include "number/big.hpp"

#include <cstring>

#include "number/word.hpp"
#include "number/work.hpp"

namespace sagui {
namespace number {
namespace {

static_assert(sizeof(mp_limb_t) == sizeof(std::int64_t) && sizeof(long) == sizeof(std::int64_t));

struct Big : Shared {
  explicit Big(mpq_class& fraction)
      : reservation{sizeof(Big) +
                    sizeof(mp_limb_t) * static_cast<std::uint64_t>(fraction.get_num_mpz_t()->_mp_alloc +
                                                                   fraction.get_den_mpz_t()->_mp_alloc)},
        value{std::move(fraction)} {}

  work::MemoryReservation reservation;
  mpq_class value;
};

}  // namespace

View::View(const Number& number) {
  const std::int64_t word = Word::of(number);
  if (Word::is_big(number)) {
    value_ = *static_cast<const Big*>(Word::shared_at(word))->value.get_mpq_t();
    return;
  }
  const Small small = Word::unpack(word);
  limbs_ = {static_cast<mp_limb_t>(std::abs(small.numerator)), static_cast<mp_limb_t>(small.denominator)};
  mpz_roinit_n(mpq_numref(&value_), limbs_.data(), small.numerator < 0 ? -1 : 1);
  mpz_roinit_n(mpq_denref(&value_), &limbs_[1], 1);
}

Number from_reduced(mpq_class fraction) {
  if (fraction.get_num().fits_slong_p() && fraction.get_den().fits_slong_p()) {
    if (const auto word = Word::pack({fraction.get_num().get_si(), fraction.get_den().get_si()})) {
      return Word::adopt(*word);
    }
  }
  return Word::adopt(reinterpret_cast<std::int64_t>(new Big{fraction}) + 1);
}

Number from_integer(mpz_class integer) {
  mpq_class fraction;
  fraction.get_num().swap(integer);
  return from_reduced(std::move(fraction));
}

Number from_fraction(mpz_class numerator, mpz_class denominator) {
  // GMP strips common twos first, so a power of two costs no real gcd.
  const std::uint64_t odd_limbs =
      limbs_of(denominator) - mpz_scan1(denominator.get_mpz_t(), 0) / GMP_LIMB_BITS;
  work::spend(work::gcd_cost(limbs_of(numerator), odd_limbs));
  mpq_class fraction;
  fraction.get_num().swap(numerator);
  fraction.get_den().swap(denominator);
  fraction.canonicalize();
  return from_reduced(std::move(fraction));
}

mpz_class raised(const mpz_class& base, std::uint64_t exponent) {
  const std::uint64_t half = static_cast<std::uint64_t>(bits_of(base)) * exponent / GMP_LIMB_BITS / 2;
  work::spend(work::product_cost(half, half));
  mpz_class result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
  return result;
}

std::string digits_of(mpz_srcptr integer) {
  work::spend(work::gcd_cost(mpz_size(integer), mpz_size(integer)) / 4);
  std::string digits(mpz_sizeinbase(integer, 10) + 2, '\0');
  digits.resize(std::strlen(mpz_get_str(digits.data(), 10, integer)));
  return digits;
}

}  // namespace number

void Number::retain() const noexcept {
  number::Word::shared_at(word_)->owners.fetch_add(1, std::memory_order_relaxed);
}

void Number::release() const noexcept {
  const number::Shared* const big = number::Word::shared_at(word_);
  if (big->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) delete big;
}

std::int64_t Number::wide_word(bool negative, std::uint64_t bits) {
  Number wide = number::from_integer(negative ? mpz_class{static_cast<long>(bits)}
                                              : mpz_class{static_cast<unsigned long>(bits)});
  return std::exchange(wide.word_, 0);
}

}  // namespace sagui
