// Which vector kernels this processor can run. Depends on the standard library alone.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>

#if defined(__GNUC__) && (defined(__clang__) || __GNUC__ >= 12)
#define SAGUI_HAS_VECTORS 1
#else
#define SAGUI_HAS_VECTORS 0
#endif

#if SAGUI_HAS_VECTORS && defined(__x86_64__) && !defined(SAGUI_PORTABLE)
#define SAGUI_X86 1
#else
#define SAGUI_X86 0
#endif

namespace sagui {

/// In ascending order: a processor that runs one runs those before it. `portable` is the general code alone,
/// and `vector128` is SSE4.2, NEON or WebAssembly's SIMD. `avx512` needs VBMI2, as from Ice Lake and Zen 4
/// on.
enum class InstructionSet { portable, vector128, avx2, avx512 };

/// The widest set that both the processor and this build support.
inline InstructionSet supported_instruction_set() noexcept {
#if SAGUI_X86
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("popcnt")) return InstructionSet::portable;
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2"))
    return InstructionSet::vector128;
#ifndef SAGUI_SPLIT_VECTORS
  if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512dq") ||
      !__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512vbmi") ||
      !__builtin_cpu_supports("avx512vbmi2"))
    return InstructionSet::avx2;
#endif
  return InstructionSet::avx512;
#elif SAGUI_HAS_VECTORS && !defined(SAGUI_PORTABLE) && (defined(__AARCH64EL__) || defined(__wasm_simd128__))
  return InstructionSet::vector128;
#else
  return InstructionSet::portable;
#endif
}

/// The set that Sagui uses: the supported one, unless the variable SAGUI_CPU names a narrower one.
inline InstructionSet chosen_instruction_set() noexcept {
  static const InstructionSet chosen = [] {
    const char* const variable = std::getenv("SAGUI_CPU");
    const std::string_view name = variable != nullptr ? variable : "";
    const bool is_128 = name == "vector128" || name == "sse4" || name == "neon";
    const InstructionSet named = name.empty() || name == "avx512" ? InstructionSet::avx512
                                 : name == "avx2"                 ? InstructionSet::avx2
                                 : is_128                         ? InstructionSet::vector128
                                                                  : InstructionSet::portable;
    return (std::min)(named, supported_instruction_set());
  }();
  return chosen;
}

}  // namespace sagui
