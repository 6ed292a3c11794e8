// The four operations. Each is tried in integers, then in small fractions, and then handed to GMP.
#include "sagui/number.hpp"

#include <bit>

#include "number/big.hpp"
#include "number/word.hpp"
#include "number/work.hpp"
#include "sagui/error.hpp"

namespace sagui {
namespace {

using number::Arithmetic;
using number::Small;
using number::View;
using number::Word;
using Wide = __int128_t;

constexpr std::uint64_t allocation_cost = 120;

bool both_small(const Number& left, const Number& right) {
  return !Word::is_big(left) && !Word::is_big(right);
}

Small small_of(const Number& number) { return Word::unpack(Word::of(number)); }

/// Stein's algorithm, for a positive `b`. Unlike std::gcd it has no branch on which is greater.
std::int64_t gcd(std::int64_t a, std::int64_t b) {
  const auto twos = [](std::int64_t value) { return std::countr_zero(static_cast<std::uint64_t>(value)); };
  const int common_twos = twos(a | b);
  b >>= twos(b);
  for (int shift = twos(a); a != 0;) {
    a >>= shift;
    const std::int64_t difference = a - b;
    shift = twos(difference);
    b = std::min(a, b);
    a = std::abs(difference);
  }
  return b << common_twos;
}

/// The word for a fraction that need not be reduced, if there is one.
std::optional<std::int64_t> word_for(Wide wide_numerator, Wide wide_denominator) {
  const auto fits = [](Wide value) { return value >= -INT64_MAX && value <= INT64_MAX; };
  if (!fits(wide_numerator) || !fits(wide_denominator)) return std::nullopt;
  const auto numerator = static_cast<std::int64_t>(wide_denominator < 0 ? -wide_numerator : wide_numerator);
  const auto denominator = std::abs(static_cast<std::int64_t>(wide_denominator));
  if (denominator == 1 || numerator == 0) return Word::pack({numerator, 1});
  const std::int64_t common = gcd(std::abs(numerator % denominator), denominator);
  return Word::pack({numerator / common, denominator / common});
}

std::uint64_t cost_of(Arithmetic kind, const View& left, const View& right) {
  using number::work::gcd_cost;
  using number::work::product_cost;
  const std::uint64_t a = mpz_size(left.numerator());
  const std::uint64_t b = mpz_size(left.denominator());
  const std::uint64_t c = mpz_size(right.numerator());
  const std::uint64_t d = mpz_size(right.denominator());
  if (kind == Arithmetic::product)
    return gcd_cost(a, d) + gcd_cost(c, b) + product_cost(a, c) + product_cost(b, d);
  if (kind == Arithmetic::quotient)
    return gcd_cost(a, c) + gcd_cost(b, d) + product_cost(a, d) + product_cost(b, c);
  return gcd_cost(b, d) + product_cost(a, d) + product_cost(b, c) + product_cost(b, d);
}

[[gnu::noinline]] Number in_gmp(Arithmetic kind, const Number& left_number, const Number& right_number) {
  const View left{left_number};
  const View right{right_number};
  mpq_class result;
  const auto index = static_cast<std::size_t>(kind);
  // Among integers, the rational functions would make extra passes to multiply by one.
  if (kind != Arithmetic::quotient && left_number.is_integer() && right_number.is_integer()) {
    const std::uint64_t a = mpz_size(left.numerator());
    const std::uint64_t c = mpz_size(right.numerator());
    number::work::spend(allocation_cost +
                        (kind == Arithmetic::product ? number::work::product_cost(a, c) : (a + c) / 2));
    std::array{mpz_add, mpz_sub, mpz_mul}[index](result.get_num_mpz_t(), left.numerator(), right.numerator());
  } else {
    number::work::spend(allocation_cost + cost_of(kind, left, right));
    std::array{mpq_add, mpq_sub, mpq_mul, mpq_div}[index](result.get_mpq_t(), left.get(), right.get());
  }
  return number::from_reduced(std::move(result));
}

template <Arithmetic kind>
[[gnu::noinline]] Number in_fractions(const Number& left, const Number& right) {
  if (both_small(left, right)) {
    const auto [a, b] = small_of(left);
    const auto [c, d] = small_of(right);
    const Wide numerator = kind == Arithmetic::sum          ? Wide{a} * d + Wide{c} * b
                           : kind == Arithmetic::difference ? Wide{a} * d - Wide{c} * b
                                                            : Wide{a} * (kind == Arithmetic::product ? c : d);
    if (const auto word = word_for(numerator, Wide{b} * (kind == Arithmetic::quotient ? c : d)))
      return Word::adopt(*word);
  }
  return in_gmp(kind, left, right);
}

template <Arithmetic kind>
Number combine(const Number& left, const Number& right) {
  std::int64_t word = 0;
  return Word::try_in_integers(kind, Word::of(left), Word::of(right), word) ? Word::adopt(word)
                                                                            : in_fractions<kind>(left, right);
}

}  // namespace

Number operator+(const Number& left, const Number& right) { return combine<Arithmetic::sum>(left, right); }

Number operator-(const Number& left, const Number& right) {
  return combine<Arithmetic::difference>(left, right);
}

Number operator*(const Number& left, const Number& right) {
  return combine<Arithmetic::product>(left, right);
}

Number operator/(const Number& left, const Number& right) {
  if (right == 0) throw ValueError{"division by zero", {}, ErrorCode::division_by_zero};
  return combine<Arithmetic::quotient>(left, right);
}

std::strong_ordering operator<=>(const Number& left, const Number& right) {
  if (both_small(left, right)) {
    const auto [a, b] = small_of(left);
    const auto [c, d] = small_of(right);
    return Wide{a} * d <=> Wide{c} * b;
  }
  const View a{left};
  const View b{right};
  number::work::spend(2 * number::work::product_cost(mpz_size(a.numerator()), mpz_size(b.denominator())));
  return mpq_cmp(a.get(), b.get()) <=> 0;
}

int Number::sign() const {
  const std::int64_t signed_part = is_big() ? mpq_sgn(View{*this}.get()) : word_;
  return (signed_part > 0 ? 1 : 0) - (signed_part < 0 ? 1 : 0);
}

bool Number::is_integer() const {
  if (!is_big()) return Word::is_integer(word_);
  const View view{*this};
  return mpz_cmp_ui(view.denominator(), 1) == 0;
}

std::optional<std::int64_t> Number::to_int64() const {
  if (Word::is_integer(word_)) return word_ >> 1;
  const View view{*this};
  if (!is_integer() || mpz_fits_slong_p(view.numerator()) == 0) return std::nullopt;
  return mpz_get_si(view.numerator());
}

std::string Number::to_string() const {
  if (Word::is_integer(word_)) return std::to_string(word_ >> 1);
  const View view{*this};
  const std::string numerator = number::digits_of(view.numerator());
  return is_integer() ? numerator : numerator + '/' + number::digits_of(view.denominator());
}

}  // namespace sagui
