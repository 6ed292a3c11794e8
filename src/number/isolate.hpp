// Parting the positive roots of a polynomial from each other.
#pragma once

#include <vector>

#include "number/root.hpp"

namespace sagui::number {

/// One enclosure for each positive root, in no order: open, or with both ends on the root.
/// The polynomial must be square-free, and not zero at zero.
std::vector<Enclosure> isolate_positive_roots(const Polynomial& polynomial);

}  // namespace sagui::number
