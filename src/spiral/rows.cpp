#include "spiral/rows.hpp"

#include <charconv>
#include <cstring>

#include "sagui/spiral/formula.hpp"
#include "spiral/digits_avx2.hpp"

namespace sagui::spiral {
namespace {

constexpr std::size_t longest_number = 20;  // characters of a 64-bit word, signed or not
constexpr std::size_t longest_row = 64;     // two of those, and the words of any layout

SAGUI_INLINE char* put(char* at, std::string_view piece) {
  std::memcpy(at, piece.data(), piece.size());
  return at + piece.size();
}

/// Sets out the rows, with `put_number(at, index)` writing each number.
template <const Layout& layout>
SAGUI_INLINE char* lay_out(char* at, std::size_t rows, const auto& put_number) {
  for (std::size_t index = 0; index < rows * layout.width; index += layout.width) {
    at = put_number(put(at, layout.before), index);
    if constexpr (layout.width == 2) at = put_number(put(at, layout.between), index + 1);
    at = put(at, layout.after);
  }
  return at;
}

template <const Layout& layout>
char* write_portably(char* start, const std::uint64_t* words, std::size_t rows) {
  using Word = std::conditional_t<layout.is_signed, std::int64_t, std::uint64_t>;
  return lay_out<layout>(start, rows, [words](char* at, std::size_t index) {
    return std::to_chars(at, at + longest_number, static_cast<Word>(words[index])).ptr;
  });
}

#if SAGUI_X86_KERNELS
template <const Layout& layout, std::size_t groups>
SAGUI_TARGET_AVX2 char* write_in_groups(char* start, const std::uint64_t* words, std::size_t rows) {
  const Digits<groups, layout.is_signed> digits{words, rows * layout.width};
  return lay_out<layout>(start, rows, [&](char* at, std::size_t index) {
    if constexpr (layout.is_signed) {
      *at = '-';
      at += words[index] >> 63;
    }
    return digits.put(at, index);
  });
}
#endif

template <const Layout& layout>
char* write(char* at, const std::uint64_t* words, std::size_t rows, [[maybe_unused]] InstructionSet set) {
#if SAGUI_X86_KERNELS
  if (set >= InstructionSet::avx2) {
    switch (digit_groups<layout.is_signed>(words, rows * layout.width)) {
      case 1: return write_in_groups<layout, 1>(at, words, rows);
      case 2: return write_in_groups<layout, 2>(at, words, rows);
      default: return write_in_groups<layout, 3>(at, words, rows);
    }
  }
#endif
  return write_portably<layout>(at, words, rows);
}

}  // namespace

template <const Layout& layout>
void write_rows(const Words<layout.width>& words, std::size_t rows, text::Output& output,
                InstructionSet set) {
  if (rows == 0) return;
  // One row more leaves room for a store that overshoots.
  output.keep_up_to(write<layout>(output.room_for((rows + 1) * longest_row), words.data(), rows, set));
}

template void write_rows<judge_layout>(const Words<2>&, std::size_t, text::Output&, InstructionSet);
template void write_rows<point_layout>(const Words<2>&, std::size_t, text::Output&, InstructionSet);
template void write_rows<number_layout>(const Words<1>&, std::size_t, text::Output&, InstructionSet);

}  // namespace sagui::spiral
