// Random Monkey Math puzzles. docs/dojo.md lists the invariants that they keep.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "dojo/random.hpp"
#include "sagui/stream.hpp"

namespace sagui::dojo {

/// What the statement allows but real inputs lack.
struct HardFeatures {
  bool humn_on_the_right = false;
  bool humn_in_a_divisor = false;
  bool shared_monkeys = false;
  bool negative_values = false;
  bool long_chain = false;
  bool any_slope = false;  // humn's side may rise with humn, or hardly move

  /// Each with even odds, and never none.
  static HardFeatures any(Random& random);
};

/// One operation on the way from humn up to root.
struct Step {
  char operation;
  bool humn_on_the_left;
};

constexpr int max_bits = 49;  // root adds two such values, and must stay under value_limit

struct Shape {
  std::uint64_t lines;
  int bits;  // about how long the largest values are, from 4 to max_bits
  HardFeatures hard;
  std::optional<Step> first_step;
  bool real_ranges = false;  // part 2 and the slope lie where real inputs have them; needs max_bits
};

/// Values as large as suit a puzzle of that many lines.
int bits_for(std::uint64_t lines);

/// Writes a puzzle, its lines shuffled, in linear time.
void write_puzzle(const Shape& shape, Random& random, const Writer& writer);
std::string puzzle_text(const Shape& shape, Random& random);

}  // namespace sagui::dojo
