// Every combination of the values of some ranges.
#pragma once

#include <span>

#include "sagui/table.hpp"

namespace sagui::table {

class Grid {
 public:
  /// Throws for an empty range, or a grid past the limit.
  explicit Grid(std::span<const Range> ranges);

  /// 1 if there is no range.
  [[nodiscard]] std::uint64_t size() const { return size_; }
  /// Fills in a value for each range.
  void values_at(std::uint64_t index, std::span<Number> values) const;

 private:
  std::span<const Range> ranges_;
  std::vector<std::uint64_t> counts_;
  std::uint64_t size_ = 1;
};

}  // namespace sagui::table
