// Sixteen bytes at a time, in the compiler's own vectors, which every processor has in some form.
#pragma once

#include <bit>
#include <cstddef>
#include <cstring>

#include "sagui/cpu.hpp"

#if SAGUI_X86_KERNELS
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

/// One bit for each byte of a comparison.
inline unsigned bits_of(Bytes flags) {
#if SAGUI_X86_KERNELS
  return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(flags)));
#else
  unsigned bits = 0;
  for (unsigned index = 0; index < sizeof flags; ++index) bits |= (flags[index] != 0 ? 1U : 0U) << index;
  return bits;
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
