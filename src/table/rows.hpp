// Streams the rows of a table through a question. Each worker takes a batch, answers it, and waits for the
// batches before it to be written.
#pragma once

#include "table/csv_file.hpp"

namespace sagui::table {

/// The answer to one row.
struct Reply {
  enum class Outcome { answered, no_solution, failed, ambiguous };

  std::vector<std::string> cells;  ///< As many as there are answer columns, and empty to begin with.
  std::string note;
  Outcome outcome = Outcome::answered;
};

struct RowQuestion {
  std::vector<std::string> columns;
  /// Given a number for each of the file's columns that sets a name, and then for each range. It may throw.
  std::function<void(std::span<const Number> row, const Style& style, Reply& reply)> ask;
};

/// `file` is null if there is only a grid.
TableCounts write_rows(CsvFile* file, const RowQuestion& question, const TableOptions& options,
                       DecimalMark declared, const Context& context, const Writer& writer);

}  // namespace sagui::table
