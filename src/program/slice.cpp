#include <algorithm>
#include <numeric>

#include "number/work.hpp"
#include "program/program.hpp"

namespace sagui::program {
namespace {

/// From 32-bit keys to slots, by open addressing: std::unordered_map was most of a large goal's time.
class SlotMap {
 public:
  /// no_slot if the key is new. The reference lasts until the next call.
  Slot& operator[](std::uint32_t key) {
    if (2 * count_ >= entries_.size()) grow();
    Entry& entry = place_of(key);
    count_ += entry.is_used ? 0 : 1;
    if (!entry.is_used) entry = {key, no_slot, true};
    return entry.slot;
  }

 private:
  struct Entry {
    std::uint32_t key;
    Slot slot;
    bool is_used;
  };

  Entry& place_of(std::uint32_t key) {
    // Runs of 16 keys stay together, since a step's operands are usually near it.
    std::size_t index = (std::uint64_t{key / 16} * 0x9E3779B97F4A7C15 >> 28) + key % 16;
    while (entries_[index &= entries_.size() - 1].is_used && entries_[index].key != key) ++index;
    return entries_[index];
  }

  void grow() {
    const auto old =
        std::exchange(entries_, machine::Array<Entry>::zeros(std::max<std::size_t>(64, 2 * entries_.size())));
    for (const Entry& entry : old) {
      if (entry.is_used) place_of(entry.key) = entry;
    }
  }

  machine::Array<Entry> entries_;
  std::size_t count_ = 0;
};

}  // namespace

Program slice(const Program& program, std::span<const Slot> outputs, std::span<const Slot> inputs) {
  Program part{.graph = program.graph};
  SlotMap copies;
  for (const Slot input : inputs) {
    if (input == no_slot) {
      part.inputs.push_back(no_slot);
    } else {
      copies[input] = part.add_input(program.nodes[input]);
    }
  }
  for (std::vector<Slot> pending(outputs.rbegin(), outputs.rend()); !pending.empty();) {
    const Slot slot = pending.back();
    if (copies[slot] != no_slot) {
      pending.pop_back();
    } else if (!program.varies(slot)) {
      copies[slot] = part.add_slot(program.nodes[slot], program.values[slot]);
    } else {
      const Step& step = program.steps()[program.values[slot].index()];
      const Slot left = copies[step.left];
      const Slot right = copies[step.right];
      if (left == no_slot || right == no_slot)
        pending.push_back(left == no_slot ? step.left : step.right);
      else
        copies[slot] = part.add_step(program.nodes[slot], step.op, left, right);
    }
  }
  number::work::spend(50 * part.nodes.size());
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
  SlotMap seen;  // the first step with each hash
  bool has_repeats = false;
  for (Step& step : program.step_storage) {
    step.left = first_of[step.left];
    step.right = first_of[step.right];
    if (program.values[step.right].fault() != nullptr) continue;
    const std::size_t hash = number::mixed(
        number::mixed(hash_of(step.left), static_cast<std::size_t>(step.op)), hash_of(step.right));
    Slot& earliest = seen[static_cast<std::uint32_t>(hash ^ hash >> 32)];
    if (earliest == no_slot) earliest = step.result;
    const Step& first = program.steps()[program.values[earliest].index()];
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
