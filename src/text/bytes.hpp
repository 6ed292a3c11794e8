// Sixteen bytes at a time, in the compiler's own vectors, which every processor has in some form.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "sagui/cpu.hpp"

#if SAGUI_X86
#include <emmintrin.h>
#endif

namespace sagui::text {

/// A comparison gives -1 in each byte where it holds, and 0 elsewhere.
using Bytes = signed char __attribute__((vector_size(16)));

inline Bytes load(const void* address) {
  Bytes bytes;
  std::memcpy(&bytes, address, sizeof bytes);
  return bytes;
}

/// The top bit of each byte, as of a comparison.
inline unsigned bits_of(Bytes flags) {
#if SAGUI_X86
  return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(flags)));
#elif defined(__wasm_simd128__)
  return static_cast<unsigned>(__builtin_wasm_bitmask_i8x16(flags));
#else
  // The product moves the top bit of each byte into the last byte.
  const auto of_eight = [](std::uint64_t half) {
    return (half & 0x8080'8080'8080'8080) * 0x0002'0408'1020'4081 >> 56;
  };
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(flags);
  return static_cast<unsigned>(of_eight(halves[0]) | of_eight(halves[1]) << 8);
#endif
}

/// How many bytes pass before the first that fails. `test(offset)` compares the sixteen from there.
template <class Test>
std::size_t run_length(const Test& test) {
  for (std::size_t offset = 0;; offset += sizeof(Bytes)) {
    const auto passed = static_cast<std::size_t>(std::countr_one(bits_of(test(offset))));
    if (passed < sizeof(Bytes)) return offset + passed;
  }
}

}  // namespace sagui::text
