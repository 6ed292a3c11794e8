#include <algorithm>
#include <numeric>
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

Program without_repeats(Program program) {
  const auto varying =
      std::ranges::count_if(program.outputs, [&](Slot slot) { return program.varies(slot); });
  if (varying < 2 &&
      std::ranges::none_of(program.steps(), [&](const Step& step) { return program.forks(step); }))
    return program;

  const auto hash_of = [&](Slot slot) {
    return program.varies(slot) ? slot : number::hash_of(program.values[slot].real()) * 31;
  };
  const auto are_same = [&](Slot one, Slot other) {
    return one == other || (!program.varies(one) && !program.varies(other) &&
                            number::are_alike(program.values[one].real(), program.values[other].real()));
  };
  std::vector<Slot> first_of(program.nodes.size());
  std::iota(first_of.begin(), first_of.end(), 0);
  std::unordered_map<std::size_t, const Step*> seen;
  bool has_repeats = false;
  for (Step& step : program.step_storage) {
    step.left = first_of[step.left];
    step.right = first_of[step.right];
    if (program.values[step.right].fault() != nullptr) continue;
    const std::size_t hash = number::mixed(
        number::mixed(hash_of(step.left), static_cast<std::size_t>(step.op)), hash_of(step.right));
    const Step& first = *seen.try_emplace(hash, &step).first->second;
    if (&first == &step || first.op != step.op || !are_same(first.left, step.left) ||
        !are_same(first.right, step.right))
      continue;
    first_of[step.result] = first.result;
    has_repeats = true;
  }
  for (Slot& output : program.outputs) output = first_of[output];
  return has_repeats ? slice(program, program.outputs, program.inputs) : std::move(program);
}

}  // namespace sagui::program
