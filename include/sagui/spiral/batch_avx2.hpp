// The formula on four or eight cells at a time. Each kernel stops at the first group of four that holds
// anything unusual, and returns how many cells it did: the caller gives that group to the scalar map. Both
// want a centre within 2^62 of the origin, so that adding or subtracting it needs no check of its own.
#pragma once

#include "sagui/cpu.hpp"

#if SAGUI_X86_KERNELS

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "sagui/spiral/map.hpp"

namespace sagui::spiral::detail::avx2 {

// The compiler's own vectors and built-ins spare every user of this header the parsing of <immintrin.h>.
using Signed = std::int64_t __attribute__((vector_size(32)));
using Unsigned = std::uint64_t __attribute__((vector_size(32)));
using Real = double __attribute__((vector_size(32)));
using Halves = int __attribute__((vector_size(32)));
using UnsignedHalves = unsigned __attribute__((vector_size(32)));
using Floats = float __attribute__((vector_size(32)));

inline constexpr std::size_t lanes = 4;

/// Reads the bits of one kind of vector as another.
template <class To, class From>
SAGUI_TARGET_AVX2 SAGUI_INLINE To as(From vector) {
  return reinterpret_cast<To>(vector);
}

SAGUI_TARGET_AVX2 SAGUI_INLINE Unsigned load(const void* from) {
  Unsigned vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

SAGUI_TARGET_AVX2 SAGUI_INLINE void store(void* to, Unsigned vector) {
  std::memcpy(to, &vector, sizeof vector);
}

/// Whether any lane has its top bit set.
template <class Vector>
SAGUI_TARGET_AVX2 SAGUI_INLINE bool any_negative(Vector vector) {
  if constexpr (sizeof vector[0] == 4) return __builtin_ia32_movmskps256(as<Floats>(vector)) != 0;
  return __builtin_ia32_movmskpd256(as<Real>(vector)) != 0;
}

/// The square of each lane's low half, which for values up to 2^32 is its square modulo 2^64.
SAGUI_TARGET_AVX2 SAGUI_INLINE Unsigned square(Unsigned root) {
  return as<Unsigned>(__builtin_ia32_pmuludq256(as<Halves>(root), as<Halves>(root)));
}

/// AVX2 has no conversions for 64-bit integers. But the doubles from 2^52 to 2^53 are just the integers, with
/// the excess in their low bits: OR with this converts one way, and adding 2^52 rounds the other way.
inline constexpr std::uint64_t two_to_52 = 0x4330'0000'0000'0000;

/// In the low bits of each lane.
SAGUI_TARGET_AVX2 SAGUI_INLINE Unsigned nearest_root(Real number) {
#if __has_builtin(__builtin_elementwise_sqrt)  // clang 22 has only this one
  return as<Unsigned>(__builtin_elementwise_sqrt(number) + 0x1p52);
#else
  return as<Unsigned>(__builtin_ia32_sqrtpd256(number) + 0x1p52);
#endif
}

/// Nearly always the integer nearest to the square root.
SAGUI_TARGET_AVX2 SAGUI_INLINE Unsigned rough_root(Unsigned number) {
  constexpr std::uint64_t two_to_84 = 0x4530'0000'0000'0000;
  Real high = as<Real>((number >> 32) | two_to_84) - (0x1p84 + 0x1p52);
  asm("" : "+x"(high));  // -ffast-math would reorder the sums and lose the low half
  return nearest_root(high + as<Real>((number & 0xFFFF'FFFF) | two_to_52)) & 0x1'FFFF'FFFF;
}

/// Whether rounding has led any lane to the wrong corner.
template <class Vector>
SAGUI_TARGET_AVX2 SAGUI_INLINE bool is_unsettled(const formula::Steps<Vector>& steps) {
  return any_negative((steps.root - steps.rest) | (steps.root + steps.rest));
}

/// In the order 0 2 1 3, so that pairing x with y needs no move between the vector's halves.
SAGUI_TARGET_AVX2 SAGUI_INLINE Unsigned crossed(Unsigned vector) {
  return __builtin_shufflevector(vector, vector, 0, 2, 1, 3);
}

/// Maps four numbers of any size, or none.
SAGUI_TARGET_AVX2 SAGUI_INLINE bool map_four(const std::uint64_t* numbers, Point* points,
                                             const Spiral& spiral) {
  const Unsigned number = crossed(load(numbers));
  const Unsigned count = number - spiral.start;
  const Unsigned root = rough_root(count);
  const formula::Steps<Signed> steps{as<Signed>(root), as<Signed>(count - square(root))};
  if (is_unsettled(steps) || any_negative(number < spiral.start)) return false;

  const formula::Pair<Signed> offset = spiral.symmetry().apply(formula::point_after(steps));
  const auto x = as<Unsigned>(offset.x + spiral.center.x);
  const auto y = as<Unsigned>(offset.y + spiral.center.y);
  store(points, __builtin_shufflevector(x, y, 0, 4, 2, 6));
  store(points + 2, __builtin_shufflevector(x, y, 1, 5, 3, 7));
  return true;
}

/// The low halves of eight lanes, in the order a0 a1 b0 b1 a2 a3 b2 b3.
SAGUI_TARGET_AVX2 SAGUI_INLINE Halves low_halves(Unsigned a, Unsigned b) {
  return as<Halves>(__builtin_shufflevector(as<Floats>(a), as<Floats>(b), 0, 2, 8, 10, 4, 6, 12, 14));
}

/// Widens four points of 32-bit x and y, and stores them uncrossed.
SAGUI_TARGET_AVX2 SAGUI_INLINE void store_wide(Point* points, Halves pairs, Unsigned center) {
  const Halves signs = pairs >> 31;
  store(points, as<Unsigned>(__builtin_shufflevector(pairs, signs, 0, 8, 1, 9, 4, 12, 5, 13)) + center);
  store(points + 2, as<Unsigned>(__builtin_shufflevector(pairs, signs, 2, 10, 3, 11, 6, 14, 7, 15)) + center);
}

/// Eight counts of steps. Below 2^52 a count is a double's fraction as it stands, and all that follows its
/// root fits lanes of 32 bits.
struct Eight {
  Halves root;
  Halves count;  // its low half
  bool is_small;
};

SAGUI_TARGET_AVX2 SAGUI_INLINE Eight take_eight(const std::uint64_t* numbers, std::uint64_t start) {
  const Unsigned a = crossed(load(numbers)) - start;
  const Unsigned b = crossed(load(numbers + 4)) - start;
  return {low_halves(nearest_root(as<Real>(a | two_to_52) - 0x1p52),
                     nearest_root(as<Real>(b | two_to_52) - 0x1p52)),
          low_halves(a, b), !any_negative(0 - ((a | b) >> 52))};
}

/// Maps eight numbers, or none.
SAGUI_TARGET_AVX2 SAGUI_INLINE bool map_eight(const Eight& eight, Point* points, formula::Symmetry symmetry,
                                              Unsigned center) {
  const auto squares = as<UnsignedHalves>(eight.root) * as<UnsignedHalves>(eight.root);
  const formula::Steps<Halves> steps{eight.root, as<Halves>(as<UnsignedHalves>(eight.count) - squares)};
  if (!eight.is_small || is_unsettled(steps)) return false;

  const auto [x, y] = symmetry.apply(formula::point_after(steps));
  store_wide(points, __builtin_shufflevector(x, y, 0, 8, 1, 9, 4, 12, 5, 13), center);
  store_wide(points + 4, __builtin_shufflevector(x, y, 2, 10, 3, 11, 6, 14, 7, 15), center);
  return true;
}

SAGUI_TARGET_AVX2 inline std::size_t map(const std::uint64_t* numbers, Point* points, std::size_t size,
                                         const Spiral spiral) noexcept {
  const formula::Symmetry symmetry = spiral.symmetry();
  const auto center =
      as<Unsigned>(Signed{spiral.center.x, spiral.center.y, spiral.center.x, spiral.center.y});
  std::size_t done = 0;
  if (size >= 8 && spiral.start <= INT64_MAX) {  // so that a number before the start is not small
    // Roots take long, so the next eight are started before these are finished.
    for (Eight next = take_eight(numbers, spiral.start); done + 8 <= size; done += 8) {
      const Eight eight = next;
      if (done + 16 <= size) next = take_eight(numbers + done + 8, spiral.start);
      if (!map_eight(eight, points + done, symmetry, center)) break;
    }
  }
  while (done + 4 <= size && map_four(numbers + done, points + done, spiral)) done += 4;
  return done;
}

SAGUI_TARGET_AVX2 inline std::size_t map(const Point* points, std::uint64_t* numbers, std::size_t size,
                                         const Spiral spiral) noexcept {
  constexpr std::uint64_t reach = last_ring - 1;
  const formula::Symmetry symmetry = spiral.symmetry();
  std::size_t done = 0;
  for (; done + lanes <= size; done += lanes) {
    const Unsigned a = load(points + done);
    const Unsigned b = load(points + done + 2);
    const Unsigned x =
        __builtin_shufflevector(a, b, 0, 4, 2, 6) - static_cast<std::uint64_t>(spiral.center.x);
    const Unsigned y =
        __builtin_shufflevector(a, b, 1, 5, 3, 7) - static_cast<std::uint64_t>(spiral.center.y);
    if (any_negative((reach + x) | (reach - x) | (reach + y) | (reach - y))) break;

    const formula::Steps<Signed> steps =
        formula::steps_to(symmetry.undo(formula::Pair<Signed>{as<Signed>(x), as<Signed>(y)}));
    const Unsigned number = square(as<Unsigned>(steps.root)) + as<Unsigned>(steps.rest) + spiral.start;
    if (any_negative(number < spiral.start)) break;
    store(numbers + done, crossed(number));
  }
  return done;
}

}  // namespace sagui::spiral::detail::avx2

#endif
