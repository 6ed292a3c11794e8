// The fast way to read lines. It knows no grammar: it remembers the shapes of those that the general reader
// has accepted.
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
#include "spiral/queries/shape.hpp"

namespace sagui::spiral {

/// All of this needs AVX2, and is defined only if SAGUI_X86_KERNELS.
class Shapes {
 public:
  Shapes(const Form& form, bool has_other_columns);

  /// Fills `batch.starts` with the next lines of a block of `size` bytes, from `batch.starts[0]` on, and
  /// guesses their shapes.
  SAGUI_TARGET_AVX2 void start(Batch& batch, std::size_t size);

  /// Appends a row for each query from line `first` on, and returns the first line that it could not read.
  std::size_t read(Batch& batch, std::size_t first);

  /// Remembers, if there is room, a line that is blank or holds a query in machine words.
  SAGUI_TARGET_AVX2 void learn(std::string_view line, const Fields& fields);

 private:
  static constexpr std::size_t max_shapes = 2048;  // half of the hash table, so that chains stay short
  static constexpr std::size_t longest_chain = 4;  // bounds the cost of a line, whatever the input
  static constexpr unsigned hash_bits = 12;

  template <bool folds>
  SAGUI_TARGET_AVX2 static std::size_t hash(std::string_view line, std::size_t shaped);
  template <bool folds>
  SAGUI_TARGET_AVX2 static std::size_t hash_before_comment(std::string_view line);
  template <bool folds>
  SAGUI_TARGET_AVX2 void guess(const Batch& batch);
  template <bool folds>
  [[nodiscard]] SAGUI_TARGET_AVX2 const Shape* find(std::string_view line) const;
  template <std::size_t width>
  SAGUI_TARGET_AVX2 void copy_digits(const Shape& shape, const char* line, Batch& batch, std::size_t row);
  template <std::size_t width, bool is_signed, bool folds>
  SAGUI_TARGET_AVX2 std::size_t read_as(Batch& batch, std::size_t first);
  template <bool folds>
  std::size_t read_form(Batch& batch, std::size_t first);

  Form form_;
  bool folds_;                 // each line before it is compared, as shape.hpp explains
  std::vector<Shape> shapes_;  // from index 1, since 0 stands for none
  std::array<std::uint16_t, std::size_t{1} << hash_bits> by_hash_{};
  std::array<std::uint16_t, max_rows> guesses_{};  // for the lines of the batch
  alignas(32) std::array<Shape::Sixteen, max_fields * max_rows + 4> digits_{};
};

}  // namespace sagui::spiral
