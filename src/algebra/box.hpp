// An interval of the variable, as a search by halving sees it.
#pragma once

#include "number/real.hpp"

namespace sagui::algebra {

/// Halving stops a little beyond 1e30 and its reciprocal, and at about 24 digits.
constexpr number::Bits farthest_box = 110;
constexpr number::Bits narrowest_box = 80;

class Box {
 public:
  /// `from` must be less than `to`. An absent end is infinite.
  Box(std::optional<Real> its_from, std::optional<Real> its_to);

  /// Whether it lies beyond 2^±size, or its ends share that many leading bits.
  [[nodiscard]] bool is_extreme(number::Bits size, number::Bits accuracy) const;
  /// A rational inside that doubles the digits shared with one end, or the exponent if that end is 0 or
  /// infinite.
  [[nodiscard]] Number toward(bool upper_end) const;

  std::optional<Real> from;
  std::optional<Real> to;
  /// Precise enough to tell its points apart.
  number::Bounds bounds;
  /// A simple rational inside: 0 if it can be, and halfway in exponent if the ends are far apart in that.
  Number middle;
};

}  // namespace sagui::algebra
