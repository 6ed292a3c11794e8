// Words to decimal digits, four at a time and with no branch on a number's length.
//
// A number is cut into groups of eight digits, and a group is halved three times within its 64-bit lane:
//
//   00123456  ->  0012 3456  ->  00 12 34 56  ->  0 0 1 2 3 4 5 6  ->  "123456", 6
//
// Writing a group is then one store of eight bytes, and a step forward by its length.
#pragma once

#include "sagui/cpu.hpp"

#if SAGUI_X86_KERNELS

#include <immintrin.h>

#include <array>
#include <cstring>

#include "sagui/spiral/batch_avx2.hpp"
#include "spiral/rows.hpp"

namespace sagui::spiral {

inline constexpr std::uint64_t digit_group = 100'000'000;

template <bool is_signed>
SAGUI_INLINE std::uint64_t magnitude(std::uint64_t word) {
  const std::uint64_t sign = is_signed ? 0 - (word >> 63) : 0;
  return (word ^ sign) - sign;
}

template <bool is_signed>
SAGUI_TARGET_AVX2 SAGUI_INLINE detail::avx2::Unsigned magnitudes(const std::uint64_t* words) {
  const detail::avx2::Unsigned word = detail::avx2::load(words);
  if constexpr (!is_signed) return word;
  const detail::avx2::Unsigned sign = 0 - (word >> 63);
  return (word ^ sign) - sign;
}

/// How many groups are enough for all of the words.
template <bool is_signed>
SAGUI_TARGET_AVX2 std::size_t digit_groups(const std::uint64_t* words, std::size_t count) {
  detail::avx2::Unsigned lanes{};
  std::size_t index = 0;
  for (; index + 4 <= count; index += 4) lanes |= magnitudes<is_signed>(words + index);
  std::uint64_t bound = lanes[0] | lanes[1] | lanes[2] | lanes[3];
  for (; index < count; ++index) bound |= magnitude<is_signed>(words[index]);
  if (bound < digit_group) return 1;
  return bound < digit_group * digit_group ? 2 : 3;
}

template <std::size_t groups, bool is_signed>
class Digits {
 public:
  SAGUI_TARGET_AVX2 Digits(const std::uint64_t* words, std::size_t count) {
    // Each pass is short, so that the processor overlaps many of its turns.
    if constexpr (groups > 1) cut(words, count);
    for (std::size_t group = 0; group < groups; ++group) {
      for (std::size_t index = 0; index < count; index += 4) {
        const __m256i digits = spread(detail::avx2::as<__m256i>(
            groups == 1 ? magnitudes<is_signed>(words + index) : detail::avx2::load(&text_[group][index])));
        std::memcpy(&text_[group][index], &digits, sizeof digits);
      }
    }
    drop_leading_zeros(count);
  }

  /// Writes a word's magnitude and returns its end. Up to eight bytes after that are overwritten.
  SAGUI_INLINE char* put(char* at, std::size_t index) const {
#pragma GCC unroll 3
    for (std::size_t group = 0; group < groups; ++group) {
      std::memcpy(at, &text_[group][index], 8);
      at += size_[group][index];
    }
    return at;
  }

 private:
  SAGUI_INLINE void cut(const std::uint64_t* words, std::size_t count) {
    for (std::size_t index = 0; index < (count + 3) / 4 * 4; ++index) {
      std::uint64_t rest = magnitude<is_signed>(words[index]);
#pragma GCC unroll 2
      for (std::size_t group = groups - 1; group > 0; --group) {
        text_[group][index] = rest % digit_group;
        rest /= digit_group;
      }
      text_[0][index] = rest;
    }
  }

  SAGUI_TARGET_AVX2 SAGUI_INLINE void drop_leading_zeros(std::size_t count) {
    const __m256i zero = _mm256_setzero_si256();
    const __m256i ones = _mm256_set1_epi8(-1);
    for (std::size_t index = 0; index < count; index += 4) {
      __m256i leading = ones;  // in the lanes that have had nothing but zeros so far
#pragma GCC unroll 3
      for (std::size_t group = 0; group < groups; ++group) {
        const auto digits = detail::avx2::as<__m256i>(detail::avx2::load(&text_[group][index]));
        __m256i zeros = _mm256_and_si256(_mm256_cmpeq_epi8(digits, zero), leading);
        leading = _mm256_cmpeq_epi64(zeros, ones);
        if (group == groups - 1) zeros = _mm256_and_si256(zeros, _mm256_srli_epi64(ones, 8));  // "0" stays
        // Adding one carries through just the zeros that come first.
        const __m256i skipped = _mm256_andnot_si256(_mm256_sub_epi64(zeros, ones), zeros);
        const __m256i size = _mm256_sad_epu8(_mm256_andnot_si256(skipped, _mm256_set1_epi8(1)), zero);
        const __m256i shift = _mm256_sad_epu8(_mm256_and_si256(skipped, _mm256_set1_epi8(8)), zero);
        const __m256i text = _mm256_or_si256(_mm256_srlv_epi64(digits, shift), _mm256_set1_epi8('0'));
        std::memcpy(&text_[group][index], &text, sizeof text);
        std::memcpy(&size_[group][index], &size, sizeof size);
      }
    }
  }

  /// A digit a byte, the most significant first. Each quotient is a product with a rounded-up reciprocal
  /// (2^40 / 10,000, 2^19 / 100, 2^16 / 10), which is exact over the range that it meets.
  SAGUI_TARGET_AVX2 SAGUI_INLINE static __m256i spread(__m256i eight) {
    const __m256i high4 = _mm256_srli_epi64(_mm256_mul_epu32(eight, _mm256_set1_epi64x(109'951'163)), 40);
    const __m256i low4 = _mm256_sub_epi64(eight, _mm256_mul_epu32(high4, _mm256_set1_epi64x(10'000)));
    const __m256i four = _mm256_or_si256(high4, _mm256_slli_epi64(low4, 32));
    const __m256i high2 = _mm256_srli_epi16(_mm256_mulhi_epu16(four, _mm256_set1_epi16(5243)), 3);
    const __m256i low2 = _mm256_sub_epi16(four, _mm256_madd_epi16(high2, _mm256_set1_epi32(100)));
    const __m256i two = _mm256_or_si256(high2, _mm256_slli_epi32(low2, 16));
    const __m256i high1 = _mm256_mulhi_epu16(two, _mm256_set1_epi16(6554));
    const __m256i low1 = _mm256_sub_epi16(two, _mm256_maddubs_epi16(high1, _mm256_set1_epi16(10)));
    return _mm256_or_si256(high1, _mm256_slli_epi16(low1, 8));
  }

  alignas(32) std::array<Words<2>, groups> text_;
  alignas(32) std::array<Words<2>, groups> size_;
};

}  // namespace sagui::spiral

#endif
