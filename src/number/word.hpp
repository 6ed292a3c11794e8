// The machine word inside a Number. Its low bits tell which of three forms it has:
//
//     integer          | 63-bit value                        |0|
//     small fraction   | 38-bit numerator | 24-bit denominator |11|
//     anything else    | address of a shared GMP rational     |01|
//
// A value always takes the first form that fits it, so two small numbers are equal only if their words are.
#pragma once

#include <cstdint>
#include <optional>

#include "sagui/number.hpp"

namespace sagui::number {

/// A fraction in machine words, with a positive denominator.
struct Small {
  std::int64_t numerator;
  std::int64_t denominator;
};

struct Word {
  static constexpr int denominator_bits = 24;
  static constexpr int numerator_shift = denominator_bits + 2;
  /// The fraction 0/0, which no arithmetic makes: the evaluator's mark for a value that is not known yet.
  static constexpr std::int64_t not_a_number = 3;

  static std::int64_t of(const Number& number) { return number.word_; }
  static bool is_big(const Number& number) { return number.is_big(); }
  static constexpr bool is_integer(std::int64_t word) { return (word & 1) == 0; }

  /// The word must not be a big number's.
  static constexpr Small unpack(std::int64_t word) {
    if (is_integer(word)) return {word >> 1, 1};
    return {word >> numerator_shift, (word >> 2) & ((1 << denominator_bits) - 1)};
  }

  /// The word for a reduced fraction, if it fits in one.
  static constexpr std::optional<std::int64_t> pack(Small small) {
    const int shift = small.denominator == 1 ? 1 : numerator_shift;
    const std::int64_t word = small.numerator << shift;
    if (word >> shift != small.numerator || small.denominator >> denominator_bits != 0) return std::nullopt;
    return small.denominator == 1 ? word : word | small.denominator << 2 | 3;
  }

  /// Takes over a word, with the reference to a big number that it may hold.
  static Number adopt(std::int64_t word) {
    Number number;
    number.word_ = word;
    return number;
  }
};

}  // namespace sagui::number
