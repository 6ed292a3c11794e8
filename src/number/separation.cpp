// How small an algebraic number can be without being zero: the BFMSS bound.
//
// The conjugates of an algebraic integer that is not zero multiply to an integer that is not zero. So if
// there are d of them, and none is above u, none is below 1 / u^(d - 1).
#include <cmath>
#include <unordered_map>
#include <vector>

#include "number/big.hpp"
#include "number/lazy.hpp"

namespace sagui::number {
namespace {

using Kind = Formula::Kind;

/// The number is a quotient of algebraic integers, whose conjugates are at most 2^above and 2^below.
struct Heights {
  double above;
  double below;

  friend Heights operator*(Heights a, Heights b) { return {a.above + b.above, a.below + b.below}; }
  friend Heights operator+(Heights a, Heights b) {
    return {1 + std::max(a.above + b.below, b.above + a.below), a.below + b.below};
  }
};

Heights heights_of(const Number& rational) {
  const View view{rational};
  return {static_cast<double>(bits_of(view.numerator())), static_cast<double>(bits_of(view.denominator()))};
}

/// Also multiplies the degree by that of the root which the formula takes.
Heights heights_of(const Formula& formula, Heights left, Heights right, double& degree) {
  if (formula.kind == Kind::zero) {  // times the leading coefficient it is an integer, within Cauchy's bound
    const Polynomial& polynomial = *formula.zero->polynomial();
    degree *= static_cast<double>(polynomial.degree());
    return {static_cast<double>(polynomial.coefficient_bits() + 1),
            static_cast<double>(bits_of(polynomial.leading()))};
  }
  if (formula.kind == Kind::sum) return left + right;
  if (formula.kind != Kind::power) return left * right + heights_of(formula.offset);
  const View exponent{*formula.right.rational()};
  const double index = mpz_get_d(exponent.denominator());
  const double times = mpz_get_d(exponent.numerator());
  degree *= index;
  const Heights root{(left.above + (index - 1) * left.below) / index, left.below};
  return times > 0 ? Heights{root.above * times, root.below * times}
                   : Heights{root.below * -times, root.above * -times};
}

}  // namespace

double separation(const Real& value) {
  std::unordered_map<const Lazy*, Heights> known;
  const auto lacks = [&known](const Real& each) {
    return each.root() != nullptr && !known.contains(each.root());
  };
  const auto heights = [&known](const Real& each) {
    return each.root() != nullptr ? known.at(each.root()) : heights_of(*each.rational());
  };
  double degree = 1;
  for (std::vector pending{value.root()}; !pending.empty();) {
    work::spend(100);
    const Lazy& next = *pending.back();
    if (lacks(next.left) || lacks(next.right)) {
      pending.push_back((lacks(next.left) ? next.left : next.right).root());
    } else {
      const Heights found = heights_of(next, heights(next.left), heights(next.right), degree);
      known.emplace(&next, found);
      pending.pop_back();
    }
  }
  const auto [above, below] = heights(value);
  const double bound = ((degree - 1) * above + below) * 1.001 + 2;  // the margin is for the doubles' rounding
  return std::isnan(bound) ? HUGE_VAL : bound;
}

}  // namespace sagui::number
