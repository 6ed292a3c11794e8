#include "formula/functions.hpp"

#include "formula/lowering.hpp"
#include "formula/near_miss.hpp"
#include "text/format.hpp"

namespace sagui::formula {
namespace {

/// By halves: taking in one at a time, `max` of n lines would make the solver visit n^2 pieces.
Operand folded(Builder& builder, Op op, Offset name, std::span<const Operand> arguments) {
  if (arguments.size() == 1) return arguments[0];
  const Operand first = folded(builder, op, name, arguments.first((arguments.size() + 1) / 2));
  return builder.add(op, name, first, folded(builder, op, name, arguments.last(arguments.size() / 2)));
}

}  // namespace

Function::Function(std::string_view name) : rows_{find_rows(name)} {
  if (!rows_.empty() && rows_.back().operands > 1)
    return;  // only a function of one argument has a longer form
  for (const Lowering& lowering : lowerings) {
    if (lowering.name.size() == name.size() && same_letters(lowering.name, name)) lowering_ = &lowering;
  }
}

const Operation* Function::row_for(std::size_t count) const {
  for (const Operation& row : rows_) {
    if (count == row.operands || (row.folds && count > row.operands)) return &row;
  }
  return nullptr;
}

bool Function::takes(std::size_t count) const {
  return row_for(count) != nullptr ||
         (lowering_ != nullptr && count >= lowering_->least && count <= lowering_->most);
}

bool Function::usually_takes(std::size_t count) const {
  return takes(count) && (count > 1 || lowering_ == nullptr || lowering_->most != any_number);
}

bool Function::is_test(std::size_t index) const { return lowering_ != nullptr && index < lowering_->tests; }

std::string_view Function::needs() const { return lowering_ != nullptr ? lowering_->needs : ""; }

bool Function::may_be_empty(std::size_t index) const {
  return lowering_ != nullptr && lowering_->most >= 5 && lowering_->most != any_number &&
         index + 3 >= lowering_->most;
}

std::string Function::usage() const {
  const std::size_t least = rows_.empty() ? lowering_->least : rows_.front().operands;
  const std::size_t most = lowering_ != nullptr ? lowering_->most
                           : rows_.back().folds ? any_number
                                                : rows_.back().operands;
  const std::string further = most == least ? ""
                              : most == any_number
                                  ? " or more"
                                  : text::format(" {} {}", most == least + 1 ? "or" : "to", most);
  const bool has_list = lowering_ != nullptr && !lowering_->parameters.empty();
  return text::format("{} takes {}{} argument{}{}{}",
                      rows_.empty() ? lowering_->name : rows_.front().spelling, least, further,
                      most == 1 ? "" : "s", has_list ? ": " : "", has_list ? lowering_->parameters : "");
}

Operand Function::call(Builder& builder, Offset name, std::span<const Operand> arguments) const {
  const Operation* const row = row_for(arguments.size());
  if (row == nullptr) return builder.add(Op::call, name, lower(*lowering_, builder, name, arguments));
  return arguments.size() == 1 ? builder.add(op_of(*row), name, arguments[0])
                               : folded(builder, op_of(*row), name, arguments);
}

std::vector<std::string_view> Function::all_names() {
  std::vector<std::string_view> names;
  for (const Operation& row : operations) {
    if (find_rows(row.spelling).data() == &row) names.push_back(row.spelling);
  }
  for (const Lowering& lowering : lowerings) {
    if (find_rows(lowering.name).empty()) names.push_back(lowering.name);
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace sagui::formula
