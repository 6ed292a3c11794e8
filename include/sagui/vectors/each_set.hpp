// Compiles the file SAGUI_KERNEL once for each instruction set, and so has no include guard.
// SAGUI_WIDTH is the bytes in a vector, and SAGUI_X86_WIDTH those that x86's own operations may take.

#if SAGUI_X86
SAGUI_BEGIN_TARGET("sse4.2,popcnt")
#endif
#define SAGUI_WIDTH 16
#define SAGUI_X86_WIDTH (16 * SAGUI_X86)
namespace sagui::vectors::vector128 {
#include SAGUI_KERNEL
}
#undef SAGUI_WIDTH
#undef SAGUI_X86_WIDTH

#if SAGUI_X86
SAGUI_END_TARGET

SAGUI_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
#define SAGUI_WIDTH 32
#define SAGUI_X86_WIDTH 32
namespace sagui::vectors::avx2 {
#include SAGUI_KERNEL
}
#undef SAGUI_WIDTH
#undef SAGUI_X86_WIDTH
SAGUI_END_TARGET

#define SAGUI_WIDTH 64
#ifdef SAGUI_SPLIT_VECTORS  // tests this width, and the plain form of each operation, without AVX-512
SAGUI_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
#define SAGUI_X86_WIDTH 0
#else
SAGUI_BEGIN_TARGET("avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx2,bmi,bmi2,popcnt")
#define SAGUI_X86_WIDTH 64
#endif
namespace sagui::vectors::avx512 {
#include SAGUI_KERNEL
}
#undef SAGUI_WIDTH
#undef SAGUI_X86_WIDTH
SAGUI_END_TARGET
#endif

#undef SAGUI_KERNEL
