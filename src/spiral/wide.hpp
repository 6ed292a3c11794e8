// Integers of 128 bits, which keep numbers that are just past a machine word clear of GMP's allocations.
#pragma once

#include <optional>
#include <string_view>

#include "sagui/spiral/formula.hpp"
#include "text/output.hpp"

namespace sagui::spiral {

__extension__ using Wide = __int128;

/// With cells and coordinates of at most this many digits, the formula cannot overflow.
inline constexpr std::size_t wide_cell_digits = 37;
inline constexpr std::size_t wide_coordinate_digits = 18;

/// The value of a whole numeral, unless it has more digits than that.
std::optional<Wide> wide(std::string_view numeral, std::size_t max_length);

/// Steps from the centre, with the root off by one at most.
formula::Steps<Wide> rough_steps(Wide count);

void write_wide(Wide value, text::Output& output);

}  // namespace sagui::spiral
