#include "number/functions.hpp"

#include "number/big.hpp"
#include "number/word.hpp"
#include "number/work.hpp"

namespace sagui::number {
namespace {

/// How the integer's magnitude compares with 10^max_digits, the first number that is too long.
int compare_with_limit(mpz_srcptr integer) {
  if (bits_of(integer) != max_bits + 1) return bits_of(integer) <= max_bits ? -1 : 1;
  return mpz_cmpabs(integer, raised(10, max_digits).get_mpz_t());
}

bool is_zero_or_unit(const Number& number) { return number == 0 || number == 1 || number == -1; }

Number unchecked_power(const Number& base, std::int64_t exponent) {
  const auto times = static_cast<std::uint64_t>(std::abs(exponent));
  mpq_class result;
  result.get_num() = raised(numerator_of(base), times);
  result.get_den() = raised(denominator_of(base), times);
  if (exponent < 0) mpq_inv(result.get_mpq_t(), result.get_mpq_t());
  return from_reduced(std::move(result));
}

}  // namespace

LimitError too_many_digits() { return LimitError{"a number here passes the limit of 1,000,000 digits"}; }

void check_size(const Number& number) {
  if (!Word::is_big(number)) return;
  const View view{number};
  if (compare_with_limit(view.numerator()) >= 0 || compare_with_limit(view.denominator()) > 0) {
    throw too_many_digits();
  }
}

Number rounded(const Number& number, Rounding rounding) {
  if (number.is_integer()) return number;
  const bool negative = number.sign() < 0;
  if (rounding == Rounding::half_away) {
    return rounded(number + Number{negative ? -1 : 1} / 2, Rounding::toward_zero);
  }
  Number inward;
  if (Word::is_big(number)) {
    const View view{number};
    work::spend(3 * work::product_cost(mpz_size(view.numerator()), mpz_size(view.denominator())));
    inward = from_integer(numerator_of(number) / denominator_of(number));
  } else {
    const Small small = Word::unpack(Word::of(number));
    inward = small.numerator / small.denominator;
  }
  if (rounding == Rounding::away_from_zero) return inward + number.sign();
  if (rounding == Rounding::down && negative) return inward - 1;
  return rounding == Rounding::up && !negative ? inward + 1 : inward;
}

Number integer_power(const Number& base, const Number& exponent) {
  if (exponent == 0) return 1;
  if (is_zero_or_unit(base)) {
    const Number raised_base = is_odd(exponent) ? base : base * base;
    return exponent < 0 ? 1 / raised_base : raised_base;
  }
  const View view{base};
  const std::int64_t least_bits = std::max(bits_of(view.numerator()), bits_of(view.denominator())) - 1;
  if (abs(exponent) > max_bits / least_bits) throw too_many_digits();
  return unchecked_power(base, *exponent.to_int64());
}

void check_places(const Number& places) {
  if (!places.is_integer()) throw ValueError{"the number of decimal places must be an integer"};
  if (abs(places) > max_digits) throw LimitError{"the decimal places pass the limit of 1,000,000"};
}

Number scale_for_places(const Number& places) {
  if (places < 0 || places > 18) return unchecked_power(10, *places.to_int64());
  std::int64_t scale = 1;
  for (std::int64_t left = *places.to_int64(); left > 0; --left) scale *= 10;
  return scale;
}

std::optional<Number> rational_root(const Number& number, const Number& degree) {
  if (is_zero_or_unit(number) || degree == 1) return number;
  if (degree > 2 * max_bits) return std::nullopt;
  const View view{number};
  const std::uint64_t limbs = mpz_size(view.numerator()) + mpz_size(view.denominator());
  work::spend(4 * work::product_cost(limbs, limbs));
  const auto times = static_cast<unsigned long>(*degree.to_int64());
  mpq_class root;
  if (mpz_root(root.get_num_mpz_t(), view.numerator(), times) == 0) return std::nullopt;
  if (mpz_root(root.get_den_mpz_t(), view.denominator(), times) == 0) return std::nullopt;
  return from_reduced(std::move(root));
}

bool is_odd(const Number& integer) { return mpz_tstbit(View{integer}.numerator(), 0) != 0; }

}  // namespace sagui::number
