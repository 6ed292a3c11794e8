// Piecewise rational functions, and where they take given values.
#pragma once

#include "algebra/rational_function.hpp"
#include "algebra/real_set.hpp"

namespace sagui::algebra {

/// Continuous wherever it is defined. What it says of other points means nothing: the caller leaves those
/// out.
using Piecewise = StepFunction<RationalFunction>;

inline Piecewise constant_function(const Number& value) { return {RationalFunction{0, value}, {}}; }

Piecewise operator+(const Piecewise& left, const Piecewise& right);
Piecewise operator-(const Piecewise& left, const Piecewise& right);
Piecewise operator*(const Piecewise& left, const Piecewise& right);

/// These two add the points where they divide by zero to `undefined`.
Piecewise reciprocal(const Piecewise& function, RealSet& undefined);
Piecewise raised(const Piecewise& base, const Number& integer, RealSet& undefined);
Piecewise absolute(const Piecewise& function);
/// The greater of the function and zero.
Piecewise positive_part(const Piecewise& function);

/// The points at which the function's value is in the set, whose ends must be rational.
RealSet preimage(const Piecewise& function, const RealSet& values);

}  // namespace sagui::algebra
