// Lines that differ only in their digits, in a comment's ASCII or in other columns' words, have the same
// shape, and so have their numbers in the same places:
//
//   "46341";"2147483648"    has the shape    "00000";"0000000000"
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "spiral/queries/fields.hpp"

namespace sagui::spiral {

/// Where a header has other columns, a line is folded before it is compared with a shape: letters become the
/// byte after '9', so that one range holds them and the digits, and that byte itself moves away.
inline constexpr char folded_letter = ':';
inline constexpr char folded_colon = 'A';
inline constexpr char first_letter = '@';  // up to 127: with the letters, but no separator, quote or "#"

/// Laid out for a vector kernel, with what a common line needs first.
struct alignas(64) Shape {
  static constexpr std::size_t longest_line = 64;

  /// 32 bytes of a line fit if none, after XOR with `pattern`, exceeds `slack`. Both have their top bit
  /// flipped, since x86 compares signed bytes.
  struct Half {
    std::array<std::uint8_t, 32> pattern;
    std::array<std::uint8_t, 32> slack;
  };
  template <class T>
  using PerNumber = std::array<T, max_fields>;

  Half front;
  /// 0 for a common line: a query of at most 32 bytes, with at most 16 digits a number. Otherwise more than
  /// the misfits of 32 bytes can be, so that one comparison with those tests both.
  std::uint64_t unless_common = UINT64_MAX;
  PerNumber<std::uint8_t> ends;
  bool is_query;
  std::uint16_t next;  // the shape that has the same hash; 0 for none
  /// Where each number's last 16 digits are in the line, with room for a vector of two numbers. A digit that
  /// it lacks has the place of the line's last byte, less 128. A shuffle then gives zero or that CR or LF,
  /// and either counts as '0'.
  std::array<std::uint8_t, 16 * (max_fields + 1)> places;
  PerNumber<std::uint64_t> signs;       // all ones for a negative number
  PerNumber<std::uint32_t> top_digits;  // a mask for the 4 bytes before the last 16
  Half back;
};

/// The shape of a line, with its line end, that is blank or holds a query. Nothing if the line, a number or
/// the comment is beyond the kernel.
std::optional<Shape> shape_of(std::string_view line, const Fields& fields, bool is_signed,
                              bool has_other_columns);

}  // namespace sagui::spiral
