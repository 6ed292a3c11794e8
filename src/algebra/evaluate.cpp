#include "algebra/evaluate.hpp"

#include <cmath>

#include "algebra/elementary.hpp"

namespace sagui::algebra {
namespace {

using number::Bounds;

/// `Kind` has constant(), apply() and raise() for its kind of Value. Each atom is evaluated once.
template <class Kind, class Value>
class Evaluator {
 public:
  Evaluator(Kind kind, const Value& x) : kind_{kind}, x_{x} {}

  Value of(const Term& term) {
    std::optional<Value> sum;
    for (const Monomial& monomial : term.monomials()) sum = sum ? *sum + of(monomial) : of(monomial);
    return sum ? std::move(*sum) : kind_.constant(0);
  }

 private:
  Value of(const Monomial& monomial) {
    std::optional<Value> product;
    const auto multiply = [&product](Value more) { product = product ? *product * more : std::move(more); };
    if (monomial.factors.empty() || !number::is_exactly(monomial.coefficient, 1))
      multiply(kind_.constant(monomial.coefficient));
    // The exponentials are taken as one, so that a huge one and a tiny one do not overflow.
    std::optional<Value> exponent;
    for (const Factor& factor : monomial.factors) {
      if (factor.atom->function != &exponential) {
        multiply(kind_.raise(of(*factor.atom), factor));
        continue;
      }
      Value part = of(*factor.atom) * kind_.constant(factor.exponent);
      exponent = exponent ? *exponent + part : std::move(part);
    }
    if (exponent) multiply(kind_.apply(exponential, *exponent));
    return std::move(*product);
  }

  /// For an exponential, its argument. The reference lasts until the next call.
  const Value& of(const Atom& atom) {
    if (atom.is_variable()) return x_;
    for (const auto& [seen, value] : known_) {
      if (*seen == atom) return value;
    }
    Value value = of(atom.inner);
    if (atom.function != nullptr && atom.function != &exponential) value = kind_.apply(*atom.function, value);
    return known_.emplace_back(&atom, std::move(value)).second;
  }

  Kind kind_;
  const Value& x_;
  std::vector<std::pair<const Atom*, Value>> known_;
};

struct Enclosures {
  [[nodiscard]] Bounds constant(const Real& value) const { return number::enclose(value, bits); }
  static Bounds apply(const Elementary& function, const Bounds& argument) {
    return function.enclosure(argument);
  }

  [[nodiscard]] Bounds raise(const Bounds& base, const Factor& factor) const {
    const Number* const exponent = factor.exponent.rational();
    if (exponent == nullptr)
      return number::Enclose::exp(number::Enclose::ln(base) * constant(factor.exponent));
    if (box == nullptr || base.sign() || !factor.is_never_zero()) return power(base, *exponent);
    // It keeps its sign throughout the box, though its enclosure does not.
    const std::optional<int> sign =
        factor.is_positive() ? 1 : enclose(Term{alone({factor.atom, 1})}, constant(box->middle)).sign();
    if (!sign) return power(base, *exponent);
    const Bounds zero = constant(0);
    return power(overlap(base, *sign > 0 ? zero.and_above() : zero.and_below()).nonzero(), *exponent);
  }

  number::Bits bits;
  const Box* box;
};

struct Exact {
  static Real constant(const Real& value) { return value; }
  static Real apply(const Elementary& function, const Real& argument) { return function.value(argument); }
  static Real raise(const Real& base, const Factor& factor) { return number::power(base, factor.exponent); }
};

/// A real number, an infinity, or unknown; and how fast it grows, which settles most cases of 0 * ∞.
struct Limit {
  std::optional<Real> finite;
  int infinite = 0;
  double order = HUGE_VAL;  // it is O(|x|^order)
  bool is_sharp = false;    // and no less

  static Limit of(const Real& value) { return {value, 0, 0, number::sign_of(value) != 0}; }
  [[nodiscard]] int sign() const { return finite ? number::sign_of(*finite) : infinite; }
  /// The margin is for the rounding of orders.
  [[nodiscard]] Limit with_order(double its_order, bool sharp) const {
    if (its_order < -1e-9) return {0, 0, its_order, sharp};
    return {finite, infinite, std::isnan(its_order) ? HUGE_VAL : its_order, sharp && !std::isnan(its_order)};
  }

  friend Limit operator+(const Limit& a, const Limit& b) {
    const Limit& greater = a.order < b.order ? b : a;
    const bool dominates = std::abs(a.order - b.order) > 1e-9 && greater.is_sharp;
    if (a.finite && b.finite) return Limit{*a.finite + *b.finite}.with_order(greater.order, dominates);
    const bool is_plain = a.finite || b.finite || a.infinite == b.infinite;
    return Limit{std::nullopt, dominates   ? greater.infinite
                               : !is_plain ? 0
                               : a.finite  ? b.infinite
                                           : a.infinite}
        .with_order(greater.order, dominates);
  }
  friend Limit operator*(const Limit& a, const Limit& b) {
    const Limit product =
        a.finite && b.finite ? Limit{*a.finite * *b.finite} : Limit{std::nullopt, a.sign() * b.sign()};
    return product.with_order(a.order + b.order, a.is_sharp && b.is_sharp);
  }
};

struct Limits {
  static Limit constant(const Real& value) { return Limit::of(value); }
  static Limit apply(const Elementary& function, const Limit& argument) {
    if (argument.finite)
      return contains(function.domain(), *argument.finite) ? Limit::of(function.value(*argument.finite))
                                                           : Limit{};
    if (argument.infinite == 0 || function.is_wave()) return {};
    const Interval range = intervals_of(function.range())[0];
    const std::optional<Real>& end = argument.infinite > 0 ? range.to : range.from;
    const bool is_a_power = argument.is_sharp && argument.order > 1e-9 && argument.order < HUGE_VAL;
    if (!end) return {std::nullopt, 1, &function == &logarithm && is_a_power ? 1e-6 : HUGE_VAL};
    return Limit::of(*end).with_order(&function == &exponential && is_a_power ? -HUGE_VAL : 0,
                                      number::sign_of(*end) != 0);
  }
  static Limit raise(const Limit& base, const Factor& factor) {
    const bool is_negative = factor.exponent < 0;
    const bool is_odd = !factor.is_positive() && number::is_odd(*factor.exponent.rational());
    Limit power{std::nullopt, is_odd ? base.infinite : std::abs(base.infinite)};
    if (base.finite)
      power = is_negative && base.sign() == 0 ? Limit{} : Limit{number::power(*base.finite, factor.exponent)};
    if (is_negative && base.infinite != 0) power = {0};
    if (is_negative && !base.is_sharp) return power.with_order(power.finite ? 0 : HUGE_VAL, false);
    return power.with_order(base.order * number::estimate(factor.exponent), base.is_sharp);
  }
};

struct Estimates {
  static double constant(const Real& value) { return number::estimate(value); }
  static double apply(const Elementary& function, double argument) { return function.estimate(argument); }
  static double raise(double base, const Factor& factor) { return std::pow(base, constant(factor.exponent)); }
};

}  // namespace

Bounds enclose(const Term& term, const Bounds& x) {
  return Evaluator{Enclosures{x.bits(), nullptr}, x}.of(term);
}

Bounds enclose(const Term& term, const Box& box) {
  return Evaluator{Enclosures{box.bounds.bits(), &box}, box.bounds}.of(term);
}

Real value_at(const Term& term, const Real& x) { return Evaluator{Exact{}, x}.of(term); }

std::optional<Real> limit_of(const Term& term, int side) {
  return Evaluator{Limits{}, Limit{std::nullopt, side, 1, true}}.of(term).finite;
}

double estimate(const Term& term, double x) { return Evaluator{Estimates{}, x}.of(term); }

}  // namespace sagui::algebra
