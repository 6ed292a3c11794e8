// The names that a table's header may have.
#pragma once

#include <span>
#include <unordered_map>

#include "formula/graph.hpp"
#include "workbook/workbook.hpp"

namespace sagui::table {

class Names {
 public:
  /// Those of the graphs, and of the workbook if there is one.
  Names(std::span<const formula::Graph* const> graphs, const workbook::Workbook* workbook);

  /// Letter case, spaces and underscores are forgiven. One if it is spelt exactly so.
  [[nodiscard]] std::vector<std::string> like(std::string_view cell) const;

  /// In a workbook TRUE is not 1, and a column has the type of its cell.
  [[nodiscard]] bool takes_truths(const std::string& name) const;

  std::string examples;
  bool takes_dates;

 private:
  const workbook::Workbook* workbook_;
  std::unordered_map<std::string, std::vector<std::string>> by_key_;
};

}  // namespace sagui::table
