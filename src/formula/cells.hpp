// A workbook's nodes have no text in the Source, so their Graph asks the workbook about them.
#pragma once

#include <functional>

#include "formula/node.hpp"

namespace sagui::formula {

/// In a graph that has cells, an offset from here on is this plus the number of the node's cell.
constexpr Offset first_cell_offset = Offset{1} << 31;

class Cells {
 public:
  virtual ~Cells() = default;

  /// no_node unless it names a cell that the question needs.
  [[nodiscard]] virtual NodeId find(std::string_view name) const = 0;
  /// The nodes of the numbers in a range, or nothing if the text is not one.
  [[nodiscard]] virtual const std::vector<NodeId>* find_range(std::string_view name) const = 0;

  [[nodiscard]] virtual std::string_view name(const Node& node) const = 0;
  [[nodiscard]] virtual Location locate(const Node& node) const = 0;
  /// Of the node's cell, with each other cell as `replace` gives it, unless that is empty.
  [[nodiscard]] virtual std::string formula(const Node& node,
                                            const std::function<std::string(NodeId)>& replace) const = 0;
  /// Of an Op::numeral. Throws if it stands for an error.
  [[nodiscard]] virtual Number value(const Node& node) const = 0;
};

}  // namespace sagui::formula
