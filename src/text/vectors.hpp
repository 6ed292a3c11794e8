// What the library's kernels include first.
#pragma once

#include <algorithm>
#include <array>

#include "sagui/vectors.hpp"
#include "text/bytes.hpp"

#if SAGUI_X86
#include <immintrin.h>
#endif

#define SAGUI_KERNEL "text/bytes_kernel.hpp"
#include "sagui/vectors/each_set.hpp"

namespace sagui::text {

/// Of eight digits, a digit a byte, the most significant first. A product by (10 << 8 | 1) adds ten times
/// each byte to the next; the other two join those pairs, and then the fours.
constexpr std::uint64_t value_of_eight(std::uint64_t digits) {
  const std::uint64_t pairs = (digits * (10 << 8 | 1) >> 8) & 0x00FF'00FF'00FF'00FF;
  const std::uint64_t fours = (pairs * (100 << 16 | 1) >> 16) & 0x0000'FFFF'0000'FFFF;
  return fours * (std::uint64_t{10'000} << 32 | 1) >> 32;
}

}  // namespace sagui::text
