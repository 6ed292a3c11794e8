// The machine word inside a Number. Its low bits tell which of three forms it has:
//
//     integer          | 63-bit value                        |0|
//     small fraction   | 38-bit numerator | 24-bit denominator |11|
//     anything else    | address of a shared GMP rational     |01|
//
// An address leaves two more bits, with which a Real marks a formula (1101), and evaluation a fault (0101).
//
// A value always takes the first form that fits it, so two small numbers are equal only if their words are.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "sagui/solutions.hpp"

namespace sagui::number {

/// A fraction in machine words, with a positive denominator.
struct Small {
  std::int64_t numerator;
  std::int64_t denominator;
};

/// What a word points to: it counts its owners.
struct alignas(16) Shared {
  virtual ~Shared() = default;

  mutable std::atomic<std::size_t> owners{1};
};

enum class Arithmetic : unsigned { sum, difference, product, quotient, truncated_quotient };

struct Word {
  static constexpr int denominator_bits = 24;
  static constexpr int numerator_shift = denominator_bits + 2;
  static constexpr std::int64_t fault_tag = 0b0101;
  static constexpr std::int64_t lazy_tag = 0b1101;

  static std::int64_t of(const Number& number) { return number.word_; }
  static std::int64_t of(const Real& real) { return real.word_.word_; }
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

  static const Shared* shared_at(std::int64_t word) { return reinterpret_cast<const Shared*>(word & ~15); }

  /// Sets `result` if both words are integers and so is the outcome. An integer's word is twice its value, so
  /// sums need no shifting. In a puzzle the next operation cannot be predicted, so all are done and one is
  /// kept; where it is a constant, the compiler drops the others.
  [[gnu::always_inline]] static bool try_in_integers(Arithmetic operation, std::int64_t left,
                                                     std::int64_t right, std::int64_t& result) {
    if (!is_integer(left | right)) return false;
    const std::int64_t divisor = right | (right == 0 ? 2 : 0);
    std::int64_t results[5];
    const unsigned no_quotient =
        unsigned{__builtin_mul_overflow(left / divisor, 2, &results[3])} | unsigned{right == 0};
    results[4] = results[3];
    const bool failed[5] = {__builtin_add_overflow(left, right, &results[0]),
                            __builtin_sub_overflow(left, right, &results[1]),
                            __builtin_mul_overflow(left >> 1, right, &results[2]),
                            (no_quotient | unsigned{left % divisor != 0}) != 0, no_quotient != 0};
    result = results[static_cast<unsigned>(operation)];
    return !failed[static_cast<unsigned>(operation)];
  }

  /// Takes over a word, with the reference to a big number that it may hold.
  static Number adopt(std::int64_t word) {
    Number number;
    number.word_ = word;
    return number;
  }
};

}  // namespace sagui::number
