#include "spiral/rows.hpp"

#include <charconv>
#include <cstring>

#include "text/vectors.hpp"

namespace sagui::spiral {
namespace {

constexpr std::size_t longest_number = 20;  // characters of a 64-bit word, signed or not
constexpr std::size_t longest_row = 64;     // two of those, and the words of any layout

constexpr std::uint64_t digit_group = 100'000'000;

/// Text that is written in one store, which overwrites some bytes more.
template <std::size_t size>
struct Piece {
  constexpr Piece(std::string_view first, std::string_view second = "") {
    std::ranges::copy(second, std::ranges::copy(first, bytes.begin()).out);
  }
  SAGUI_INLINE char* put(char* at) const {
    if constexpr (size > 0) std::memcpy(at, bytes.data(), bytes.size());
    return at + size;
  }

  std::array<char, std::bit_ceil(size)> bytes{};
};

/// Sets out the rows, with `put_number(at, index)` writing each number.
template <const Layout& layout>
SAGUI_INLINE char* lay_out(char* at, std::size_t rows, const auto& put_number) {
  constexpr Piece<layout.before.size()> opening{layout.before};
  constexpr Piece<layout.between.size()> between{layout.between};
  constexpr Piece<layout.after.size() + layout.before.size()> to_next_row{layout.after, layout.before};
  at = opening.put(at);
  for (std::size_t index = 0; index < rows * layout.width; index += layout.width) {
    at = put_number(at, index);
    if constexpr (layout.width == 2) at = put_number(between.put(at), index + 1);
    at = to_next_row.put(at);
  }
  return at - layout.before.size();
}

template <const Layout& layout>
char* write_portably(char* start, const std::uint64_t* words, std::size_t rows) {
  using Word = std::conditional_t<layout.is_signed, std::int64_t, std::uint64_t>;
  return lay_out<layout>(start, rows, [words](char* at, std::size_t index) {
    return std::to_chars(at, at + longest_number, static_cast<Word>(words[index])).ptr;
  });
}

}  // namespace
}  // namespace sagui::spiral

#define SAGUI_KERNEL "spiral/rows_kernel.hpp"
#include "sagui/vectors/each_set.hpp"

namespace sagui::spiral {

template <const Layout& layout>
void write_rows(const Words<layout.width>& words, std::size_t rows, text::Output& output,
                InstructionSet set) {
  if (rows == 0) return;
  // One row more leaves room for a store that overshoots.
  const auto write =
      set == InstructionSet::portable ? &write_portably<layout> : SAGUI_FOR(set, write_rows<layout>);
  output.keep_up_to(write(output.room_for((rows + 1) * longest_row), words.data(), rows));
}

template void write_rows<judge_layout>(const Words<2>&, std::size_t, text::Output&, InstructionSet);
template void write_rows<point_layout>(const Words<2>&, std::size_t, text::Output&, InstructionSet);
template void write_rows<number_layout>(const Words<1>&, std::size_t, text::Output&, InstructionSet);

}  // namespace sagui::spiral
