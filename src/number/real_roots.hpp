// All real roots of a polynomial.
#pragma once

#include <vector>

#include "number/polynomial.hpp"
#include "sagui/solutions.hpp"

namespace sagui::number {

/// Ascending and each once; a rational root comes as a rational. The polynomial must not be zero.
std::vector<Real> real_roots(const Polynomial& polynomial);

}  // namespace sagui::number
