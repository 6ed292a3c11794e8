// The fast way to read lines. It knows no grammar: it remembers what the general reader made of earlier ones.
//
// Lines that differ only in their digits, or in a comment's ASCII, have the same shape, and so have their
// numbers in the same places:
//
//   "46341";"2147483648"    has the shape    "00000";"0000000000"
//
// A file has some dozens of shapes, whichever separators, quotes, signs and line ends it uses. So a line
// costs a hash of where its digits are, one comparison with the shape found, and one load for each number.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "spiral/queries/batch.hpp"
#include "spiral/queries/question.hpp"

#if SAGUI_X86_KERNELS

namespace sagui::spiral {

/// All of this needs AVX2.
class Shapes {
 public:
  explicit Shapes(const Form& form);

  /// Fills `batch.starts` with the next lines of a block of `size` bytes, from `batch.starts[0]` on, and
  /// guesses their shapes.
  SAGUI_TARGET_AVX2 void start(Batch& batch, std::size_t size);

  /// Appends a row for each query from line `first` on, and returns the first line that it could not read.
  std::size_t read(Batch& batch, std::size_t first);

  /// Remembers, if there is room, a line that is blank or holds a query in machine words.
  SAGUI_TARGET_AVX2 void learn(std::string_view line, const Fields& fields);

 private:
  static constexpr std::size_t longest_line = 64;
  static constexpr std::size_t most_shapes = 2048;
  static constexpr std::size_t longest_chain = 4;
  static constexpr unsigned hash_bits = 12;

  using Sixteen = std::array<std::uint8_t, 16>;

  struct alignas(64) Shape {
    // A line fits if no byte, after XOR with `pattern`, exceeds `slack`: 9 for a digit, 126 in a comment, 255
    // past the end.
    struct Half {
      std::array<std::uint8_t, 32> pattern;
      std::array<std::uint8_t, 32> slack;
    };
    Half front;
    std::array<Sixteen, most_fields>
        zeros;  // to subtract from a number's last 16 bytes: 255 before its start
    std::array<std::uint8_t, most_fields> ends;
    bool is_query;
    bool is_common;      // a query of at most 32 bytes, with at most 16 digits a number
    std::uint16_t next;  // with the same hash; 0 for none
    std::array<std::uint64_t, most_fields> signs;       // all ones for a negative number
    std::array<std::uint32_t, most_fields> top_digits;  // a mask for the 4 bytes before the last 16
    Half back;
  };

  SAGUI_TARGET_AVX2 static std::size_t hash(std::string_view line, std::size_t shaped);
  SAGUI_TARGET_AVX2 static std::size_t hash_before_comment(std::string_view line);
  [[nodiscard]] SAGUI_TARGET_AVX2 const Shape* find(std::string_view line) const;
  template <std::size_t width>
  SAGUI_TARGET_AVX2 void copy_digits(const Shape& shape, const char* line, Batch& batch, std::size_t row);
  template <std::size_t width, bool is_signed>
  SAGUI_TARGET_AVX2 std::size_t read_as(Batch& batch, std::size_t first);

  Form form_;
  std::vector<Shape> shapes_;  // from index 1, since 0 stands for none
  std::array<std::uint16_t, std::size_t{1} << hash_bits> by_hash_{};
  std::array<std::uint16_t, most_rows> guesses_{};  // for the lines of the batch
  alignas(32) std::array<Sixteen, most_fields * most_rows + 4> digits_{};
};

}  // namespace sagui::spiral

#endif
