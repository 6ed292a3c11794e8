#include "dojo/monkey/invariants.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sagui::dojo {
namespace {

/// Whether the operation has a result, and one well inside 64 bits.
bool is_defined(std::int64_t left, char operation, std::int64_t right) {
  const double a = std::abs(static_cast<double>(left));
  const double b = std::abs(static_cast<double>(right));
  return (operation == '*' ? a * b : a + b) < 0x1p62 && (operation != '/' || right != 0);
}

}  // namespace

std::string describe(Violations violations) {
  constexpr std::array<std::string_view, invariant_count> phrases{
      "a division with a remainder",
      "a value of 2^50 or more",
      "a negative or zero value",
      "a literal outside 1 to 9,999",
      "a shared monkey",
      "a depth above 100",
      "a root other than a + b with humn below a",
      "humn in a divisor",
      "a side that rises with humn, or falls by less than 1 a unit"};
  std::string list;
  for (std::size_t invariant = 0; invariant < invariant_count; ++invariant) {
    if (violations[invariant]) (list += list.empty() ? "" : "; ") += phrases[invariant];
  }
  return list;
}

Values values_at(const PuzzleGraph& graph, std::int64_t humn) {
  Values values;
  values.of.reserve(graph.size());
  for (const Monkey& monkey : graph.monkeys) {
    std::int64_t value = values.of.size() == graph.humn ? humn : monkey.number;
    if (!monkey.is_literal()) {
      const std::int64_t left = values.of[monkey.left];
      const std::int64_t right = values.of[monkey.right];
      const bool defined = is_defined(left, monkey.operation, right);
      value = defined ? operate(left, monkey.operation, right) : value_limit;
      if (monkey.operation == '/' && defined && left % right != 0) values.violations.set(exact_divisions);
    }
    if (value <= 0) values.violations.set(positive_values);
    if (value >= value_limit || value <= -value_limit) values.violations.set(small_values);
    values.of.push_back(value);
  }
  return values;
}

std::vector<bool> above_humn(const PuzzleGraph& graph) {
  std::vector<bool> above(graph.size());
  for (Index index = 0; index < graph.size(); ++index) {
    const Monkey& monkey = graph.monkeys[index];
    above[index] =
        index == graph.humn || (!monkey.is_literal() && (above[monkey.left] || above[monkey.right]));
  }
  return above;
}

double slope_of(const PuzzleGraph& graph, const Values& values) {
  if (graph.humn == no_index || graph.humn == graph.root()) return -1;
  std::vector<double> slope(graph.size());
  slope[graph.humn] = 1;
  for (Index index = graph.humn + 1; index < graph.root(); ++index) {
    const Monkey& monkey = graph.monkeys[index];
    if (monkey.is_literal()) continue;
    const auto a = static_cast<double>(values.of[monkey.left]);
    const auto b = static_cast<double>(values.of[monkey.right]);
    const double da = slope[monkey.left];
    const double db = slope[monkey.right];
    switch (monkey.operation) {
      case '+': slope[index] = da + db; break;
      case '-': slope[index] = da - db; break;
      case '*': slope[index] = da * b + a * db; break;
      default: slope[index] = b == 0 ? 0 : (da - a * db / b) / b;
    }
  }
  const Monkey& root = graph.monkeys.back();
  return slope[root.left] + slope[root.right];
}

Violations violations_of_shape(const PuzzleGraph& graph) {
  Violations violations;
  const std::vector<bool> above = above_humn(graph);
  std::vector<Index> depth(graph.size(), 1);
  Index operands = 0;
  for (Index index = 0; index < graph.size(); ++index) {
    const Monkey& monkey = graph.monkeys[index];
    if (monkey.is_literal()) {
      if (monkey.number < 1 || monkey.number > largest_literal) violations.set(small_literals);
      continue;
    }
    operands += 2;
    depth[index] = 1 + std::max(depth[monkey.left], depth[monkey.right]);
    if (monkey.operation == '/' && above[monkey.right]) violations.set(humn_in_no_divisor);
  }
  const Monkey& root = graph.monkeys.back();
  violations[a_tree] = operands + 1 != graph.size();
  violations[shallow] = depth.back() > real_depth;
  violations[humn_below_the_left_of_a_sum] =
      root.operation != '+' || !above[root.left] || above[root.right] || root.left == graph.humn;
  return violations;
}

}  // namespace sagui::dojo
