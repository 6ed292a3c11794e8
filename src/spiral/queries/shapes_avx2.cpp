#include "spiral/queries/shapes.hpp"

#if SAGUI_X86_KERNELS

#include <immintrin.h>

#include <algorithm>
#include <cstring>

namespace sagui::spiral {
namespace {

SAGUI_TARGET_AVX2 SAGUI_INLINE __m256i load32(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

SAGUI_TARGET_AVX2 SAGUI_INLINE __m128i load16(const void* from) {
  return _mm_loadu_si128(static_cast<const __m128i*>(from));
}

/// A bit for each of 32 bytes that is the last of a line: LF, or CR with no LF after it.
SAGUI_TARGET_AVX2 SAGUI_INLINE std::uint64_t line_ends(const char* text) {
  const __m256i feed = _mm256_set1_epi8('\n');
  const __m256i lone_return = _mm256_andnot_si256(_mm256_cmpeq_epi8(load32(text + 1), feed),
                                                  _mm256_cmpeq_epi8(load32(text), _mm256_set1_epi8('\r')));
  const __m256i ends = _mm256_or_si256(_mm256_cmpeq_epi8(load32(text), feed), lone_return);
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(ends));
}

SAGUI_TARGET_AVX2 SAGUI_INLINE __m256i folded(__m256i bytes) {
  const __m256i letters = _mm256_cmpgt_epi8(bytes, _mm256_set1_epi8(first_letter - 1));
  const __m256i colons = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(':'));
  return _mm256_blendv_epi8(_mm256_blendv_epi8(bytes, _mm256_set1_epi8(folded_letter), letters),
                            _mm256_set1_epi8(folded_colon), colons);
}

template <bool folds>
SAGUI_TARGET_AVX2 SAGUI_INLINE bool fits(const char* text, const Shape::Half& half) {
  const __m256i difference =
      _mm256_xor_si256(folds ? folded(load32(text)) : load32(text), load32(&half.pattern));
  const __m256i excess = _mm256_subs_epu8(difference, load32(&half.slack));
  return _mm256_testz_si256(excess, excess) != 0;
}

template <bool folds>
SAGUI_TARGET_AVX2 SAGUI_INLINE bool fits_whole(std::string_view line, const Shape& shape) {
  return fits<folds>(line.data(), shape.front) &&
         (line.size() <= 32 || fits<folds>(line.data() + 32, shape.back));
}

/// Four numbers of 16 digits, a digit a byte. Neighbours are joined four times: 1, 2, 4, 8, 16 digits.
SAGUI_TARGET_AVX2 SAGUI_INLINE __m256i four_values(const std::uint8_t* digits) {
  const __m256i tens = _mm256_set1_epi16(1 << 8 | 10);
  const __m256i hundreds = _mm256_set1_epi32(1 << 16 | 100);
  const __m256i first = _mm256_madd_epi16(_mm256_maddubs_epi16(load32(digits), tens), hundreds);
  const __m256i second = _mm256_madd_epi16(_mm256_maddubs_epi16(load32(digits + 32), tens), hundreds);
  const __m256i eights =
      _mm256_madd_epi16(_mm256_packus_epi32(first, second), _mm256_set1_epi32(1 << 16 | 10'000));
  const __m256i values = _mm256_add_epi64(_mm256_mul_epu32(eights, _mm256_set1_epi64x(100'000'000)),
                                          _mm256_srli_epi64(eights, 32));
  return _mm256_permute4x64_epi64(values, 0b11'01'10'00);
}

/// The value of the four bytes at `text` that a mask of low nibbles picks.
SAGUI_INLINE std::uint64_t value_of_four(const char* text, std::uint32_t mask) {
  std::uint32_t digits = 0;
  std::memcpy(&digits, text, sizeof digits);
  // A product by (10 << 8 | 1) adds ten times each byte to the next; the second product joins the two pairs.
  const std::uint32_t pairs = (((digits & mask) * (10 << 8 | 1)) >> 8) & 0x00FF'00FF;
  return (pairs * (100 << 16 | 1)) >> 16;
}

/// Sets each word to the value of the digits before its last 16. False if a number may not fit.
template <std::size_t width>
SAGUI_INLINE bool read_top_digits(const Shape& shape, const char* line, std::uint64_t* words) {
  constexpr std::uint64_t sixteen_digits = 10'000'000'000'000'000;
#pragma GCC unroll 3
  for (std::size_t field = 0; field < width; ++field) {
    const std::uint64_t top = value_of_four(line + shape.ends[field] - 20, shape.top_digits[field]);
    if (top >= UINT64_MAX / sixteen_digits) return false;
    words[field] = top * sixteen_digits;
  }
  return true;
}

SAGUI_TARGET_AVX2 void find_lines(Batch& batch, std::size_t size) {
  const char* const block = batch.block;
  std::uint32_t* const first = &batch.starts[1];
  std::uint32_t* next = first;
  for (std::uint32_t at = batch.starts[0]; at < size && next + 64 <= first + max_rows; at += 64) {
    std::uint64_t ends = line_ends(block + at) | line_ends(block + at + 32) << 32;
    std::uint32_t* slot = next;
    next += _mm_popcnt_u64(ends);
    do {  // five at a time, whether or not there are as many, so that the branch is easy to predict
#pragma GCC unroll 5
      for (int i = 0; i < 5; ++i, ends = _blsr_u64(ends)) {
        *slot++ = at + 1 + static_cast<std::uint32_t>(_tzcnt_u64(ends));
      }
    } while (ends != 0);
  }
  batch.lines = static_cast<std::size_t>(next - first);
}

}  // namespace

Shapes::Shapes(const Form& form, bool has_other_columns)
    : form_{form}, folds_{has_other_columns}, shapes_(1) {}

/// Of the line's size, and of where the spaces and signs are in its first `shaped` bytes. Semicolons sort
/// after the digits and take a second comparison, which pays only with the many shapes that other columns
/// make.
template <bool folds>
SAGUI_TARGET_AVX2 SAGUI_INLINE std::size_t Shapes::hash(std::string_view line, std::size_t shaped) {
  const __m256i bytes = load32(line.data());
  __m256i digits = _mm256_cmpgt_epi8(bytes, _mm256_set1_epi8('0' - 1));
  if (folds) digits = _mm256_andnot_si256(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(';')), digits);
  const std::uint32_t places = _bzhi_u32(~static_cast<std::uint32_t>(_mm256_movemask_epi8(digits)),
                                         static_cast<std::uint32_t>(shaped));
  // Fibonacci hashing: the factor is 2^64 over the golden ratio, and the top bits are the best mixed.
  return (places | line.size() << 32) * 0x9E37'79B9'7F4A'7C15 >> (64 - hash_bits);
}

template <bool folds>
SAGUI_TARGET_AVX2 SAGUI_INLINE std::size_t Shapes::hash_before_comment(std::string_view line) {
  const int marks = _mm256_movemask_epi8(_mm256_cmpeq_epi8(load32(line.data()), _mm256_set1_epi8('#')));
  return hash<folds>(line, std::min<std::size_t>(line.size(), _tzcnt_u32(static_cast<std::uint32_t>(marks))));
}

template <bool folds>
SAGUI_TARGET_AVX2 SAGUI_INLINE const Shape* Shapes::find(std::string_view line) const {
  for (std::size_t index = by_hash_[hash_before_comment<folds>(line)]; index != 0;
       index = shapes_[index].next) {
    if (fits_whole<folds>(line, shapes_[index])) return &shapes_[index];
  }
  return nullptr;
}

/// A pass of its own, so that reading a line does not have to wait for its hash.
template <bool folds>
SAGUI_TARGET_AVX2 SAGUI_INLINE void Shapes::guess(const Batch& batch) {
  const std::size_t lines = batch.lines;
  for (std::size_t index = 0; index < lines; ++index) {
    const std::string_view line = batch.line(index);
    guesses_[index] = by_hash_[hash<folds>(line, line.size())];
  }
}

SAGUI_TARGET_AVX2 void Shapes::start(Batch& batch, std::size_t size) {
  find_lines(batch, size);
  return folds_ ? guess<true>(batch) : guess<false>(batch);
}

/// Leaves in each word what the last 16 digits leave out: for now, the sign.
template <std::size_t width>
SAGUI_TARGET_AVX2 SAGUI_INLINE void Shapes::copy_digits(const Shape& shape, const char* line, Batch& batch,
                                                        std::size_t row) {
  std::memcpy(&batch.words[row * width], &shape.signs, width * sizeof(std::uint64_t));
#pragma GCC unroll 3
  for (std::size_t field = 0; field < width; ++field) {
    const __m128i digits = _mm_subs_epu8(load16(line + shape.ends[field] - 16), load16(&shape.zeros[field]));
    std::memcpy(&digits_[row * width + field], &digits, sizeof digits);
  }
}

template <std::size_t width, bool is_signed, bool folds>
SAGUI_TARGET_AVX2 std::size_t Shapes::read_as(Batch& batch, std::size_t first) {
  const Shape* const shapes = shapes_.data();
  const char* const block = batch.block;
  const std::size_t lines = batch.lines;
  std::size_t row = batch.rows;
  std::size_t index = first;
  for (; index < lines; ++index) {
    const char* const line = block + batch.starts[index];
    const Shape* shape = &shapes[guesses_[index]];
    if (shape->is_common && fits<folds>(line, shape->front)) [[likely]] {
      copy_digits<width>(*shape, line, batch, row);
    } else {
      if (guesses_[index] == 0 || !fits_whole<folds>(batch.line(index), *shape))
        shape = find<folds>(batch.line(index));
      if (shape == nullptr) break;
      if (!shape->is_query) continue;
      copy_digits<width>(*shape, line, batch, row);
      if (!is_signed && !read_top_digits<width>(*shape, line, &batch.words[row * width])) break;
    }
    batch.line_of_row[row++] = static_cast<std::uint32_t>(index);
  }
  for (std::size_t word = batch.rows * width; word < row * width; word += 4) {
    const __m256i low = four_values(digits_[word].data());
    const __m256i rest = load32(&batch.words[word]);
    const __m256i value =
        is_signed ? _mm256_sub_epi64(_mm256_xor_si256(low, rest), rest) : _mm256_add_epi64(low, rest);
    std::memcpy(&batch.words[word], &value, sizeof value);
  }
  batch.rows = row;
  return index;
}

template <bool folds>
std::size_t Shapes::read_form(Batch& batch, std::size_t first) {
  if (form_.width == 1) return read_as<1, false, folds>(batch, first);
  if (form_.width == 3) return read_as<3, false, folds>(batch, first);
  return form_.is_signed ? read_as<2, true, folds>(batch, first) : read_as<2, false, folds>(batch, first);
}

std::size_t Shapes::read(Batch& batch, std::size_t first) {
  return folds_ ? read_form<true>(batch, first) : read_form<false>(batch, first);
}

SAGUI_TARGET_AVX2 void Shapes::learn(std::string_view line, const Fields& fields) {
  if (line.size() > Shape::longest_line || shapes_.size() == max_shapes) return;
  std::uint16_t* link =
      &by_hash_[folds_ ? hash_before_comment<true>(line) : hash_before_comment<false>(line)];
  for (std::size_t chain = 1; *link != 0; link = &shapes_[*link].next) {
    if (++chain > longest_chain) return;
  }
  if ((folds_ ? find<true>(line) : find<false>(line)) != nullptr) return;
  const std::optional<Shape> shape = shape_of(line, fields, form_.is_signed, folds_);
  if (!shape) return;
  *link = static_cast<std::uint16_t>(shapes_.size());
  shapes_.push_back(*shape);
}

}  // namespace sagui::spiral

#endif
