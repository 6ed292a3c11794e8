// Rows of machine words, the form in which queries and answers travel in bulk, and their way out as text.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "sagui/vectors.hpp"
#include "text/output.hpp"

namespace sagui::spiral {

/// Enough to pay for starting each pass over them, and few enough to stay in the cache between passes.
inline constexpr std::size_t max_rows = 448;

/// Room for `max_rows` rows of `width` words, one row after another, and for a vector that overshoots them.
template <std::size_t width>
using Words = std::array<std::uint64_t, width * max_rows + vectors::max_lanes>;

/// The text around the numbers of a row.
struct Layout {
  std::size_t width;
  bool is_signed;
  std::string_view before;
  std::string_view between;
  std::string_view after;
};

inline constexpr Layout judge_layout{2, false, "Line = ", ", column = ", ".\n"};
inline constexpr Layout point_layout{2, true, "", " ", "\n"};
inline constexpr Layout number_layout{1, false, "", "", "\n"};

/// Writes the first `rows` rows. It is defined for the layouts above.
template <const Layout& layout>
void write_rows(const Words<layout.width>& words, std::size_t rows, text::Output& output, InstructionSet set);

}  // namespace sagui::spiral
