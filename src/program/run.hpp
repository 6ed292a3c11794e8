// The one loop that evaluates a program, for every kind of value.
#pragma once

#include "program/program.hpp"

namespace sagui::program {

/// One evaluation's values, by slot. It starts with the program's constants, and with its inputs.
template <class V>
using Frame = machine::Array<V>;

template <class V>
void release(V& value) {
  value = {};
}
/// A small one stays, for the steps that folding leaves for later.
inline void release(Value& value) {
  if (value.holds_memory()) value = {};
}

/// `kind.compute(step)` fills the step's slot of the frame, and returns whether the value holds much memory.
/// `kind.try_quickly(step)` is asked first, and may do the same for the steps that are cheap.
/// An error that has no place gets that of the step's operator.
///
/// A long chain of growing values must not keep them all. So from the first heavy one on, the steps that
/// still read each slot are counted, and the slot is cleared after the last of them.
template <class V, class Kind>
void run(const Program& program, Frame<V>& frame, Kind& kind) {
  constexpr std::size_t too_few_to_count = 32;
  const auto for_each_operand = [](const Step& step, const auto& action) {
    if (operand_count(step.op) > 0) action(step.left);
    if (operand_count(step.op) > 1) action(step.right);
  };
  const std::span<const Step> steps = program.steps();
  machine::Array<std::uint32_t> readers;
  std::size_t index = 0;
  try {
    for (; index < steps.size(); ++index) {
      if (kind.try_quickly(steps[index])) [[likely]] {
        continue;
      }
      const bool heavy = kind.compute(steps[index]);
      if (!readers.empty()) {
        for_each_operand(steps[index], [&](Slot slot) {
          if (--readers[slot] == 0) release(frame[slot]);
        });
      } else if (heavy && steps.size() - index > too_few_to_count) {
        readers = machine::Array<std::uint32_t>::zeros(frame.size());
        for (const Slot output : program.outputs) ++readers[output];
        for (const Step& later : steps.subspan(index + 1))
          for_each_operand(later, [&](Slot slot) { ++readers[slot]; });
      }
    }
  } catch (Error& error) {
    if (error.line() == 0) error.place_at(program.locate(steps[index]));
    throw;
  }
}

}  // namespace sagui::program
