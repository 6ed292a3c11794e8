// The dojo: inputs for both katas.
#pragma once

#include <cstdint>
#include <optional>

#include "sagui/stream.hpp"

namespace sagui::dojo {

enum class Kata { spiral, monkey };

/// Which inputs to make. Within a release, the same recipe gives the same bytes on every platform.
struct Recipe {
  Kata kata = Kata::spiral;
  std::uint64_t seed = 1;
  bool hard = false;               ///< Adds what the statement allows but real inputs lack.
  std::uint32_t max_sz = 999'999;  ///< The spiral's largest grid, from 1.
};

constexpr std::uint64_t most_lines = 50'000'000;

/// Writes a valid input of about `lines` lines: by default 100 queries, or 2,300 monkeys. Time is linear; a
/// spiral takes constant memory, and a monkey 28 bytes. Throws a LimitError unless 1 <= lines <= most_lines.
void generate(const Recipe& recipe, std::optional<std::uint64_t> lines, const Writer& writer);

}  // namespace sagui::dojo
