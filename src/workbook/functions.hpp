// Excel's functions. Those of numbers alone are the formula language's own.
#pragma once

#include <variant>

#include "workbook/scalars.hpp"
#include "workbook/syntax.hpp"

namespace sagui::workbook {

class Compiler;

/// The name is in capitals.
bool is_function(std::string_view name);

std::variant<Scalar, Range> call(Compiler& compiler, const Expression& call);

}  // namespace sagui::workbook
