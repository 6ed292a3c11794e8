#include "algebra/rational_function.hpp"

#include "number/big.hpp"
#include "number/functions.hpp"
#include "number/work.hpp"

namespace sagui::algebra {
namespace {

using number::Polynomial;

LimitError degree_too_high() {
  return LimitError{"the degree in the unknown passes the limit of 2,000 here", {}, ErrorCode::degree_limit};
}

struct CountedRatio : RationalFunction::Ratio {
  explicit CountedRatio(RationalFunction::Ratio ratio)
      : RationalFunction::Ratio{std::move(ratio)}, reservation{numerator.bytes() + denominator.bytes()} {}

  number::work::MemoryReservation reservation;
};

}  // namespace

RationalFunction::RationalFunction(Number slope, Number intercept)
    : slope_{std::move(slope)}, intercept_{std::move(intercept)} {
  number::check_size(slope_);
  number::check_size(intercept_);
}

RationalFunction::RationalFunction(Ratio ratio) {
  auto& [numerator, denominator] = ratio;
  for (const Polynomial* const part : {&numerator, &denominator}) {
    if (part->degree() > max_degree) throw degree_too_high();
    if (part->coefficient_bits() > number::max_bits + 1) throw number::too_many_digits();
  }
  if (denominator.degree() > 0 || numerator.degree() > 1) {
    if (denominator.leading() < 0) ratio = {numerator * -1, denominator * -1};
    curve_ = std::make_shared<const CountedRatio>(std::move(ratio));
    return;
  }
  if (numerator.degree() >= 0)
    intercept_ = number::from_fraction(numerator.coefficients()[0], denominator.leading());
  if (numerator.degree() == 1) slope_ = number::from_fraction(numerator.leading(), denominator.leading());
}

std::shared_ptr<const RationalFunction::Ratio> RationalFunction::ratio() const {
  if (curve_) return curve_;
  auto [numerator, divisor] = Polynomial::line(slope_, intercept_);
  return std::make_shared<const Ratio>(Ratio{std::move(numerator), Polynomial::constant(std::move(divisor))});
}

RationalFunction RationalFunction::reciprocal() const {
  if (is_constant()) return {0, 1 / intercept_};
  const auto parts = ratio();
  return RationalFunction{Ratio{parts->denominator, parts->numerator}};
}

RationalFunction RationalFunction::to_the(const Number& exponent) const {
  if (is_constant()) return {0, number::integer_power(intercept_, exponent)};
  const auto base = ratio();
  if (exponent * std::max(base->numerator.degree(), base->denominator.degree()) > max_degree)
    throw degree_too_high();
  // Powers of coprime polynomials stay coprime, so squaring and multiplying needs no gcd.
  const auto times = [](const Ratio& left, const Ratio& right) {
    return RationalFunction{Ratio{left.numerator * right.numerator, left.denominator * right.denominator}};
  };
  if (exponent <= 1) return exponent == 1 ? *this : RationalFunction{0, 1};
  const auto half = to_the(*exponent.to_int64() / 2).ratio();
  const RationalFunction square = times(*half, *half);
  return number::is_odd(exponent) ? times(*square.ratio(), *base) : square;
}

RationalFunction RationalFunction::derivative() const {
  if (is_line()) return {0, slope_};
  const auto over_denominator = [this](const Polynomial& numerator) {
    const Polynomial one = Polynomial::constant(1);
    return RationalFunction{Ratio{numerator, one}} * RationalFunction{Ratio{one, curve_->denominator}};
  };
  return over_denominator(curve_->numerator.derivative()) -
         *this * over_denominator(curve_->denominator.derivative());
}

RationalFunction operator+(const RationalFunction& left, const RationalFunction& right) {
  if (left.is_line() && right.is_line())
    return {left.slope_ + right.slope_, left.intercept_ + right.intercept_};
  if (right == RationalFunction{}) return left;
  // Only a factor that the denominators share can cancel from the sum.
  const auto a = left.ratio();
  const auto b = right.ratio();
  const Polynomial shared = gcd(a->denominator, b->denominator);
  const Polynomial only_left = a->denominator / shared;
  const Polynomial sum = a->numerator * (b->denominator / shared) + b->numerator * only_left;
  if (sum.degree() < 0) return {};
  const Polynomial cancelled = gcd(sum, shared);
  return RationalFunction{RationalFunction::Ratio{sum / cancelled, only_left * (b->denominator / cancelled)}};
}

RationalFunction operator*(const RationalFunction& left, const RationalFunction& right) {
  if (left.is_constant() && !right.is_constant()) return right * left;
  if (right == RationalFunction{}) return {};
  if (right.is_constant() && left.is_line())
    return {left.slope_ * right.intercept_, left.intercept_ * right.intercept_};
  const auto a = left.ratio();
  const auto b = right.ratio();
  const Polynomial rising = gcd(a->numerator, b->denominator);
  const Polynomial falling = gcd(b->numerator, a->denominator);
  return RationalFunction{RationalFunction::Ratio{(a->numerator / rising) * (b->numerator / falling),
                                                  (a->denominator / falling) * (b->denominator / rising)}};
}

bool operator==(const RationalFunction& left, const RationalFunction& right) {
  if (left.curve_ && right.curve_) return left.curve_ == right.curve_ || *left.curve_ == *right.curve_;
  return left.is_line() == right.is_line() && left.slope_ == right.slope_ &&
         left.intercept_ == right.intercept_;
}

}  // namespace sagui::algebra
