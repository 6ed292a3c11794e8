// An irrational root of a polynomial.
#pragma once

#include "number/bracket.hpp"
#include "number/lazy.hpp"

namespace sagui::number {

/// A polynomial that is square-free and has no rational root, shared by its roots.
struct Defining {
  explicit Defining(Polynomial value) : reservation{value.bytes()}, polynomial{std::move(value)} {}

  work::MemoryReservation reservation;
  Polynomial polynomial;
};

struct Enclosure {
  Number low;
  Number high;
};

/// The one root of the polynomial inside the bracket.
Real make_root(std::shared_ptr<const Defining> defining, Bracket bracket);

/// A square-free polynomial, and an interval in which a number is its only root.
struct Isolated {
  Polynomial polynomial;
  Enclosure ends;
};

/// Nothing unless the value is a root from make_root(), perhaps scaled and moved by rationals.
std::optional<Isolated> as_root(const Real& value);

}  // namespace sagui::number
