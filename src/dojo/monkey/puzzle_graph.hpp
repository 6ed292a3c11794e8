// A Monkey Math puzzle in a form that can be built and edited.
//
// It is evaluated apart from the library's formulas, in 64 bits with truncating division, because the dojo
// must know what a contestant's program meets at every monkey. Expected answers never come from here.
#pragma once

#include <cstdint>
#include <vector>

#include "text/output.hpp"

namespace sagui::dojo {

constexpr std::int64_t largest_literal = 9'999;
constexpr std::int64_t value_limit = std::int64_t{1} << 50;  // every value is smaller in magnitude
constexpr std::uint32_t real_lines = 3'000;                  // no real input is longer
constexpr std::uint32_t real_depth = 100;                    // or deeper

using Index = std::uint32_t;
constexpr Index no_index = ~Index{0};

struct Monkey {
  std::int64_t number = 0;  // if it has no operation
  Index left = no_index;
  Index right = no_index;
  Index line = no_index;  // in the file that it was read from, which gives its name
  char operation = 0;     // one of + - * /

  [[nodiscard]] bool is_literal() const { return operation == 0; }
};

/// Operands stand before the monkeys that wait for them, so root is last.
struct PuzzleGraph {
  std::vector<Monkey> monkeys;
  Index humn = no_index;

  [[nodiscard]] Index size() const { return static_cast<Index>(monkeys.size()); }
  [[nodiscard]] Index root() const { return size() - 1; }

  Index add(std::int64_t number) {
    monkeys.push_back({.number = number});
    return size() - 1;
  }

  Index add(Index left, char operation, Index right) {
    monkeys.push_back({.left = left, .right = right, .operation = operation});
    return size() - 1;
  }

  /// Adds a few monkeys whose literals are those of real inputs, and of which the last yells `value`: its
  /// digits in `base`, which is from 2 to largest_literal, put together by Horner's rule.
  Index add_constant(std::int64_t value, std::int64_t base) {
    if (value <= 0) {
      const Index subtrahend = add_constant(1 - value, base);
      return add(add(1), '-', subtrahend);
    }
    if (value <= largest_literal) return add(value);
    const std::int64_t digit = value % base;
    const Index rest = add_constant(digit == 0 ? value / base : value - digit, base);
    return digit == 0 ? add(rest, '*', add(base)) : add(rest, '+', add(digit));
  }
};

/// The caller sees to it that the result fits and that a divisor is not zero.
constexpr std::int64_t operate(std::int64_t left, char operation, std::int64_t right) {
  switch (operation) {
    case '+': return left + right;
    case '-': return left - right;
    case '*': return left * right;
    default: return left / right;
  }
}

/// Writes one monkey's line. `name_of` turns an Index into something that `out` takes.
template <class NameOf>
void write_line(text::Output& out, const PuzzleGraph& graph, Index index, const NameOf& name_of) {
  const Monkey& monkey = graph.monkeys[index];
  out << name_of(index) << std::string_view{": "};
  if (monkey.is_literal()) {
    out << monkey.number << '\n';
  } else {
    out << name_of(monkey.left) << ' ' << monkey.operation << ' ' << name_of(monkey.right) << '\n';
  }
}

}  // namespace sagui::dojo
