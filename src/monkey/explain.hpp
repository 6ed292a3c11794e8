// The part of the puzzle's explanation that is its own.
#pragma once

#include "sagui/monkey.hpp"

namespace sagui::monkey {

/// Lines on the integers that pass where division truncates.
std::string truncation_remark(const Puzzle& puzzle, const Solutions& exact);

}  // namespace sagui::monkey
