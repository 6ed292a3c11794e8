// The spiral's formula, for any signed integer type Z: a machine word, a vector of them or a big integer.
//
// The path turns a corner after every square number of steps, and runs straight for m steps on either side
// of the corner at m². The odd corners lie to the north-east and the even ones to the south-west:
//
//   12 11 10  9
//   13  2  1  8        So write the steps from the centre as m² + d with |d| <= m, go to corner m,
//   14  3  0  7        and move |d| cells along one of its two arms.
//   15  4  5  6
//   16 17 18 19
//
// Choices are written as `?:`, which vectors take lane by lane. Values go in by reference and out in
// structs, so that no vector is passed in a register that the function was not compiled for.
#pragma once

#if defined(__GNUC__)
#define SAGUI_INLINE __attribute__((always_inline)) inline
#else
#define SAGUI_INLINE inline
#endif

namespace sagui::spiral {

/// Each is a quarter turn clockwise from the one before.
enum class Direction { north, east, south, west };

namespace formula {

template <class Z>
struct Pair {
  Z x;
  Z y;
};

/// root² + rest steps from the centre.
template <class Z>
struct Steps {
  Z root;
  Z rest;
};

/// Moves to the nearest corner, so that |rest| <= root. It takes a turn for each unit that the root is off.
template <class Z>
SAGUI_INLINE constexpr void settle(Steps<Z>& steps) {
  for (; steps.rest > steps.root; ++steps.root) steps.rest -= 2 * steps.root + 1;
  for (; steps.rest < -steps.root; --steps.root) steps.rest += 2 * steps.root - 1;
}

/// Where settled steps lead on the spiral that starts north and turns anticlockwise.
template <class Z>
SAGUI_INLINE constexpr Pair<Z> point_after(const Steps<Z>& steps) {
  const Z zero{};
  const Z past = steps.rest > zero ? steps.rest : zero;
  const Z half = steps.root >> 1;
  const Z x = half - past;
  const Z y = steps.root - half + steps.rest - past;
  const Z even = (steps.root & 1) - 1;  // all ones for a south-west corner, which negates without a branch
  return {(x ^ even) - even, (y ^ even) - even};
}

/// The way back. It counts from the south-west corner of the point's ring, so the result is not settled.
template <class Z>
SAGUI_INLINE constexpr Steps<Z> steps_to(const Pair<Z>& point) {
  const auto& [x, y] = point;
  const Z high = x > y ? x : y;
  const Z lesser = x > y ? y : x;
  const Z low = -lesser;
  const Z ring = high > low ? high : low;
  const Z root = ring + ring;
  const Z away = root + (x + y);
  const Z back = -away;
  return {root, y > x ? back : away};
}

/// One of the square's eight symmetries: it turns the spiral above into the one that is wanted.
class Symmetry {
 public:
  constexpr Symmetry(Direction first, bool clockwise) noexcept
      : flip_x_{clockwise != (first == Direction::east || first == Direction::south)},
        flip_y_{first == Direction::south || first == Direction::west},
        swap_{first == Direction::east || first == Direction::west} {}

  template <class Z>
  [[nodiscard]] SAGUI_INLINE constexpr Pair<Z> apply(const Pair<Z>& point) const {
    return swapped(flipped(point));
  }

  template <class Z>
  [[nodiscard]] SAGUI_INLINE constexpr Pair<Z> undo(const Pair<Z>& point) const {
    return flipped(swapped(point));
  }

 private:
  template <class Z>
  [[nodiscard]] SAGUI_INLINE constexpr Pair<Z> flipped(const Pair<Z>& point) const {
    Pair<Z> result{point.x, point.y};
    if (flip_x_) result.x = -result.x;
    if (flip_y_) result.y = -result.y;
    return result;
  }

  template <class Z>
  [[nodiscard]] SAGUI_INLINE constexpr Pair<Z> swapped(const Pair<Z>& point) const {
    if (swap_) return {point.y, point.x};
    return {point.x, point.y};
  }

  bool flip_x_;
  bool flip_y_;
  bool swap_;
};

/// The first and last offsets from the centre of a side of `length` cells. `lean` is 1 or -1: the side that
/// the spiral reaches first, where an even length has its extra cell.
template <class Z>
constexpr Pair<Z> side_around(const Z& length, int lean) {
  const Z longer = length >> 1;
  const Z shorter = length - 1 - longer;
  if (lean > 0) return {-shorter, longer};
  return {-longer, shorter};
}

/// The signs of the x and the y that the spiral reaches first: those of its third cell.
constexpr Pair<int> lean(Symmetry symmetry) { return symmetry.apply(Pair<int>{-1, 1}); }

}  // namespace formula
}  // namespace sagui::spiral
