// Solutions to both katas as a learner would write them, each with at most one planted fault.
// They share no code with Sagui, so the correct ones also serve as oracles.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "sagui/dojo.hpp"

namespace sagui::dojo::planted {

enum class SpiralFault {
  none,
  signed_32_bits,
  unsigned_32_bits,
  swapped,
  clockwise,
  corner_of_large_rings,
  walks,
  keeps_state
};

Solution spiral_solution(SpiralFault fault);

enum class MonkeyFault {
  none,
  in_32_bits,
  wrong_inverse,
  only_under_truncation,
  inverts_both_branches,
  assumes_left
};

Solution monkey_solution(MonkeyFault fault);

/// A puzzle with its definitions written out, and the textbook's functions on it.
struct Monkeys {
  struct Job {
    std::int64_t number = 0;
    std::string left;
    char operation = 0;
    std::string right;
  };
  std::map<std::string, Job> jobs;

  explicit Monkeys(std::string_view input);

  [[nodiscard]] std::int64_t value(const std::string& name) const;
  [[nodiscard]] bool needs_humn(const std::string& name) const;
  [[nodiscard]] std::int64_t part2() const;
};

/// The first invariant of real inputs that the puzzle breaks; empty if it keeps them all.
std::string broken_invariant(std::string_view input);

}  // namespace sagui::dojo::planted
