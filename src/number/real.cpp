// Sums, products, powers and logarithms. Rational factors are drawn out and like operands are merged, so
// that equal numbers tend to be written alike: ln(8) is 3 * ln(2), and dividing it by ln(2) leaves 3.
#include "number/real.hpp"

#include "number/big.hpp"

namespace sagui::number {
namespace {

using Kind = Formula::Kind;

bool is(const Real& value, Kind kind) { return value.root() != nullptr && value.root()->kind == kind; }

/// Null unless the value is that function of something.
const Real* argument_of(Enclosing* function, const Real& value) {
  return value.root() != nullptr && value.root()->function == function ? &value.root()->left : nullptr;
}

Real moved(const Real& value, const Number& scale, const Number& offset) {
  Line line = as_line(value);
  line = {line.base, line.scale * scale, line.offset * scale + offset};
  check_size(line.scale);
  check_size(line.offset);
  if (line.scale == 0) return line.offset;
  if (line.scale == 1 && line.offset == 0) return line.base;
  return Lazy::make({Kind::line, line.base, line.scale, line.offset});
}

/// An algebraic number that is very near a simple rational is tested for being it.
Real recognised(Formula formula) {
  constexpr double max_degree = 256;
  Real value = Lazy::make(std::move(formula));
  if (value.root()->degree == 0 || value.root()->degree > max_degree) return value;
  const Bounds near = enclose(value, 2 * first_bits);
  const std::optional<Number> candidate = near.simplest(near.accuracy() * 2 / 3);
  if (!candidate) return value;
  const bool is_quick = separation(moved(value, 1, -*candidate)) < 10 * closest_bits;
  return is_quick && try_compare(value, *candidate) == 0 ? *candidate : value;
}

/// `scale * base ^ exponent`.
struct Power {
  Number scale;
  Real base;
  Number exponent;
};

Power as_power(const Real& lazy) {
  const Line line = as_line(lazy);
  if (line.offset != 0) return {1, lazy, 1};
  if (!is(line.base, Kind::power)) return {line.scale, line.base, 1};
  return {line.scale, line.base.root()->left, *line.base.root()->right.rational()};
}

/// The base is not zero, and is positive unless the exponent is an integer.
Real raised(const Real& base, const Number& exponent) {
  if (exponent == 0 || exponent == 1) return exponent == 0 ? 1 : base;
  if (const Number* const rational = base.rational()) {
    const std::optional<Number> root = rational_root(*rational, from_integer(denominator_of(exponent)));
    if (root) return integer_power(*root, from_integer(numerator_of(exponent)));
    return Lazy::make({Kind::power, base, exponent});
  }
  if (const Real* const argument = argument_of(Enclose::exp, base)) return exp(*argument * exponent);
  const Power inner = as_power(base);
  const bool is_plain = inner.scale == 1 && inner.exponent == 1;
  // (x^2)^(1/2) is not x.
  const bool merges = exponent.is_integer() || (inner.scale > 0 && sign_of(inner.base) > 0);
  if (is_plain || !merges || abs(exponent) > 1000) return recognised({Kind::power, base, exponent});
  return raised(inner.scale, exponent) * raised(inner.base, inner.exponent * exponent);
}

bool has_base(const Real& value, const Real& base) { return are_alike(as_power(value).base, base); }

/// `number` as a power of a rational that is no power itself.
std::pair<Number, Number> as_perfect_power(Number number) {
  const auto may_be_power = [&number] {
    const View view{number};
    work::spend(8 * work::product_cost(mpz_size(view.numerator()), mpz_size(view.numerator())));
    return mpz_perfect_power_p(view.numerator()) != 0 && mpz_perfect_power_p(view.denominator()) != 0;
  };
  Number times = 1;
  bool may_be = may_be_power();
  for (std::int64_t index = 2; may_be && index <= bits_of(View{number}.numerator());) {
    if (std::optional<Number> root = rational_root(number, index)) {
      number = std::move(*root);
      times = times * index;
      may_be = may_be_power();
    } else {
      index += index == 2 ? 1 : 2;
    }
  }
  return {number, times};
}

/// `one + ratio * other`, if both are logarithms of rationals, to the same base, and the result is short.
std::optional<Real> as_one_logarithm(const Real& one, const Real& other, const Number& ratio) {
  if (is(one, Kind::product) && is(other, Kind::product)) {
    const auto parts = [](const Real& product) {
      const Lazy& lazy = *product.root();
      return argument_of(Enclose::ln, lazy.left) != nullptr ? std::pair{lazy.left, lazy.right}
                                                            : std::pair{lazy.right, lazy.left};
    };
    const auto [first, base] = parts(one);
    const auto [second, other_base] = parts(other);
    const bool is_simple = !is(first, Kind::product) && are_alike(base, other_base);
    const std::optional<Real> merged = is_simple ? as_one_logarithm(first, second, ratio) : std::nullopt;
    return merged ? std::optional{*merged * base} : std::nullopt;
  }
  const Real* const a = argument_of(Enclose::ln, one);
  const Real* const b = argument_of(Enclose::ln, other);
  if (a == nullptr || b == nullptr || !are_rational(*a, *b)) return std::nullopt;
  const Number times = from_integer(denominator_of(ratio));
  const auto size = [](const Real* value) { return bits_of(View{*value->rational()}.numerator()); };
  if (times * (size(a) + abs(ratio) * size(b)) > 400) return std::nullopt;
  return ln(integer_power(*a->rational(), times) * integer_power(*b->rational(), ratio * times)) / times;
}

}  // namespace

Line as_line(const Real& value) {
  if (value.rational() != nullptr) return {{}, 0, *value.rational()};
  if (!is(value, Kind::line)) return {value, 1, 0};
  return {value.root()->left, *value.root()->right.rational(), value.root()->offset};
}

Real lazy_sum(const Real& left, const Real& right, int right_sign) {
  const Line a = as_line(left);
  const Line b = as_line(right);
  const Number offset = a.offset + b.offset * right_sign;
  if (a.scale == 0 || b.scale == 0 || are_alike(a.base, b.base))
    return moved(a.scale == 0 ? b.base : a.base, a.scale + b.scale * right_sign, offset);
  const Number ratio = b.scale * right_sign / a.scale;
  const std::optional<Real> merged = as_one_logarithm(a.base, b.base, ratio);
  return moved(merged ? *merged : recognised({Kind::sum, a.base, moved(b.base, ratio, 0)}), a.scale, offset);
}

Real lazy_product(const Real& left, const Real& right) {
  if (left.rational() != nullptr) return moved(right, *left.rational(), 0);
  if (right.rational() != nullptr) return moved(left, *right.rational(), 0);
  const Power a = as_power(left);
  const Power b = as_power(right);
  const Number scale = a.scale * b.scale;
  if (are_alike(a.base, b.base) && a.exponent != b.exponent)
    return raised(a.base, a.exponent + b.exponent) * scale;
  Real one = left / a.scale;
  Real other = right / b.scale;
  const Real* const first = argument_of(Enclose::exp, one);
  const Real* const second = argument_of(Enclose::exp, other);
  if (first != nullptr && second != nullptr) return exp(*first + *second) * scale;
  if (are_alike(one, other)) return raised(a.base, 2 * a.exponent) * scale;
  // In a / b * b, the like factors are a level apart.
  if (!is(one, Kind::product) && is(other, Kind::product)) std::swap(one, other);
  if (is(one, Kind::product) && !is(other, Kind::product)) {
    const Lazy& product = *one.root();
    const Real base = as_power(other).base;
    if (has_base(product.left, base)) return product.left * other * product.right * scale;
    if (has_base(product.right, base)) return product.right * other * product.left * scale;
  }
  if (hash_of(one) > hash_of(other)) std::swap(one, other);
  return recognised({Kind::product, one, other}) * scale;
}

Real power(const Real& base, const Real& exponent) {
  if (is_integer(exponent) && base.rational() != nullptr)
    return integer_power(*base.rational(), *exponent.rational());
  if (is_integer(exponent) && *exponent.rational() >= 0) return raised(base, *exponent.rational());
  const int sign = sign_of(base);
  if (sign == 0) return integer_power(0, sign_of(exponent));
  if (sign < 0 && !is_integer(exponent)) {
    if (const Real whole = undisguised(exponent); is_integer(whole)) return power(base, whole);
    throw ValueError{"a negative number has no square root, nor any other power that is not an integer",
                     "for an odd root of a negative x, write -((-x) ^ (1/3))", ErrorCode::outside_domain};
  }
  return exponent.rational() != nullptr ? raised(base, *exponent.rational()) : exp(exponent * ln(base));
}

Real exp(const Real& value) {
  if (is_exactly(value, 0)) return 1;
  const Line line = as_line(value);
  const Real* const argument = argument_of(Enclose::ln, line.base);
  if (argument != nullptr && line.offset == 0 && abs(line.scale) < 100'000)
    return raised(*argument, line.scale);
  return Lazy::make({.kind = Kind::function, .left = value, .function = Enclose::exp});
}

Real ln(const Real& value) {
  if (sign_of(value) <= 0)
    throw ValueError{"only a positive number has a logarithm", {}, ErrorCode::outside_domain};
  const auto plainly = [](const Real& argument) {
    return Lazy::make({.kind = Kind::function, .left = argument, .function = Enclose::ln});
  };
  if (const Number* const rational = value.rational()) {
    if (*rational <= 1) return *rational == 1 ? 0 : -ln(1 / *rational);
    const auto [base, times] = as_perfect_power(*rational);
    return plainly(base) * times;
  }
  if (const Real* const argument = argument_of(Enclose::exp, value)) return *argument;
  const Power inner = as_power(value);
  if (inner.scale == 1 && inner.exponent != 1 && sign_of(inner.base) > 0)
    return ln(inner.base) * inner.exponent;
  return plainly(value);
}

Real normal(const Real& value) {
  if (is_exactly(value, 0)) return Number{1} / 2;
  return Lazy::make({.kind = Kind::function, .left = value, .function = Enclose::normal});
}

}  // namespace sagui::number
