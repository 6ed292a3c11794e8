// One table says all that is known of each operation: how it is written, its value, and how to solve through
// it.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "algebra/inverse.hpp"
#include "algebra/local.hpp"
#include "formula/op.hpp"

namespace sagui::formula {

struct Operation {
  /// Its sign, or the name of its function. Rows of one name differ in their operands.
  std::string_view spelling;
  unsigned operands;
  /// Whether a call may have further arguments, which are combined two at a time.
  bool folds = false;

  /// The exact value; it throws where there is none. `right` means nothing if there is one operand.
  Real (*value)(const Real& left, const Real& right) = nullptr;
  /// Throws for a right operand that leaves no value whatever the left one is.
  void (*check_right)(const Real& right) = nullptr;

  // The solver uses whichever of these it finds, and refuses an operation that has none that serves.
  algebra::Inverse* inverse = nullptr;
  algebra::Piecewise (*on_functions)(const algebra::Piecewise& left,
                                     const algebra::Piecewise& right) = nullptr;
  algebra::OnBounds* on_bounds = nullptr;
  /// The function that it applies, if it is one of those.
  const algebra::Elementary* elementary = nullptr;
  /// Whether it keeps rational functions rational, in pieces. A power does if its exponent is a constant
  /// integer.
  bool is_rational = true;
  /// If it ends by rounding, how. The entries above, but for its value, are then for what comes before that.
  std::optional<number::Rounding> rounding = {};
  /// What the right operand is, if the unknown must not be in it.
  std::string_view constant_right = {};
};

/// By Op.
extern const std::span<const Operation> operations;

inline const Operation& operation(Op op) { return operations[static_cast<std::size_t>(op)]; }

inline Op op_of(const Operation& row) { return static_cast<Op>(&row - operations.data()); }

/// The rows of a function, whose name may be in any letter case. Empty if there is none.
std::span<const Operation> find_rows(std::string_view name);

constexpr algebra::Relation relation_of(Op comparison) {
  return static_cast<algebra::Relation>(static_cast<int>(comparison) - static_cast<int>(Op::equal));
}

}  // namespace sagui::formula
