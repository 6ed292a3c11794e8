// Comparing and rounding Reals. Enclosures show that two numbers differ. That they are equal needs a proof:
// they are written alike, or are zeros of the same thing, or are algebraic and closer than any two such can
// be.
#include <charconv>
#include <cmath>

#include "number/big.hpp"
#include "number/real.hpp"

namespace sagui {
namespace number {
namespace {

std::optional<bool> ask_zero(const Real& one, const Real& other) {
  const Line line = as_line(one);
  if (line.scale == 0 || line.base.root()->zero == nullptr) return std::nullopt;
  return line.base.root()->zero->equals((other - line.offset) / line.scale);
}

std::optional<int> sign_of_difference(const Real& left, const Real& right, Bits bits) {
  return (enclose(left, bits) - enclose(right, bits)).sign();
}

}  // namespace

std::optional<int> try_compare(const Real& left, const Real& right, Bits closest) {
  constexpr double max_separation = 4e6;
  if (are_rational(left, right)) return (*left.rational() - *right.rational()).sign();
  if (are_alike(left, right)) return 0;
  if (const std::optional<int> sign = sign_of_difference(left, right, first_bits)) return sign;

  const Real difference = left - right;
  if (difference.rational() != nullptr) return difference.rational()->sign();
  if (const std::optional<int> sign = enclose(difference, 2 * first_bits).sign()) return sign;
  std::optional<bool> equal = ask_zero(left, right);
  if (!equal) equal = ask_zero(right, left);
  if (equal == true || (!equal && difference.root()->degree == 0 && cancels_out(difference))) return 0;
  const double bound = !equal && difference.root()->degree > 0 ? separation(difference) : HUGE_VAL;
  for (Bits bits = 4 * first_bits;; bits *= 2) {
    const Bounds near = enclose(difference, bits);
    if (near.sign()) return near.sign();
    if (static_cast<double>(-near.size()) > bound) return 0;
    const bool is_hopeless = -near.size() > closest || bits > (near.is_bounded() ? 2 * max_bits : closest);
    if (!equal && bound > max_separation && is_hopeless) return std::nullopt;
  }
}

Number rounded(const Real& value, Rounding rounding) {
  if (value.rational() != nullptr) return rounded(*value.rational(), rounding);
  for (Bits bits = first_bits;; bits *= 2) {
    const Bounds near = enclose(value, bits);
    if (near.size() < -1)
      return rounded(Number{rounding == Rounding::half_away ? 0 : sign_of(value)} / 4, rounding);
    if (near.width().size() > -2) continue;
    Number low = rounded(near.low(), rounding);
    if (low == rounded(near.high(), rounding)) return low;
    // Every jump is at a multiple of a half, and the enclosure holds one.
    const Number jump = rounded(2 * near.high(), Rounding::down) / 2;
    return rounded(jump + Number{sign_of(value - jump)} / 4, rounding);
  }
}

Real undisguised(const Real& value) {
  if (value.rational() != nullptr) return value;
  const Real whole = rounded(value, Rounding::down);
  return value == whole ? whole : value;
}

Number between(const Real& low, const Real& high) {
  if (are_rational(low, high)) return (*low.rational() + *high.rational()) / 2;
  for (Bits bits = first_bits;; bits *= 2) {
    const Bounds from = enclose(low, bits);
    const Bounds to = enclose(high, bits);
    if (from.is_below(to)) return (from.high() + to.low()) / 2;
  }
}

void check_size(const Real& value) {
  if (value.rational() != nullptr) return check_size(*value.rational());
  // A wide enclosure of a difference says nothing of the value.
  const Bounds rough = enclose(value, first_bits);
  if (rough.size() > max_bits + 1 && rough.sign_of_low() == rough.sign_of_high() &&
      (Bounds{1, first_bits} / rough).size() < 1 - max_bits)
    throw too_many_digits();
}

double estimate(const Real& value) {
  if (value.rational() == nullptr) return value.root()->estimate();
  if (Word::is_big(*value.rational())) {
    const View view{*value.rational()};
    const bool is_in_range = std::abs(bits_of(view.numerator()) - bits_of(view.denominator())) < 1000;
    return is_in_range ? mpq_get_d(view.get()) : enclose(value, first_bits).low_estimate();
  }
  const Small small = Word::unpack(Word::of(*value.rational()));
  return static_cast<double>(small.numerator) / static_cast<double>(small.denominator);
}

}  // namespace number

std::strong_ordering operator<=>(const Real& left, const Real& right) {
  if (number::are_rational(left, right)) return *left.rational() <=> *right.rational();
  if (const std::optional<int> sign = number::try_compare(left, right)) return *sign <=> 0;
  throw UnsupportedError{
      "this cannot be settled: two numbers agree to 3,000 digits, and are not proved equal",
      "if they are equal, write them the same way, or round them first", ErrorCode::undecidable};
}

double Real::to_double() const {
  using namespace number;
  if (rational() != nullptr && !Word::is_big(word_)) return estimate(*this);  // one correctly rounded step
  for (Bits bits = first_bits;; bits *= 2) {
    const Bounds near = enclose(*this, bits);
    const bool is_tie = rational() == nullptr && bits > closest_bits && near.accuracy() > closest_bits;
    if (near.low_estimate() == near.high_estimate() || is_tie) return near.high_estimate() + 0.0;
  }
}

double Number::to_double() const { return Real{*this}.to_double(); }

Number Number::from_double(double value) {
  if (!std::isfinite(value)) throw ValueError{"an infinity or a NaN is not a number"};
  std::array<char, 32> text{};
  return parse(
      {text.data(),
       std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::scientific).ptr});
}

}  // namespace sagui
