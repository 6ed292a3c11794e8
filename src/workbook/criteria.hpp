// SUMIF and SUMIFS, whose tests are values or texts such as ">=100" and "North*".
#pragma once

#include <map>
#include <variant>

#include "workbook/scalars.hpp"
#include "workbook/syntax.hpp"

namespace sagui::workbook {

class Compiler;

class ConditionalSums {
 public:
  /// A constant is known by its value, and anything else by its node.
  using Identity = std::variant<NodeId, Number>;
  /// Criteria that agree in their range, their comparison, and their key's types, kind and value pass the
  /// same cells.
  using Signature = std::tuple<Range, Op, unsigned, Identity, Identity>;

  explicit ConditionalSums(Compiler& compiler) : compiler_{compiler} {}

  /// `tests` has a range and a criterion in turn. The ranges must have the shape of the summands.
  NodeId sum(const Range& summands, std::span<const Expression> tests);

 private:
  Compiler& compiler_;
  /// The long ones, since a formula that is filled down asks for its category's sum on every row.
  std::map<std::pair<Range, std::vector<Signature>>, NodeId> known_;
};

}  // namespace sagui::workbook
