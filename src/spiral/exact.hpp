// The formula in GMP's integers, and the ways between those, the public Integer and machine words.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <string_view>

#include "number/big.hpp"
#include "sagui/spiral_big.hpp"
#include "spiral/numeral.hpp"
#include "spiral/wide.hpp"

namespace sagui::spiral {

using ExactPoint = formula::Pair<mpz_class>;

/// The numeral must be whole.
mpz_class exact(const Numeral& numeral);
inline mpz_class exact(const Integer& integer) { return number::numerator_of(integer.number()); }
inline ExactPoint exact(const BigPoint& point) { return {exact(point.x), exact(point.y)}; }

/// Steps from the centre, with the root rounded down.
formula::Steps<mpz_class> rough_steps(const mpz_class& count);

/// A spiral in integers that have room for all of its arithmetic, so that nothing needs a check.
template <class Z>
struct Plane {
  formula::Symmetry symmetry;
  formula::Pair<Z> center;
  Z start;

  /// Nothing for a cell before the start.
  [[nodiscard]] std::optional<formula::Pair<Z>> point_of(const Z& number) const {
    if (number < start) return std::nullopt;
    formula::Steps<Z> steps = rough_steps(Z{number - start});
    formula::settle(steps);
    formula::Pair<Z> point = symmetry.apply(formula::point_after(steps));
    point.x += center.x;
    point.y += center.y;
    return point;
  }

  [[nodiscard]] Z number_of(const formula::Pair<Z>& point) const {
    const auto [root, rest] =
        formula::steps_to(symmetry.undo(formula::Pair<Z>{point.x - center.x, point.y - center.y}));
    return root * root + rest + start;
  }
};

using ExactSpiral = Plane<mpz_class>;

inline ExactSpiral exact(const BigSpiral& spiral) {
  return {{spiral.first, spiral.clockwise}, exact(spiral.center), exact(spiral.start)};
}

ValueError before_start(std::string_view cell, const mpz_class& start, Location where = {});

/// The same in machine words, if it fits them.
std::optional<Point> in_words(const BigPoint& point);
std::optional<Spiral> in_words(const BigSpiral& spiral);

/// Throws a ValueError that offers the right order if a side is reversed.
void refuse_reversed(const BigRect& area);

}  // namespace sagui::spiral
