// Which vector kernels this processor can run. Depends on the standard library alone.
#pragma once

#include <cstdlib>
#include <string_view>

#if defined(__x86_64__) && defined(__GNUC__) && (defined(__clang__) || __GNUC__ >= 12) && \
    !defined(SAGUI_PORTABLE)
#define SAGUI_X86_KERNELS 1
#define SAGUI_TARGET_AVX2 __attribute__((target("avx2,fma,bmi,bmi2,popcnt")))
#else
#define SAGUI_X86_KERNELS 0
#define SAGUI_TARGET_AVX2
#endif

namespace sagui {

inline constexpr bool has_x86_kernels = SAGUI_X86_KERNELS != 0;

/// In ascending order: a processor that runs one runs those before it.
enum class InstructionSet { portable, avx2 };

/// The widest set that both the processor and this build support.
inline InstructionSet supported_instruction_set() noexcept {
#if SAGUI_X86_KERNELS
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    return InstructionSet::avx2;
  }
#endif
  return InstructionSet::portable;
}

/// The set that Sagui uses: the supported one, unless SAGUI_CPU=portable narrows it.
inline InstructionSet chosen_instruction_set() noexcept {
  static const InstructionSet chosen = [] {
    const char* const variable = std::getenv("SAGUI_CPU");
    const bool narrowed = variable != nullptr && std::string_view{variable} == "portable";
    return narrowed ? InstructionSet::portable : supported_instruction_set();
  }();
  return chosen;
}

}  // namespace sagui
