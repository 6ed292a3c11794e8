// What a spreadsheet writes for a cell with no value. Taken for a comment, it would drop its query unseen.
#pragma once

#include <string_view>

namespace sagui::spiral {

/// The `#N/A`, `#DIV/0!`, `#¡VALOR!`, `Err:502` or their like, in any language, that opens the text.
/// Empty if none does.
std::string_view failed_cell(std::string_view text);

/// A quick test, on the first byte, that most fields fail.
constexpr bool may_open_failed_cell(char byte) { return byte == '#' || byte == 'E'; }

}  // namespace sagui::spiral
