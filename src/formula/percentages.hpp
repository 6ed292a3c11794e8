// `price + 10%` is a tenth more on a calculator, and 0.1 more in a spreadsheet. The two agree only where the
// other side is 1, or is itself a percentage, which for a name is known once the whole file is read.
#pragma once

#include <vector>

#include "formula/graph.hpp"

namespace sagui::formula {

/// A sum or a difference of which one side is written as a percentage.
struct PercentageSum {
  NodeId node;
  bool percentage_is_left;
  Offset begin;
  Offset sign;
  Offset end;
  NodeId other_side = no_node;  ///< Noted before a setting can take the node's place.
};

/// Removes the sums that have one meaning in the linked graph. Linear in what they need.
void erase_unambiguous(std::vector<PercentageSum>& sums, const Graph& graph);

SyntaxError ambiguous_percentage(const Source& source, const PercentageSum& sum);

}  // namespace sagui::formula
