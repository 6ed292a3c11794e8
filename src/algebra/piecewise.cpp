#include "algebra/piecewise.hpp"

#include <functional>

#include "number/real_roots.hpp"
#include "number/root.hpp"

namespace sagui::algebra {
namespace {

/// -1, 0 or 1.
using Signs = StepFunction<int>;

/// An equation asks only for zeros, which spares it the denominator's roots and every sign between roots.
enum class Wanted { zeros, signs };

Signs signs_of(const number::Polynomial& polynomial, Wanted wanted) {
  const std::vector<Real> roots = number::real_roots(polynomial);
  const int at_infinity = sgn(polynomial.leading());
  Signs signs{polynomial.degree() % 2 == 0 ? at_infinity : -at_infinity, {}};
  for (std::size_t index = 0; index < roots.size(); ++index) {
    const bool sampled = wanted == Wanted::signs && index + 1 < roots.size();
    signs.push(
        roots[index], 0,
        sampled ? number::sign_at(polynomial, number::between(roots[index], roots[index + 1])) : at_infinity);
  }
  return signs;
}

Signs signs_of(const RationalFunction& fraction, Wanted wanted) {
  if (fraction.is_constant()) return {fraction.intercept().sign(), {}};
  if (fraction.is_line()) {
    const int rising = fraction.slope().sign();
    return {-rising, {{-fraction.intercept() / fraction.slope(), 0, rising}}};
  }
  const auto ratio = fraction.ratio();
  Signs above = signs_of(ratio->numerator, wanted);
  if (wanted == Wanted::zeros) return above;
  return merge(above, signs_of(ratio->denominator, wanted), std::multiplies{});
}

/// Each piece's signs along the whole line, cut down to its own stretch.
Signs signs_of(const Piecewise& function, Wanted wanted) {
  number::work::spend(200 * (1 + function.changes.size()));
  Signs signs;
  for (std::size_t piece = 0; piece <= function.changes.size(); ++piece) {
    const Signs whole = signs_of(function.before(piece), wanted);
    std::size_t next = 0;
    if (piece == 0) {
      signs.first = whole.first;
    } else {
      const Real& start = function.changes[piece - 1].at;
      while (next < whole.changes.size() && whole.changes[next].at < start) ++next;
      const bool on_change = next < whole.changes.size() && whole.changes[next].at == start;
      const int on = on_change ? whole.changes[next++].on : whole.before(next);
      signs.push(start, on, whole.before(next));
    }
    for (; next < whole.changes.size(); ++next) {
      const Signs::Change& change = whole.changes[next];
      if (piece < function.changes.size() && change.at >= function.changes[piece].at) break;
      signs.push(change.at, change.on, change.after);
    }
  }
  return signs;
}

}  // namespace

Piecewise operator+(const Piecewise& left, const Piecewise& right) { return merge(left, right, std::plus{}); }

Piecewise operator-(const Piecewise& left, const Piecewise& right) {
  return merge(left, right, std::minus{});
}

Piecewise operator*(const Piecewise& left, const Piecewise& right) {
  return merge(left, right, std::multiplies{});
}

Piecewise reciprocal(const Piecewise& function, RealSet& undefined) {
  const RealSet zeros = preimage(function, compared_with(Relation::equal, {}));
  if (zeros.first || !zeros.changes.empty()) undefined = undefined | zeros;
  return transform(function, [](const RationalFunction& piece) {
    return piece == RationalFunction{} ? piece : piece.reciprocal();
  });
}

Piecewise raised(const Piecewise& base, const Number& integer, RealSet& undefined) {
  if (integer < 0) return raised(reciprocal(base, undefined), -integer, undefined);
  return transform(base, [&](const RationalFunction& piece) { return piece.to_the(integer); });
}

Piecewise absolute(const Piecewise& function) {
  return merge(function, signs_of(function, Wanted::signs),
               [](const RationalFunction& piece, int sign) { return sign < 0 ? -piece : piece; });
}

Piecewise positive_part(const Piecewise& function) {
  return merge(function, signs_of(function, Wanted::signs),
               [](const RationalFunction& piece, int sign) { return sign > 0 ? piece : RationalFunction{}; });
}

RealSet preimage(const Piecewise& function, const RealSet& values) {
  // Going up through the set's ends, each flips the answer wherever the function reaches or passes it.
  RealSet points = all_reals_if(values.first);
  for (std::size_t index = 0; index < values.changes.size(); ++index) {
    const RealSet::Change& end = values.changes[index];
    const bool flips_on = end.on != values.before(index);
    const bool flips_above = end.after != values.before(index);
    const Signs signs = signs_of(function - constant_function(*end.at.rational()),
                                 flips_above ? Wanted::signs : Wanted::zeros);
    points = merge(points, signs, [=](bool inside, int sign) {
      return inside != (sign == 0 ? flips_on : sign > 0 && flips_above);
    });
  }
  return points;
}

}  // namespace sagui::algebra
