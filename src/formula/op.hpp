// An operation, as its row's number in the table of operations.cpp.
#pragma once

#include <array>
#include <cstdint>

namespace sagui::formula {

/// Only the rows that other code speaks of have names here. The functions follow them.
enum class Op : std::uint8_t {
  number,   ///< One that fits in a Number's word, of which a node's `left` and `right` are the halves.
  numeral,  ///< Any other: `left` and `right` are the offset and size of its text, read only if needed.
  missing,  ///< A name that is used and never defined.
  pi,
  copy,      ///< A formula that is only a name.
  constant,  ///< `pi`, `true` or `false` where the file does not define it. Its operand is its value.
  call,      ///< Stands for the text of a call whose function is lowered to its operand.
  negate,

  add,  ///< These five are in the order of number::Arithmetic.
  subtract,
  multiply,
  divide,
  quotient,  ///< Only in programs: division that truncates.
  power,

  equal,  ///< These six are in the order of algebra::Relation.
  not_equal,
  less,
  at_most,
  greater,
  at_least,

  // These come only from lowering.
  ratio,      ///< Division that never truncates.
  when,       ///< The right operand if the left is not 0. Otherwise 0, and the right need have no value.
  unless,     ///< The same, if the left is 0.
  provided,   ///< The right operand if the left is not 0, and otherwise no value.
  either,     ///< The sum of a `when` and its `unless`.
  has_value,  ///< 1 or 0, as its operand has one or not.
};

constexpr bool is_comparison(Op op) { return op >= Op::equal && op <= Op::at_least; }
constexpr bool is_choice(Op op) { return op >= Op::when && op <= Op::provided; }
/// Whether it is written between two operands.
constexpr bool is_infix(Op op) { return op >= Op::add && op <= Op::ratio; }

/// A column of the table, packed for the loops that read it at every node.
extern const std::array<std::uint8_t, 256> operand_counts;

inline unsigned operand_count(Op op) { return operand_counts[static_cast<std::size_t>(op)]; }

}  // namespace sagui::formula
