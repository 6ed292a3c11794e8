// The one loop that evaluates steps, for every kind of value.
#pragma once

#include "formula/plan.hpp"

namespace sagui::formula {

enum class Outcome {
  light,      ///< Done, and the result holds no memory of its own.
  heavy,      ///< Done, and the result is worth freeing after its last use.
  postponed,  ///< Not done: its operands stay.
};

/// Calls `kind.compute(step)` for each step, and places any error at that step's operator.
///
/// A long chain of growing values must not keep them all, so from the first heavy one on, the steps that
/// still read each slot are counted, and `kind.release(slot, varies)` follows the last of them.
template <class Kind>
void walk(const Plan& plan, std::span<const Step> steps, Kind& kind) {
  constexpr std::size_t too_few_to_count = 32;
  const auto for_each_operand = [](const Step& step, const auto& action) {
    if (operand_count(step.op) > 0) action(step.left, step.left_varies);
    if (operand_count(step.op) > 1) action(step.right, step.right_varies);
  };
  machine::Array<std::uint32_t> readers;
  std::size_t index = 0;
  try {
    for (; index < steps.size(); ++index) {
      if (kind.try_in_words(steps[index])) [[likely]] {
        continue;
      }
      const Step step = steps[index];
      const Outcome outcome = kind.compute(step);
      if (!readers.empty() && outcome != Outcome::postponed) {
        for_each_operand(step, [&](Slot slot, bool varies) {
          if (--readers[slot] == 0) kind.release(slot, varies);
        });
      } else if (outcome == Outcome::heavy && steps.size() - index > too_few_to_count) {
        readers = machine::Array<std::uint32_t>::zeros(plan.nodes.size());
        for (const Slot target : plan.targets) ++readers[target];
        for (const Step& later : steps.subspan(index + 1)) {
          for_each_operand(later, [&](Slot slot, bool) { ++readers[slot]; });
        }
      }
    }
  } catch (Error& error) {
    if (error.line() == 0) error.place_at(plan.locate(steps[index]));
    throw;
  }
}

}  // namespace sagui::formula
