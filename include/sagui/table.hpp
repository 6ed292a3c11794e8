// One question for each row of a CSV file or of a grid, answered as CSV. See docs/tables.md.
//
// Rows are streamed in constant memory, on every core that the model's Context allows, and come out in order.
// A row that fails spoils only itself. Each row has the Context's budget to itself.
#pragma once

#include "sagui/model.hpp"

namespace sagui {

/// `from`, `from + step` and so on, as far as `to`, which is included.
struct Range {
  std::string name;
  Number from;
  Number to;
  Number step;
};

struct TableOptions {
  /// The CSV, if there is one.
  Reader rows = {};
  /// What errors call it.
  std::string file = "<rows>";
  /// For each row, every combination of these. The last varies fastest.
  std::vector<Range> vary = {};
  /// Its decimal mark is not used: that is the model's if it was declared, and otherwise the file's.
  Style style = {};
  /// Writes control characters as escapes.
  bool for_a_terminal = false;
  /// These are called before any row is written, and with the count after each batch, by one thread at a
  /// time.
  std::function<void(const Note&)> on_note = {};
  std::function<void(std::uint64_t rows)> on_progress = {};
};

struct TableCounts {
  std::uint64_t rows = 0;
  std::uint64_t without_solution = 0;
  std::uint64_t failed = 0;
  std::uint64_t ambiguous = 0;  ///< Of those that failed: for want of a declared decimal mark.
};

/// The values of the names; with none, of every name that no column sets.
TableCounts write_value_table(const Model& model, const std::vector<std::string>& names,
                              const TableOptions& table, const Writer& writer);

/// The solutions, as Model::solve() finds them.
TableCounts write_solution_table(const Model& model, std::string_view goal, std::string_view unknown,
                                 const SolveOptions& options, const TableOptions& table,
                                 const Writer& writer);

}  // namespace sagui
