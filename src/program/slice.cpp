#include <algorithm>
#include <unordered_map>

#include "number/work.hpp"
#include "program/program.hpp"

namespace sagui::program {

Program slice(const Program& program, std::span<const Slot> outputs, std::span<const Slot> inputs) {
  Program part{.graph = program.graph};
  std::unordered_map<Slot, Slot> copies;
  for (const Slot input : inputs) {
    if (input == no_slot) {
      part.inputs.push_back(no_slot);
    } else {
      copies[input] = part.add_input(program.nodes[input]);
    }
  }
  for (std::vector<Slot> pending(outputs.rbegin(), outputs.rend()); !pending.empty();) {
    const Slot slot = pending.back();
    if (copies.contains(slot)) {
      pending.pop_back();
    } else if (!program.varies(slot)) {
      copies[slot] = part.add_slot(program.nodes[slot], program.values[slot]);
    } else if (const Step& step = program.steps()[program.values[slot].index()];
               copies.contains(step.left) && copies.contains(step.right)) {
      const Slot copy = part.add_step(program.nodes[slot], step.op, copies[step.left], copies[step.right]);
      copies[slot] = copy;
    } else {
      pending.push_back(copies.contains(step.left) ? step.right : step.left);
    }
  }
  number::work::spend(100 * copies.size());
  for (const Slot output : outputs) part.outputs.push_back(copies[output]);
  return part;
}

}  // namespace sagui::program
