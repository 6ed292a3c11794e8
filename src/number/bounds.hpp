// Interval arithmetic, on MPFI and MPFR. Every result holds all values that the operation takes on those
// parts of its operands where it is defined. An end may be infinite, and an overflow only widens.
#pragma once

#include <mpfi.h>

#include <cstdint>
#include <optional>

#include "number/functions.hpp"

namespace sagui::number {

using Bits = std::int64_t;
/// The precision that everything tries first, and the least there is: one limb.
constexpr Bits first_bits = 63;

/// A result has the precision of its first operand.
class Bounds {
 public:
  /// Holds nothing, and can only be assigned to.
  Bounds() = default;
  Bounds(const Number& value, Bits bits);
  static Bounds whole_line(Bits bits);
  static Bounds between(double low, double high, Bits bits);

  Bounds(const Bounds& other) : Bounds{other.with_bits(other.bits())} {}
  Bounds(Bounds&& other) noexcept : value_{std::exchange(other.value_, {})}, nonzero_{other.nonzero_} {}
  Bounds& operator=(Bounds other) noexcept {
    std::swap(value_, other.value_);
    nonzero_ = other.nonzero_;
    return *this;
  }
  ~Bounds() {
    if (value_.left._mpfr_d != nullptr) release();
  }

  [[nodiscard]] Bits bits() const { return mpfr_get_prec(&value_.left); }
  [[nodiscard]] Bounds with_bits(Bits bits) const;
  /// The same, of a value that is known not to be zero, even if an end is.
  [[nodiscard]] Bounds nonzero() &&;

  /// -1, 0 or 1, if all values have that sign.
  [[nodiscard]] std::optional<int> sign() const;
  [[nodiscard]] int sign_of_low() const { return mpfr_sgn(&value_.left); }
  [[nodiscard]] int sign_of_high() const { return mpfr_sgn(&value_.right); }
  [[nodiscard]] bool touches_zero() const { return sign_of_low() <= 0 && sign_of_high() >= 0; }
  [[nodiscard]] bool is_point() const { return mpfr_equal_p(&value_.left, &value_.right) != 0; }
  [[nodiscard]] bool is_bounded() const { return mpfi_bounded_p(&value_) != 0; }
  [[nodiscard]] bool is_below(const Bounds& other) const {
    return mpfr_less_p(&value_.right, &other.value_.left) != 0;
  }
  [[nodiscard]] bool is_at_most(const Bounds& other) const {
    return mpfr_lessequal_p(&value_.right, &other.value_.left) != 0;
  }
  [[nodiscard]] bool is_within(const Bounds& other) const {
    return mpfi_is_inside(&value_, &other.value_) > 0;
  }

  /// Every magnitude is under 2^size(). For zero and infinity it is far outside MPFR's range.
  [[nodiscard]] Bits size() const;
  /// About how many leading bits the ends share.
  [[nodiscard]] Bits accuracy() const;

  /// These two throw a LimitError for an end that has too many digits.
  [[nodiscard]] Number low() const;
  [[nodiscard]] Number high() const;
  /// The nearest doubles.
  [[nodiscard]] double low_estimate() const { return mpfr_get_d(&value_.left, MPFR_RNDN); }
  [[nodiscard]] double high_estimate() const { return mpfr_get_d(&value_.right, MPFR_RNDN); }
  /// These need finite ends.
  [[nodiscard]] Bounds middle() const;
  [[nodiscard]] Bounds width() const;
  /// The rational with the smallest denominator within, unless its two parts need more than `max_size` bits.
  [[nodiscard]] std::optional<Number> simplest(Bits max_size) const;

  /// From the low end up to infinity, and from minus infinity up to the high end.
  [[nodiscard]] Bounds and_above() const;
  [[nodiscard]] Bounds and_below() const;

  friend Bounds operator+(const Bounds& left, const Bounds& right);
  friend Bounds operator-(const Bounds& left, const Bounds& right);
  friend Bounds operator*(const Bounds& left, const Bounds& right);
  friend Bounds operator/(const Bounds& left, const Bounds& right);
  friend Bounds operator-(const Bounds& value);
  friend Bounds hull(const Bounds& left, const Bounds& right);
  /// The whole line if they do not meet.
  friend Bounds overlap(const Bounds& left, const Bounds& right);
  friend Bounds maximum(const Bounds& left, const Bounds& right);
  friend Bounds abs(const Bounds& value);
  friend Bounds power(const Bounds& base, const Number& exponent);
  friend Bounds rounded(const Bounds& value, Rounding rounding);
  friend struct Enclose;

 private:
  void release() noexcept;
  /// Charges the budget for that many products.
  static Bounds result(Bits bits, std::uint64_t products);
  template <class Monotone>
  [[nodiscard]] Bounds through(const Monotone& function, bool rises, std::uint64_t products) const;
  [[nodiscard]] Bounds mended(bool nonzero) &&;

  __mpfi_struct value_{};
  bool nonzero_ = false;
};

/// The elementary functions.
struct Enclose {
  static Bounds exp(const Bounds& value);
  static Bounds ln(const Bounds& value);
  static Bounds sin(const Bounds& value);
  static Bounds cos(const Bounds& value);
  static Bounds asin(const Bounds& value);
  static Bounds acos(const Bounds& value);
  static Bounds atan(const Bounds& value);
  static Bounds normal(const Bounds& value);  ///< The standard normal distribution function.
  static Bounds pi(const Bounds& any);

 private:
  static Bounds wave(const Bounds& value, int (*function)(mpfi_ptr, mpfi_srcptr));
};

}  // namespace sagui::number
