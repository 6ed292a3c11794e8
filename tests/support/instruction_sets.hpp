#pragma once

#include <stdexcept>
#include <vector>

#include "sagui/cpu.hpp"

namespace sagui::test {

/// All that this machine can run, from `portable` up.
inline std::vector<InstructionSet> instruction_sets() {
  std::vector<InstructionSet> sets;
  for (int set = 0; set <= static_cast<int>(supported_instruction_set()); ++set)
    sets.push_back(static_cast<InstructionSet>(set));
#if defined(__aarch64__) && !defined(SAGUI_PORTABLE)
  if (sets.size() < 2) throw std::logic_error{"every ARM64 processor has NEON"};
#endif
  return sets;
}

}  // namespace sagui::test
