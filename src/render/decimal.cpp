#include "render/decimal.hpp"

#include "number/big.hpp"
#include "number/functions.hpp"
#include "number/real.hpp"
#include "number/word.hpp"
#include "text/format.hpp"

namespace sagui::render {
namespace {

using number::Word;

/// At least `count` leading digits of a number that is not zero, cut off rather than rounded.
Rounded leading_digits(const Number& value, std::int64_t count) {
  std::int64_t places = 0;
  std::string digits;
  if (!Word::is_big(value) && count <= 40) {  // long division, nine places a step
    const auto [numerator, denominator] = Word::unpack(Word::of(value));
    std::int64_t rest = std::abs(numerator);
    for (;; places += 9, rest = rest % denominator * 1'000'000'000) {
      const std::string group = std::to_string(rest / denominator);
      if (!digits.empty()) digits.append(9 - group.size(), '0');
      if (!digits.empty() || group != "0") digits += group;
      if (std::ssize(digits) >= count) break;
    }
  } else {
    mpz_class numerator = abs(number::numerator_of(value));
    mpz_class denominator = number::denominator_of(value);
    const auto length = [](const mpz_class& integer) {
      return static_cast<std::int64_t>(mpz_sizeinbase(integer.get_mpz_t(), 10));
    };
    places = count + 2 + length(denominator) - length(numerator);
    (places < 0 ? denominator : numerator) *=
        number::raised(10, static_cast<std::uint64_t>(std::abs(places)));
    number::work::spend(
        4 * number::work::product_cost(number::limbs_of(numerator), number::limbs_of(denominator)));
    numerator /= denominator;
    digits = number::digits_of(numerator.get_mpz_t());
  }
  const std::int64_t exponent = std::ssize(digits) - 1 - places;
  return {value.sign() < 0, std::move(digits), exponent};
}

Rounded round_rational(const Number& value, std::int64_t count) {
  if (value == 0) return {false, "0", 0};
  Rounded rounded = leading_digits(value, count + 1);
  std::string& digits = rounded.digits;
  bool carry = digits[static_cast<std::size_t>(count)] >= '5';
  digits.resize(static_cast<std::size_t>(count));
  for (auto digit = digits.rbegin(); carry && digit != digits.rend(); ++digit) {
    carry = *digit == '9';
    *digit = carry ? '0' : static_cast<char>(*digit + 1);
  }
  if (carry) {
    digits.front() = '1';
    ++rounded.exponent;
  }
  return rounded;
}

std::string_view without_trailing_zeros(std::string_view digits) {
  return digits.substr(0, digits.find_last_not_of('0') + 1);
}

std::string plain(const Rounded& number) {
  std::string digits = number.digits;
  if (number.exponent < 0) digits.insert(0, static_cast<std::size_t>(-number.exponent), '0');
  const auto point = static_cast<std::size_t>(std::max<std::int64_t>(0, number.exponent)) + 1;
  if (point < digits.size()) digits.insert(point, 1, '.');
  return number.negative ? '-' + digits : digits;
}

}  // namespace

std::string Rounded::text() const {
  if (exponent >= -4 && exponent < std::ssize(digits)) return plain(*this);
  return text::format("{}e{:+}", plain({negative, digits, 0}), exponent);
}

bool Rounded::looks_like(const Rounded& other) const {
  return negative == other.negative && exponent == other.exponent &&
         without_trailing_zeros(digits) == without_trailing_zeros(other.digits);
}

Rounded round_to_digits(const Real& value, std::int64_t digits) {
  if (digits < 1 || digits > max_digits)
    throw LimitError{"the digits must be from 1 to the limit of 1,000,000"};
  if (value.rational() != nullptr) return round_rational(*value.rational(), digits);
  const number::Bits enough = digits * 10 / 3 + 12;
  for (number::Bits bits = std::max(enough, number::first_bits);; bits *= 2) {
    const number::Bounds near = number::enclose(value, bits);
    if (near.sign() && near.size() < -number::max_bits) throw number::too_many_digits();
    if (near.touches_zero()) {
      // It may be 0 in disguise, as sin(1)^2 + cos(1)^2 - 1 is. Its first places are zeros either way.
      if (!near.sign() && -near.size() > enough + number::closest_bits)
        return {false, std::string(static_cast<std::size_t>(digits), '0'), 0};
      continue;
    }
    if (near.accuracy() < enough - 12) continue;
    Rounded rounded = round_rational(near.low(), digits);
    if (rounded.looks_like(round_rational(near.high(), digits))) return rounded;
    // It may be on a tie, which one more digit shows.
    if (near.accuracy() > enough + number::closest_bits && value.root()->degree == 0)
      return round_rational(near.low(), digits + 1);
  }
}

std::string round_to_places(const Real& value, std::int64_t places) {
  if (places < 0 || places > max_digits)
    throw LimitError{"the places must be from 0 to the limit of 1,000,000"};
  Number units;
  try {
    units = number::rounded(value * number::scale_for_places(places), number::Rounding::half_away);
  } catch (const UnsupportedError&) {  // it may be on a tie
    return round_to_places(value, places + 1);
  }
  std::string digits = number::abs(units).to_string();
  const std::int64_t exponent = std::ssize(digits) - 1 - places;
  return plain({units < 0, std::move(digits), exponent});
}

std::optional<std::string> short_decimal(const Number& value) {
  if (value.is_integer()) return value.to_string();
  const auto most = static_cast<std::int64_t>(longest_exact);
  if (Word::is_big(value)) {
    const number::View view{value};
    if (std::max(number::bits_of(view.numerator()), number::bits_of(view.denominator())) > 4 * most)
      return std::nullopt;
    if (!(value * number::scale_for_places(most)).is_integer()) return std::nullopt;
  } else {
    std::int64_t rest = Word::unpack(Word::of(value)).denominator;
    while (rest % 5 == 0) rest /= 5;
    if ((rest & (rest - 1)) != 0) return std::nullopt;
  }
  Rounded whole = leading_digits(value, Word::is_big(value) ? 3 * most : most);  // enough for all of them
  whole.digits.resize(without_trailing_zeros(whole.digits).size());
  std::string text = plain(whole);
  return text.size() <= longest_exact ? std::optional{std::move(text)} : std::nullopt;
}

}  // namespace sagui::render
