// What solving gives: points and intervals, whose ends are exact even where they are irrational.
#pragma once

#include <compare>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sagui/number.hpp"

namespace sagui {

namespace number {
class Lazy;
}

/// A rational number, or a formula for one that is not known to be rational, such as ln(2) or the root of an
/// equation. Copies are O(1), and may be used from several threads.
class Real {
 public:
  Real() = default;
  Real(Number rational) : word_{std::move(rational)} {}
  template <std::integral Integer>
  Real(Integer value) : word_{value} {}
  static Real from_double(double value) { return Number::from_double(value); }

  /// Null unless the number is known to be rational.
  [[nodiscard]] const Number* rational() const { return (word_.word_ & 7) == 5 ? nullptr : &word_; }
  /// Otherwise, the root of its formula's tree. The type is Sagui's own: print it with <sagui/print.hpp>.
  [[nodiscard]] const number::Lazy* root() const;
  /// The nearest double.
  [[nodiscard]] double to_double() const;

  /// Exact. An UnsupportedError if the two agree to 3,000 digits and cannot be proved equal, which never
  /// happens among rationals and roots of polynomials.
  friend std::strong_ordering operator<=>(const Real& left, const Real& right);
  friend bool operator==(const Real& left, const Real& right) { return std::is_eq(left <=> right); }

 private:
  friend number::Word;

  Number word_;
};

/// An absent end is infinite. A single point has equal ends, both included.
struct Interval {
  std::optional<Real> from;
  std::optional<Real> to;
  bool from_included = false;
  bool to_included = false;

  [[nodiscard]] bool is_point() const { return from && to && *from == *to; }
};

struct Solutions {
  std::string unknown;
  /// Ascending, and none touches another. Empty if there is no solution.
  std::vector<Interval> pieces;
  /// Whether the step is 1.
  bool integers = false;
  /// Where there may be further solutions, which could be neither found nor ruled out.
  std::vector<Interval> undecided = {};
  /// If set, an interval stands for the multiples of this in it.
  std::optional<Number> step = {};
  /// What was maximised or minimised, as it was typed, and its value at the solutions.
  std::string objective = {};
  std::optional<Real> optimum = {};
  /// What a person would otherwise miss, if the options ask for it.
  std::vector<std::string> notes = {};

  /// Whether nothing is undecided between -1e30 and 1e30.
  [[nodiscard]] bool is_settled() const;
};

}  // namespace sagui
