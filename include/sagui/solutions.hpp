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
class Root;
}

/// A rational number, or an irrational root of a polynomial. It may be used from several threads.
class Real {
 public:
  Real() = default;
  Real(Number rational) : rational_{std::move(rational)} {}
  explicit Real(std::shared_ptr<const number::Root> root) : root_{std::move(root)} {}

  /// Null if the number is irrational.
  [[nodiscard]] const Number* rational() const { return root_ ? nullptr : &rational_; }
  /// Null if the number is rational. The type is Sagui's own: print it with <sagui/print.hpp>.
  [[nodiscard]] const number::Root* root() const { return root_.get(); }

  /// Exact, however close the two are.
  friend std::strong_ordering operator<=>(const Real& left, const Real& right);
  friend bool operator==(const Real& left, const Real& right) { return std::is_eq(left <=> right); }

 private:
  Number rational_;
  std::shared_ptr<const number::Root> root_;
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
  /// If set, an interval stands for the integers in it.
  bool integers = false;
};

}  // namespace sagui
