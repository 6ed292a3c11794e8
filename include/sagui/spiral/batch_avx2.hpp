// The formula on four cells at a time. Each kernel stops at the first group of four that holds anything
// unusual, and returns how many cells it did: the caller gives that group to the scalar map.
// Both want a centre within 2^62 of the origin, so that adding or subtracting it needs no check of its own.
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
  return __builtin_ia32_movmskpd256(as<Real>(vector)) != 0;
}

/// The square of each lane's low half, which for values up to 2^32 is its square modulo 2^64.
SAGUI_TARGET_AVX2 SAGUI_INLINE Unsigned square(Unsigned root) {
  return as<Unsigned>(__builtin_ia32_pmuludq256(as<Halves>(root), as<Halves>(root)));
}

/// Nearly always the integer nearest to the square root. AVX2 cannot convert 64-bit integers, but a 32-bit
/// one set into the fraction of the double 2^52 is added to it exactly.
SAGUI_TARGET_AVX2 SAGUI_INLINE Unsigned rough_root(Unsigned number) {
  constexpr std::uint64_t two_to_52 = 0x4330'0000'0000'0000;
  constexpr std::uint64_t two_to_84 = 0x4530'0000'0000'0000;
  Real high = as<Real>((number >> 32) | two_to_84) - (0x1p84 + 0x1p52);
  asm("" : "+x"(high));  // -ffast-math would reorder the sums and lose the low half
  const Real root = __builtin_ia32_sqrtpd256(high + as<Real>((number & 0xFFFF'FFFF) | two_to_52));
  return as<Unsigned>(root + 0x1p52) & 0x1'FFFF'FFFF;
}

/// In the order 0 2 1 3, so that pairing x with y needs no move between the vector's halves.
SAGUI_TARGET_AVX2 SAGUI_INLINE Unsigned crossed(Unsigned vector) {
  return __builtin_shufflevector(vector, vector, 0, 2, 1, 3);
}

SAGUI_TARGET_AVX2 inline std::size_t map(const std::uint64_t* numbers, Point* points, std::size_t size,
                                         const Spiral spiral) noexcept {
  // A square root takes long, so each is started a few groups before it is needed.
  constexpr std::size_t lead = 4;
  const formula::Symmetry symmetry = spiral.symmetry();
  const std::size_t groups = size / lanes;
  Unsigned roots[lead]{};
  for (std::size_t ahead = 0; ahead < groups + lead; ++ahead) {
    const Unsigned root = roots[ahead % lead];
    if (ahead < groups)
      roots[ahead % lead] = rough_root(crossed(load(numbers + ahead * lanes)) - spiral.start);
    if (ahead < lead) continue;

    const std::size_t done = (ahead - lead) * lanes;
    const Unsigned number = crossed(load(numbers + done));
    const formula::Steps<Signed> steps{as<Signed>(root), as<Signed>(number - spiral.start - square(root))};
    const Signed unsettled = (steps.root - steps.rest) | (steps.root + steps.rest);
    if (any_negative(unsettled | as<Signed>(number < spiral.start))) return done;

    const formula::Pair<Signed> offset = symmetry.apply(formula::point_after(steps));
    const auto x = as<Unsigned>(offset.x + spiral.center.x);
    const auto y = as<Unsigned>(offset.y + spiral.center.y);
    store(points + done, __builtin_shufflevector(x, y, 0, 4, 2, 6));
    store(points + done + 2, __builtin_shufflevector(x, y, 1, 5, 3, 7));
  }
  return groups * lanes;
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
