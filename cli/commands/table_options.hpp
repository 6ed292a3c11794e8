// What `eval` and `solve` share when they are asked for a table.
#pragma once

#include "command.hpp"
#include "sagui/table.hpp"

namespace sagui::cli {

inline bool wants_a_table(const Arguments& arguments) {
  return arguments.has("--rows") || arguments.has("--vary");
}

/// Calls `write` with the options that the arguments give, and returns the worst row's status.
Status print_table(const Arguments& arguments, const Model& model,
                   const std::function<TableCounts(const TableOptions&)>& write);

}  // namespace sagui::cli
