#include "workbook/graph_cells.hpp"

#include "text/format.hpp"
#include "workbook/describe.hpp"

namespace sagui::workbook {

void GraphCells::add_name(std::string_view typed, Address cell) {
  typed_.try_emplace(cell, cells_.try_emplace(std::string{typed}, cell).first->first);
}

NodeId GraphCells::node_of(Address cell) const {
  const Entry* const entry = entries.find(cell, workbook_->book.find(cell));
  return entry != nullptr && entry->state == Entry::State::done ? entry->scalar.value : formula::no_node;
}

NodeId GraphCells::find(std::string_view name) const {
  const std::lock_guard lock{mutex_};
  if (const auto known = cells_.find(std::string{name}); known != cells_.end()) return node_of(known->second);
  const std::optional<Range> range = workbook_->names.find(name);
  return range && range->size() == 1 ? node_of(range->first) : formula::no_node;
}

const std::vector<NodeId>* GraphCells::find_range(std::string_view name) const {
  const auto found = ranges.find(name);
  return found != ranges.end() ? &found->second : nullptr;
}

std::string_view GraphCells::name(const formula::Node& node) const {
  const Entry& entry = entries[node.offset - formula::first_cell_offset];
  if (const auto typed = typed_.find(entry.address); typed != typed_.end()) return typed->second;
  const std::lock_guard lock{mutex_};
  std::string_view& shown = shown_[&entry];
  if (shown.empty()) {
    std::string name = address_text(workbook_->book, entry.address);
    if (const std::string_view label = shows_labels_ ? label_of(workbook_->book, entry.address) : "";
        !label.empty())
      name += text::format(" ({})", label);
    shown = cells_.try_emplace(text::printable(name), entry.address).first->first;
  }
  return shown;
}

Location GraphCells::locate(const formula::Node& node) const {
  return location_of(workbook_->book, workbook_->options.file, cell_of(node));
}

std::string GraphCells::formula(const formula::Node& node,
                                const std::function<std::string(NodeId)>& replace) const {
  if (node.op == Op::number) return number_text(node.number().to_double());
  if (node.op == Op::numeral) {
    const Number* const number = std::get_if<Number>(&constants[node.left]);
    return number != nullptr ? number_text(number->to_double()) : "#VALUE!";
  }
  return formula_text(workbook_->book, cell_of(node), [&](Address cell) {
    if (!replace || node_of(cell) == formula::no_node) return std::string{};
    // A truth or a numeral in quotes would be shown as a number, which formulas treat differently.
    const Scalar& scalar = entries.find(cell, workbook_->book.find(cell))->scalar;
    return scalar.may_be(Scalar::boolean | Scalar::pattern) ? "" : replace(scalar.value);
  });
}

Number GraphCells::value(const formula::Node& node) const {
  if (const auto* const error = std::get_if<std::exception_ptr>(&constants[node.left]))
    std::rethrow_exception(*error);
  return std::get<Number>(constants[node.left]);
}

}  // namespace sagui::workbook
