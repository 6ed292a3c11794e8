// The spiral in integers of any size. Unlike <sagui/spiral.hpp>, this needs the target sagui::sagui.
// Every function may be called from several threads at once.
#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "sagui/error.hpp"
#include "sagui/number.hpp"
#include "sagui/spiral.hpp"

namespace sagui::spiral {

/// A Number that is known to be an integer.
class Integer {
 public:
  Integer(std::integral auto value) : Integer{Number{+value}} {}
  /// Takes digits with an optional sign. Anything else is a SyntaxError.
  explicit Integer(std::string_view numeral);
  /// A ValueError for a fraction.
  explicit Integer(Number number);

  [[nodiscard]] const Number& number() const noexcept { return number_; }
  /// With no plus sign and no leading zero.
  [[nodiscard]] const std::string& text() const noexcept { return text_; }
  friend bool operator==(const Integer& left, const Integer& right) { return left.number_ == right.number_; }

 private:
  Number number_;
  std::string text_;  // only so that a view of text() lasts as long as the Integer
};

struct BigPoint {
  Integer x = 0;
  Integer y = 0;

  friend bool operator==(const BigPoint&, const BigPoint&) = default;
};

/// The cells from `low` to `high`, both included.
struct BigRect {
  BigPoint low;
  BigPoint high;
};

/// As Spiral, with any centre and any start, a negative one too.
struct BigSpiral {
  Direction first = Direction::north;
  bool clockwise = false;
  BigPoint center = {};
  Integer start = 1;
};

/// The point of a cell, at the cost of one square root. A ValueError if the cell comes before the start.
BigPoint big_point_of(const Integer& number, const BigSpiral& spiral = {});

/// The number of the cell at a point, at the cost of one product.
Integer big_number_of(const BigPoint& point, const BigSpiral& spiral = {});

/// As around(). A ValueError if a side is not positive.
BigRect big_around(const Integer& width, const Integer& height, const BigSpiral& spiral = {});

/// The walk of a rectangle, in O(1). A ValueError if the rectangle is reversed, and a LimitError if it is out
/// of a Walk's range.
Walk checked_walk(const BigRect& area, const BigSpiral& spiral = {}, Order order = Order::outward);

/// As Walk::rank(), for a cell however far out.
std::optional<std::uint64_t> big_rank(const Walk& walk, const BigPoint& cell);

}  // namespace sagui::spiral
