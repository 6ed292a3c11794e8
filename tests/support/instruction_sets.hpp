#pragma once

#include <vector>

#include "sagui/cpu.hpp"

namespace sagui::test {

/// All that this machine can run, from `portable` up.
inline std::vector<InstructionSet> instruction_sets() {
  std::vector<InstructionSet> sets;
  for (int set = 0; set <= static_cast<int>(supported_instruction_set()); ++set)
    sets.push_back(static_cast<InstructionSet>(set));
  return sets;
}

}  // namespace sagui::test
