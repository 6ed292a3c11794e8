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
        factor.is_positive() ? 1
                             : enclose(Term{Monomial{1, {{factor.atom, 1}}}}, constant(box->middle)).sign();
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

/// A real number, an infinity, or unknown.
struct Limit {
  std::optional<Real> finite;
  int infinite = 0;

  [[nodiscard]] int sign() const { return finite ? number::sign_of(*finite) : infinite; }

  friend Limit operator+(const Limit& a, const Limit& b) {
    if (a.finite && b.finite) return {*a.finite + *b.finite};
    return a.finite ? b : b.finite || a.infinite == b.infinite ? a : Limit{};
  }
  friend Limit operator*(const Limit& a, const Limit& b) {
    return a.finite && b.finite ? Limit{*a.finite * *b.finite} : Limit{std::nullopt, a.sign() * b.sign()};
  }
};

struct Limits {
  static Limit constant(const Real& value) { return {value}; }
  static Limit apply(const Elementary& function, const Limit& argument) {
    if (argument.finite)
      return contains(function.domain(), *argument.finite) ? Limit{function.value(*argument.finite)}
                                                           : Limit{};
    if (&function == &exponential && argument.infinite < 0) return {0};
    return (&function == &exponential || &function == &logarithm) && argument.infinite > 0 ? argument
                                                                                           : Limit{};
  }
  static Limit raise(const Limit& base, const Factor& factor) {
    const bool is_negative = factor.exponent < 0;
    if (base.finite)
      return is_negative && base.sign() == 0 ? Limit{} : Limit{number::power(*base.finite, factor.exponent)};
    if (is_negative && base.infinite != 0) return {0};
    const bool is_odd = !factor.is_positive() && number::is_odd(*factor.exponent.rational());
    return {std::nullopt, is_odd ? base.infinite : std::abs(base.infinite)};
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
  return Evaluator{Limits{}, Limit{std::nullopt, side}}.of(term).finite;
}

double estimate(const Term& term, double x) { return Evaluator{Estimates{}, x}.of(term); }

}  // namespace sagui::algebra
