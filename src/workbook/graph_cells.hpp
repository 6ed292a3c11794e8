// What a question's graph keeps of the workbook, to name and place its nodes.
#pragma once

#include <mutex>

#include "workbook/entries.hpp"
#include "workbook/workbook.hpp"

namespace sagui::workbook {

class GraphCells final : public formula::Cells {
 public:
  GraphCells(std::shared_ptr<const Workbook> workbook, bool shows_labels)
      : entries{workbook->book}, workbook_{std::move(workbook)}, shows_labels_{shows_labels} {}

  /// A cell is shown by the first name that was typed for it.
  void add_name(std::string_view typed, Address cell);
  [[nodiscard]] NodeId node_of(Address cell) const;

  [[nodiscard]] NodeId find(std::string_view name) const override;
  [[nodiscard]] const std::vector<NodeId>* find_range(std::string_view name) const override;
  [[nodiscard]] std::string_view name(const formula::Node& node) const override;
  [[nodiscard]] Location locate(const formula::Node& node) const override;
  [[nodiscard]] std::string formula(const formula::Node& node,
                                    const std::function<std::string(NodeId)>& replace) const override;
  [[nodiscard]] Number value(const formula::Node& node) const override;

  Entries entries;
  std::vector<Constant> constants;
  std::map<std::string, std::vector<NodeId>, std::less<>> ranges;

 private:
  [[nodiscard]] Address cell_of(const formula::Node& node) const {
    return entries[node.offset - formula::first_cell_offset].address;
  }

  std::shared_ptr<const Workbook> workbook_;
  bool shows_labels_;
  mutable std::mutex mutex_;
  // Each name that was typed or has been shown:
  mutable std::unordered_map<std::string, Address> cells_;
  mutable std::unordered_map<const Entry*, std::string_view> shown_;
  std::map<Address, std::string_view> typed_;
};

}  // namespace sagui::workbook
