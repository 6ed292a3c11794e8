// A kernel is written once, in the compiler's own vectors, in a file that is compiled for each instruction
// set:
//
//     #define SAGUI_KERNEL "my_kernel.hpp"
//     #include "sagui/vectors/each_set.hpp"
//     ...
//     SAGUI_FOR(set, my_function)(arguments);
//
// There it finds `width`, the bytes in a vector, and the operations of vectors/words.hpp. It includes nothing
// itself, since all that it holds is compiled for that set.
#pragma once

#include "sagui/cpu.hpp"

#if SAGUI_HAS_VECTORS

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "sagui/spiral/formula.hpp"

#ifdef __aarch64__
#include <arm_neon.h>
#endif

#define SAGUI_PRAGMA(...) _Pragma(#__VA_ARGS__)
#ifdef __clang__
#define SAGUI_BEGIN_TARGET(features) \
  SAGUI_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define SAGUI_END_TARGET SAGUI_PRAGMA(clang attribute pop)
#else
#define SAGUI_BEGIN_TARGET(features) SAGUI_PRAGMA(GCC push_options) SAGUI_PRAGMA(GCC target(features))
#define SAGUI_END_TARGET SAGUI_PRAGMA(GCC pop_options)
#endif

/// That function of a kernel, for a set other than `portable`.
#if SAGUI_X86
#define SAGUI_FOR(set, ...)                                                          \
  ((set) == ::sagui::InstructionSet::avx512 ? &::sagui::vectors::avx512::__VA_ARGS__ \
   : (set) == ::sagui::InstructionSet::avx2 ? &::sagui::vectors::avx2::__VA_ARGS__   \
                                            : &::sagui::vectors::vector128::__VA_ARGS__)
#else
#define SAGUI_FOR(set, ...) (&::sagui::vectors::vector128::__VA_ARGS__)
#endif

namespace sagui::vectors {

/// The 64-bit lanes of the widest vector, for which buffers leave room.
inline constexpr std::size_t max_lanes = 8;

template <class Lane, std::size_t bytes>
struct VectorOf {
  typedef Lane Type
      __attribute__((vector_size(bytes)));  // NOLINT(modernize-use-using): g++ would drop the size
};
/// A comparison gives -1 in each lane where it holds, and 0 elsewhere.
template <class Lane, std::size_t bytes>
using Vector = typename VectorOf<Lane, bytes>::Type;

}  // namespace sagui::vectors

#define SAGUI_KERNEL "sagui/vectors/words.hpp"
#include "sagui/vectors/each_set.hpp"

#endif
