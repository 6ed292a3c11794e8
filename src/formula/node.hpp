// One number or operation of a formula. A line of the puzzle is exactly one node.
#pragma once

#include <cstdint>
#include <limits>

#include "formula/op.hpp"
#include "formula/source.hpp"
#include "number/word.hpp"

namespace sagui::formula {

using NodeId = std::uint32_t;
constexpr NodeId no_node = std::numeric_limits<NodeId>::max();

struct Node {
  NodeId left;
  NodeId right;
  Offset offset;  ///< Of its name if it has one, else of its operator or number.
  Op op;
  bool defines_name;
  std::uint16_t to_operator;  ///< From `offset` to where an error's caret goes.

  /// The value of an Op::number. Zero otherwise, without a branch.
  [[nodiscard]] Number number() const {
    return number::Word::adopt(static_cast<std::int64_t>(std::uint64_t{right} << 32 | left) &
                               -std::int64_t{op == Op::number});
  }
  [[nodiscard]] bool has_name() const { return defines_name || op == Op::missing || op == Op::constant; }
};

/// The value must not be big.
inline Node number_node(const Number& value, Offset offset) {
  const std::int64_t word = number::Word::of(value);
  return {static_cast<NodeId>(word), static_cast<NodeId>(word >> 32), offset, Op::number};
}

/// Two formulas that are compared.
struct Goal {
  NodeId left;
  Op comparison;
  NodeId right;
};

}  // namespace sagui::formula
