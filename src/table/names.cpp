#include "table/names.hpp"

#include "text/unicode.hpp"

namespace sagui::table {

Names::Names(std::span<const formula::Graph* const> graphs, const workbook::Workbook* workbook)
    : takes_dates{workbook == nullptr || !workbook->book.counts_from_1904}, workbook_{workbook} {
  for (const formula::Graph* const graph : graphs) {
    for (formula::NodeId id = 0; id < graph->size(); ++id) {
      const formula::Node& node = (*graph)[id];
      if (!node.has_name() || is_comparison(node.op) || node.op == formula::Op::constant) continue;
      if (operand_count(node.op) == 0 && examples.size() < 60)
        examples += (examples.empty() ? "" : ", ") + text::quoted(graph->name(id));
      if (workbook != nullptr && node.offset >= formula::first_cell_offset) continue;
      std::vector<std::string>& alike = by_key_[text::loosely(graph->name(id))];
      if (!std::ranges::contains(alike, graph->name(id))) alike.emplace_back(graph->name(id));
    }
  }
}

bool Names::takes_truths(const std::string& name) const {
  const std::optional<workbook::Range> range =
      workbook_ != nullptr ? workbook_->names.find(name) : std::nullopt;
  const workbook::Cell* const cell = range ? workbook_->book.find(range->first) : nullptr;
  return cell == nullptr ? !range : cell->saved == workbook::Cell::Saved::boolean;
}

std::vector<std::string> Names::like(std::string_view cell) const {
  if (cell.empty() || text::find_foreign_byte(cell) != std::string_view::npos) return {};
  const std::string typed{text::trimmed(cell)};
  try {
    const std::optional<workbook::Range> range =
        workbook_ != nullptr ? workbook_->names.find(typed) : std::nullopt;
    if (range && range->size() == 1) return {typed};
  } catch (const NameError& error) {  // if this is the header, the question says what is ambiguous
    if (error.code() != ErrorCode::undefined_name) return {typed};
  }
  const auto found = by_key_.find(text::loosely(cell));
  if (found == by_key_.end()) return {};
  return std::ranges::contains(found->second, typed) ? std::vector{typed} : found->second;
}

}  // namespace sagui::table
