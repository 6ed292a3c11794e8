// Operations on bytes, for the library's kernels. Compiled for each set.

using Bytes = Lanes<signed char>;
/// A line of up to 32 bytes is one of these, or two.
using LineBytes = Vector<signed char, std::min<std::size_t>(width, 32)>;
using UnsignedLineBytes = Vector<unsigned char, sizeof(LineBytes)>;

// x86's own vector of this width, and its operation of that name.
#undef SAGUI_INTRINSIC
#if SAGUI_X86_WIDTH == 16
#define SAGUI_INTRINSIC(name) _mm_##name
#elif SAGUI_X86_WIDTH == 32
#define SAGUI_INTRINSIC(name) _mm256_##name
#else
#define SAGUI_INTRINSIC(name) _mm512_##name
#endif
using Native = Lanes<long long>;

/// g++ would multiply by a plain constant in a long chain of shifts and additions.
template <class Lane>
SAGUI_INLINE Lanes<Lane> factor(Lane value) {
  return opaque(Lanes<Lane>{} + value);
}

/// Each lane of 16 bits has two digits, a digit a byte, the more significant first.
SAGUI_INLINE Lanes<std::uint16_t> values_of_two(Unsigned digits) {
  using Pairs = Lanes<std::uint16_t>;
#if SAGUI_X86_WIDTH > 0
  const Pairs weights = Pairs{} + (1 << 8 | 10);
  return as<Pairs>(SAGUI_INTRINSIC(maddubs_epi16)(as<Native>(digits), as<Native>(weights)));
#else
  return as<Pairs>(digits) * (10 << 8 | 1) >> 8;  // adds ten times each byte to the next
#endif
}

/// In each lane of 32 bits, the first half times `weight` plus the second half. Each of the three is under
/// 2^15.
SAGUI_INLINE Lanes<std::uint32_t> joined(Lanes<std::uint16_t> halves, std::uint32_t weight) {
  using Wholes = Lanes<std::uint32_t>;
#if SAGUI_X86_WIDTH > 0
  const Wholes weights = Wholes{} + (1 << 16 | weight);
  return as<Wholes>(SAGUI_INTRINSIC(madd_epi16)(as<Native>(halves), as<Native>(weights)));
#else
  return (as<Wholes>(halves) & 0xFFFF) * weight + (as<Wholes>(halves) >> 16);
#endif
}

/// Each lane has eight digits, a digit a byte, the most significant first.
SAGUI_INLINE Unsigned values_of_eight(Unsigned digits) {
  const auto fours = as<Unsigned>(joined(values_of_two(digits), 100));
  return times(fours, 10'000) + (fours >> 32);
}

template <std::size_t... lane>
SAGUI_INLINE Lanes<std::uint16_t> narrowed(Lanes<std::uint32_t> first, Lanes<std::uint32_t> second,
                                           std::index_sequence<lane...> /*all*/) {
  return __builtin_shufflevector(as<Lanes<std::uint16_t>>(first), as<Lanes<std::uint16_t>>(second),
                                 (2 * lane)...);
}

/// The same for sixteen digits a number, in two vectors.
SAGUI_INLINE Unsigned values_of_sixteen(Unsigned first, Unsigned second) {
  const auto fours = narrowed(joined(values_of_two(first), 100), joined(values_of_two(second), 100),
                              std::make_index_sequence<4 * lanes>{});
  const auto eights = as<Unsigned>(joined(fours, 10'000));
  return times(eights, 100'000'000) + (eights >> 32);
}

/// Of each lane. It must be under 256.
SAGUI_INLINE Unsigned sum_of_bytes(Unsigned vector) {
#if SAGUI_X86_WIDTH > 0
  return as<Unsigned>(SAGUI_INTRINSIC(sad_epu8)(as<Native>(vector), Native{}));
#else
  vector += vector << 32;
  vector += vector << 16;
  return (vector + (vector << 8)) >> 56;
#endif
}

/// The top bit of each byte, as of a comparison.
template <class Flags>
SAGUI_INLINE std::uint64_t bits_of(Flags flags) {
#if SAGUI_X86_WIDTH > 0
  if constexpr (sizeof flags == 64) return _mm512_movepi8_mask(as<__m512i>(flags));
  if constexpr (sizeof flags == 32)
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(as<__m256i>(flags)));
#endif
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < sizeof flags; at += sizeof(text::Bytes))
    bits |= std::uint64_t{text::bits_of(text::load(reinterpret_cast<const char*>(&flags) + at))} << at;
  return bits;
}

/// One bit for each of `size` bytes, where `test(offset)` compares a vector of them.
template <std::size_t size, class Test>
SAGUI_INLINE std::uint64_t bits_where(const Test& test) {
  std::uint64_t bits = 0;
#pragma GCC unroll 4
  for (std::size_t at = 0; at < size; at += sizeof test(at)) bits |= bits_of(test(at)) << at;
  return bits;
}

/// The entries of a table of 16 bytes, which is repeated to fill the vector. A negative index
/// gives zero, and one over 15 gives anything.
SAGUI_INLINE LineBytes looked_up(LineBytes table, LineBytes indices) {
#if SAGUI_X86_WIDTH == 16
  return as<LineBytes>(_mm_shuffle_epi8(as<__m128i>(table), as<__m128i>(indices)));
#elif SAGUI_X86_WIDTH > 16
  return as<LineBytes>(_mm256_shuffle_epi8(as<__m256i>(table), as<__m256i>(indices)));
#elif defined(__aarch64__)
  return vqtbl1q_s8(table, as<uint8x16_t>(indices));
#elif defined(__wasm_simd128__)
  return __builtin_wasm_swizzle_i8x16(table, indices);
#else
  for (std::size_t at = 0; at < sizeof indices; ++at)
    indices[at] = indices[at] < 0 ? static_cast<signed char>(0) : table[indices[at] % 16];
  return indices;
#endif
}

/// Sixteen bytes, repeated to fill the vector.
SAGUI_INLINE LineBytes repeated(const void* sixteen) {
#if SAGUI_X86_WIDTH > 16
  return as<LineBytes>(_mm256_broadcastsi128_si256(load<__m128i>(sixteen)));
#else
  std::array<text::Bytes, sizeof(LineBytes) / 16> copies;
  copies.fill(text::load(sixteen));
  return load<LineBytes>(&copies);
#endif
}

/// Of the 32 bytes from `text` on, those at the places. A place less 128 gives that byte too, or else zero.
SAGUI_INLINE LineBytes picked(const char* text, LineBytes places) {
#if SAGUI_X86_WIDTH == 64
  return as<LineBytes>(_mm256_maskz_permutexvar_epi8(~0U, as<__m256i>(places), load<__m256i>(text)));
#else
  return places > 15 ? looked_up(repeated(text + 16), places & 15) : looked_up(repeated(text), places);
#endif
}

/// Its place; 63 or 64 if there is none. g++ would give std::countr_zero a branch.
SAGUI_INLINE std::uint64_t lowest_bit(std::uint64_t bits) {
#if SAGUI_X86_WIDTH >= 32
  return _tzcnt_u64(bits);
#else
  return static_cast<unsigned>(__builtin_ctzll(bits | std::uint64_t{1} << 63));
#endif
}

/// Appends `base` plus the place of each bit, and returns the new end. Up to 16 entries past that are
/// overwritten, so that the branch is easy to predict.
SAGUI_INLINE std::uint32_t* append_places(std::uint32_t* end, std::uint32_t base, std::uint64_t bits) {
  std::uint32_t* const new_end = end + __builtin_popcountll(bits);
#if SAGUI_X86_WIDTH == 64
  if (new_end <= end + 16) [[likely]] {
    const Unsigned places = Unsigned{0, 1, 2, 3, 4, 5, 6, 7} * 0x0808'0808'0808'0808 + 0x0706'0504'0302'0100;
    const __m512i chosen = _mm512_maskz_compress_epi8(bits, as<__m512i>(places));
    store(end, as<Lanes<std::uint32_t>>(_mm512_maskz_cvtepu8_epi32(0xFFFF, load<__m128i>(&chosen))) + base);
    return new_end;
  }
#endif
  do {
#pragma GCC unroll 5
    for (int count = 0; count < 5; ++count, bits &= bits - 1)
      *end++ = base + static_cast<std::uint32_t>(lowest_bit(bits));
  } while (bits != 0);
  return new_end;
}
