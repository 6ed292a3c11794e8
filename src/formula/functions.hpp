// The functions that a formula may call. Each is a row of the table of operations, or is only a formula, such
// as `pmt`, and is lowered to other operations as it is read.
#pragma once

#include "formula/builder.hpp"
#include "formula/operations.hpp"

namespace sagui::formula {

struct Lowering;

class Function {
 public:
  /// The name may be in any letter case.
  explicit Function(std::string_view name);

  [[nodiscard]] bool exists() const { return !rows_.empty() || lowering_ != nullptr; }
  [[nodiscard]] bool takes(std::size_t count) const;
  /// Whether anyone would call it so: `sum(x)` is allowed, and pointless.
  [[nodiscard]] bool usually_takes(std::size_t count) const;
  /// Whether that argument may be a comparison without brackets.
  [[nodiscard]] bool is_test(std::size_t index) const;
  /// "round takes 1 or 2 arguments".
  [[nodiscard]] std::string usage() const;

  /// What its arguments must be like for it to have a value, if that can be said briefly.
  [[nodiscard]] std::string_view needs() const;
  /// Whether that argument may be left empty for 0, as in `fv(5%, 10, , -1000)`.
  [[nodiscard]] bool may_be_empty(std::size_t index) const;

  /// Adds the nodes of a call, which it must take, and returns the last.
  Operand call(Builder& builder, Offset name, std::span<const Operand> arguments) const;

  static std::vector<std::string_view> all_names();

 private:
  [[nodiscard]] const Operation* row_for(std::size_t count) const;

  std::span<const Operation> rows_;
  const Lowering* lowering_ = nullptr;
};

}  // namespace sagui::formula
