// SUMIF and SUMIFS, whose tests are values or texts such as ">=100" and "North*".
#pragma once

#include "workbook/compiler.hpp"

namespace sagui::workbook {

/// `tests` has a range and a criterion in turn. The ranges must have the shape of the summands.
NodeId conditional_sum(Compiler& compiler, const Range& summands, std::span<const Expression> tests);

}  // namespace sagui::workbook
