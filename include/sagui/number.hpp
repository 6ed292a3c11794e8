// Exact rational numbers.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace sagui {

namespace number {
struct Word;
}

/// What stands before the decimals of a number in text. Once that is declared, the other mark may group
/// thousands; until then it is a point, and a number that could be read either way is an error.
enum class DecimalMark { undeclared, point, comma };

/// A rational number of any size. It is one machine word, which holds a 63-bit integer or a small fraction
/// itself and points to anything larger. Copies are O(1), and may be used from several threads.
class Number {
 public:
  constexpr Number() noexcept = default;

  template <std::integral Integer>
    requires(sizeof(Integer) <= sizeof(std::int64_t))
  Number(Integer value) {
    if (__builtin_mul_overflow(value, 2, &word_)) {
      word_ = wide_word(value < 0, static_cast<std::uint64_t>(value));
    }
  }

  /// Reads `42`, `-0.1`, `1e-9`, `1_000`, `6.5%` or `7/2`. Throws SyntaxError, ValueError or LimitError.
  static Number parse(std::string_view text);

  /// The shortest decimal that gives the same double, so 0.1 is a tenth. A ValueError unless it is finite.
  static Number from_double(double value);

  Number(const Number& other) noexcept : word_{other.word_} {
    if (is_big()) retain();
  }
  Number(Number&& other) noexcept : word_{std::exchange(other.word_, 0)} {}
  Number& operator=(Number other) noexcept {
    std::swap(word_, other.word_);
    return *this;
  }
  ~Number() {
    if (is_big()) release();
  }

  [[nodiscard]] int sign() const;
  [[nodiscard]] bool is_integer() const;
  /// Nothing unless it is an integer that fits.
  [[nodiscard]] std::optional<std::int64_t> to_int64() const;
  /// The nearest double, or an infinity beyond them.
  [[nodiscard]] double to_double() const;
  /// The integer or the reduced fraction, whole: `152`, `-7/2`.
  [[nodiscard]] std::string to_string() const;

  friend Number operator+(const Number& left, const Number& right);
  friend Number operator-(const Number& left, const Number& right);
  friend Number operator*(const Number& left, const Number& right);
  /// Throws ValueError if `right` is zero.
  friend Number operator/(const Number& left, const Number& right);
  friend Number operator-(const Number& value) { return Number{} - value; }
  friend std::strong_ordering operator<=>(const Number& left, const Number& right);
  friend bool operator==(const Number& left, const Number& right) {
    return left.word_ == right.word_ || (left.is_big() && right.is_big() && std::is_eq(left <=> right));
  }

 private:
  friend number::Word;
  friend class Real;

  [[nodiscard]] bool is_big() const noexcept { return (word_ & 3) == 1; }
  void retain() const noexcept;
  void release() const noexcept;
  static std::int64_t wide_word(bool negative, std::uint64_t bits);

  std::int64_t word_ = 0;
};

}  // namespace sagui
