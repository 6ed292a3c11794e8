// SUM and its like, which pass over the text, truths and blanks of a range.
#pragma once

#include <map>

#include "workbook/scalars.hpp"
#include "workbook/syntax.hpp"

namespace sagui::workbook {

class Compiler;

class Aggregates {
 public:
  /// `tests` counts the numbers and truths, and adds up those that are not 0.
  enum class Fold { sum, product, min, max, count, tests };

  /// Of no numbers, the value is 0.
  struct Total {
    NodeId count;
    NodeId value;
  };

  explicit Aggregates(Compiler& compiler) : compiler_{compiler} {}

  Total over(Fold fold, std::span<const Expression> arguments);
  /// The cell that counts as this argument does. Given directly, a truth or a numeral in quotes is its
  /// number.
  Scalar as_cell(Fold fold, const Expression& argument, const Scalar& value);
  /// Of one cell of a range.
  Total of(Fold fold, const Scalar& cell);
  Total combined(Fold fold, Total left, Total right);
  Total nothing();

 private:
  struct RowTotal {
    std::uint32_t row;
    Total total;
  };
  /// Running totals down a column from one cell, so that 100,000 rows of `SUM(A$1:A9)` take linear time.
  struct Running {
    std::uint32_t rows = 0;
    std::vector<RowTotal> by_row;
  };

  Total over(Fold fold, const Range& range);
  Total down(Fold fold, const Range& column);

  Compiler& compiler_;
  std::map<std::pair<Fold, Address>, Running> running_;
};

}  // namespace sagui::workbook
