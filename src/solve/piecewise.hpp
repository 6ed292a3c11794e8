// Piecewise rational functions, and where they take given values.
#pragma once

#include "solve/fraction.hpp"
#include "solve/real_set.hpp"

namespace sagui::solve {

/// Continuous wherever it is defined. What it says of other points means nothing: the caller leaves those
/// out.
using Piecewise = Chart<Fraction>;

inline Piecewise constant_function(const Number& value) { return {Fraction{0, value}, {}}; }

Piecewise operator+(const Piecewise& left, const Piecewise& right);
Piecewise operator-(const Piecewise& left, const Piecewise& right);
Piecewise operator*(const Piecewise& left, const Piecewise& right);

/// Zero on the pieces where the function is zero.
Piecewise reciprocal(const Piecewise& function);
Piecewise absolute(const Piecewise& function);
/// The greater of the function and zero.
Piecewise positive_part(const Piecewise& function);

/// The points at which the function's value is in the set, whose ends must be rational.
RealSet preimage(const Piecewise& function, const RealSet& values);

}  // namespace sagui::solve
