// One number or operation of a formula. A line of the puzzle is exactly one node.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

#include "formula/source.hpp"
#include "number/word.hpp"

namespace sagui::formula {

using NodeId = std::uint32_t;
constexpr NodeId no_node = std::numeric_limits<NodeId>::max();

/// Grouped by the number of operands.
enum class Op : std::uint8_t {
  number,   ///< One that fits in a Number's word, of which `left` and `right` are the halves.
  numeral,  ///< Any other number: `left` and `right` are the offset and size of its text, read only if
            ///< needed.
  missing,  ///< A name that is used and never defined.
  unknown,  ///< Only in plans: the name being solved for.

  add,
  subtract,
  multiply,
  divide,
  quotient,  ///< Only in plans: division that truncates.
  power,
  minimum,
  maximum,
  round_to,
  equal,  ///< The comparisons are in the order of Relation.
  not_equal,
  less,
  at_most,
  greater,
  at_least,

  copy,
  negate,
  absolute,
  floor,
  ceil,
  trunc,
  round,
};

constexpr bool is_binary(Op op) { return op >= Op::add && op < Op::copy; }

constexpr bool is_comparison(Op op) { return op >= Op::equal && op <= Op::at_least; }

/// From a table, because comparisons would be compiled to branches that nothing can predict.
inline unsigned operand_count(Op op) {
  static constexpr auto counts = [] {
    std::array<std::uint8_t, 32> table{};
    for (auto each = static_cast<std::size_t>(Op::add); each < table.size(); ++each)
      table[each] = is_binary(static_cast<Op>(each)) ? 2 : 1;
    return table;
  }();
  return counts[static_cast<std::size_t>(op)];
}

/// The sign between the operands; empty for a function.
constexpr std::string_view symbol_of(Op op) {
  switch (op) {
    case Op::add: return "+";
    case Op::subtract: return "-";
    case Op::multiply: return "*";
    case Op::divide:
    case Op::quotient: return "/";
    case Op::power: return "^";
    case Op::equal: return "=";
    case Op::not_equal: return "<>";
    case Op::less: return "<";
    case Op::at_most: return "<=";
    case Op::greater: return ">";
    case Op::at_least: return ">=";
    default: return {};
  }
}

struct Function {
  std::string_view name;
  Op of_one;   ///< Op::missing if it cannot take one argument.
  Op of_more;  ///< Op::missing if it cannot take more.
  std::size_t most_arguments;
  std::string_view takes;

  [[nodiscard]] bool accepts(std::size_t count) const {
    return count == 1 ? of_one != Op::missing : count > 1 && count <= most_arguments;
  }
};

constexpr Function functions[] = {
    {"min", Op::missing, Op::minimum, std::numeric_limits<std::size_t>::max(), "two or more arguments"},
    {"max", Op::missing, Op::maximum, std::numeric_limits<std::size_t>::max(), "two or more arguments"},
    {"abs", Op::absolute, Op::missing, 1, "one argument"},
    {"floor", Op::floor, Op::missing, 1, "one argument"},
    {"ceil", Op::ceil, Op::missing, 1, "one argument"},
    {"trunc", Op::trunc, Op::missing, 1, "one argument"},
    {"round", Op::round, Op::round_to, 2, "a value and, if you like, a number of decimal places"},
};

/// In any letter case; null if there is none.
const Function* find_function(std::string_view name);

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
  [[nodiscard]] bool has_name() const { return defines_name || op == Op::missing; }
};

/// The value must not be big.
inline Node number_node(const Number& value, Offset offset) {
  const std::int64_t word = number::Word::of(value);
  return {static_cast<NodeId>(word), static_cast<NodeId>(word >> 32), offset, Op::number};
}

enum class Relation { equal, not_equal, less, at_most, greater, at_least };

constexpr Relation relation_of(Op comparison) {
  return static_cast<Relation>(static_cast<int>(comparison) - static_cast<int>(Op::equal));
}

constexpr Op comparison_of(Relation relation) {
  return static_cast<Op>(static_cast<int>(Op::equal) + static_cast<int>(relation));
}

struct Goal {
  NodeId left;
  Relation relation;
  NodeId right;
};

}  // namespace sagui::formula
