// Dates among formulas, where `2024-01-15` and `15/01/2024` would otherwise be arithmetic.
#pragma once

#include <cstddef>
#include <string_view>

#include "formula/source.hpp"

namespace sagui::formula {

/// The size of what opens the text and looks like a date in any spelling, or 0.
std::size_t date_size(std::string_view text);

/// That day's number in spreadsheets. Any date but a real one, spelt year-month-day, is a SyntaxError.
Number date_value(const Source& source, std::string_view date);

}  // namespace sagui::formula
