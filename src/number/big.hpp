// The bridge between Number and GMP.
#pragma once

#include <gmpxx.h>

#include <array>
#include <cstdint>

#include "sagui/number.hpp"

namespace sagui::number {

/// A Number of any form as a read-only GMP rational, without copying. The Number must outlive it.
class View {
 public:
  explicit View(const Number& number);
  explicit View(Number&&) = delete;
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  [[nodiscard]] mpq_srcptr get() const { return &value_; }
  [[nodiscard]] mpz_srcptr numerator() const { return mpq_numref(&value_); }
  [[nodiscard]] mpz_srcptr denominator() const { return mpq_denref(&value_); }

 private:
  std::array<mp_limb_t, 2> limbs_{};
  __mpq_struct value_{};
};

/// The fraction must be reduced, with a positive denominator.
Number from_reduced(mpq_class fraction);
Number from_integer(mpz_class integer);
/// Any fraction whose denominator is not zero.
Number from_fraction(mpz_class numerator, mpz_class denominator);

inline mpz_class numerator_of(const Number& number) { return mpz_class{View{number}.numerator()}; }
inline mpz_class denominator_of(const Number& number) { return mpz_class{View{number}.denominator()}; }

inline std::uint64_t limbs_of(const mpz_class& integer) { return mpz_size(integer.get_mpz_t()); }
inline std::int64_t bits_of(mpz_srcptr integer) {
  return static_cast<std::int64_t>(mpz_sizeinbase(integer, 2));
}
inline std::int64_t bits_of(const mpz_class& integer) { return bits_of(integer.get_mpz_t()); }

/// Counted against the budget.
mpz_class raised(const mpz_class& base, std::uint64_t exponent);
std::string digits_of(mpz_srcptr integer);

}  // namespace sagui::number
