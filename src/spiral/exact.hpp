// The formula in GMP's integers, and the ways between those, the public Integer and machine words.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <string_view>

#include "sagui/spiral_big.hpp"
#include "spiral/numeral.hpp"

namespace sagui::spiral {

using ExactPoint = formula::Pair<mpz_class>;

/// The numeral must be whole.
mpz_class exact(const Numeral& numeral);
inline mpz_class exact(const Integer& integer) { return exact(Numeral{integer.text()}); }
inline ExactPoint exact(const BigPoint& point) { return {exact(point.x), exact(point.y)}; }

struct ExactSpiral {
  explicit ExactSpiral(const BigSpiral& spiral)
      : symmetry{spiral.first, spiral.clockwise}, center{exact(spiral.center)}, start{exact(spiral.start)} {}

  /// Nothing for a cell before the start.
  [[nodiscard]] std::optional<ExactPoint> point_of(const mpz_class& number) const;
  [[nodiscard]] mpz_class number_of(const ExactPoint& point) const;
  [[nodiscard]] ValueError before_start(std::string_view cell, Location where = {}) const;

  formula::Symmetry symmetry;
  ExactPoint center;
  mpz_class start;
};

/// The same in machine words, if it fits them.
std::optional<Point> in_words(const BigPoint& point);
std::optional<Spiral> in_words(const BigSpiral& spiral);

/// Throws a ValueError that offers the right order if a side is reversed.
void refuse_reversed(const BigRect& area);

}  // namespace sagui::spiral
