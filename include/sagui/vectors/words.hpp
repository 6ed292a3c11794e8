// Vectors of 64-bit lanes, and the few operations on them that have no operator. Compiled for each set.
// On x86 they use built-ins, which spare every user of the header the parsing of <immintrin.h>.

inline constexpr std::size_t width = SAGUI_WIDTH;
inline constexpr std::size_t lanes = width / 8;
static_assert(lanes <= max_lanes);

template <class Lane>
using Lanes = Vector<Lane, width>;
using Unsigned = Lanes<std::uint64_t>;
using Signed = Lanes<std::int64_t>;
using Halves = Lanes<std::int32_t>;
using Doubles = Lanes<double>;

/// Reads the bits of one kind of vector as another.
template <class To, class From>
SAGUI_INLINE To as(From vector) {
  return reinterpret_cast<To>(vector);
}

template <class Loaded = Unsigned>
SAGUI_INLINE Loaded load(const void* from) {
  Loaded vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Stored>
SAGUI_INLINE void store(void* to, Stored vector) {
  std::memcpy(to, &vector, sizeof vector);
}

/// The same vector, of which the compiler then knows nothing, and so cannot rearrange its arithmetic.
template <class Hidden>
SAGUI_INLINE Hidden opaque(Hidden vector) {
#if SAGUI_X86_WIDTH > 0
  asm("" : "+v"(vector));
#endif
  return vector;
}

struct Two {
  Unsigned first;
  Unsigned second;
};

template <std::size_t... lane>
SAGUI_INLINE Two unzipped(Unsigned low, Unsigned high, std::index_sequence<lane...> /*all*/) {
  return {__builtin_shufflevector(low, high, (2 * lane)...),
          __builtin_shufflevector(low, high, (2 * lane + 1)...)};
}
/// The even lanes of two vectors, and the odd ones.
SAGUI_INLINE Two unzipped(Unsigned low, Unsigned high) {
  return unzipped(low, high, std::make_index_sequence<lanes>{});
}

template <std::size_t... lane>
SAGUI_INLINE void store_pairs(void* to, Unsigned first, Unsigned second,
                              std::index_sequence<lane...> /*all*/) {
  store(to, __builtin_shufflevector(first, second, (lane / 2 + lane % 2 * lanes)...));
  store(static_cast<char*>(to) + width,
        __builtin_shufflevector(first, second, ((lanes + lane) / 2 + lane % 2 * lanes)...));
}
SAGUI_INLINE void store_pairs(void* to, Unsigned first, Unsigned second) {
  store_pairs(to, first, second, std::make_index_sequence<lanes>{});
}

/// Every other half of two vectors in turn, from the half `first` on.
template <std::size_t first, std::size_t... lane>
SAGUI_INLINE Unsigned woven(Halves even, Halves odd, std::index_sequence<lane...> /*all*/) {
  return as<Unsigned>(__builtin_shufflevector(even, odd, (first + lane + lane % 2 * (2 * lanes - 1))...));
}

/// In each lane, the low half of the first vector's and then that of the second's.
SAGUI_INLINE Unsigned low_halves(Unsigned first, Unsigned second) {
#if SAGUI_X86_WIDTH == 64 && !defined(__clang__)
  return as<Unsigned>(
      __builtin_ia32_pshufd512_mask(as<Halves>(second), 0b10'10'00'00, as<Halves>(first), 0xAAAA));
#else
  return woven<0>(as<Halves>(first), as<Halves>(second), std::make_index_sequence<2 * lanes>{});
#endif
}

/// The low halves of the lanes and their high halves, each with its sign.
SAGUI_INLINE Two widened(Halves halves) {
#if SAGUI_X86_WIDTH == 64 && !defined(__clang__)  // a product by 1 spares the busier units that shuffle
  return {as<Unsigned>(__builtin_ia32_pmuldq512_mask(halves, Halves{} + 1, Lanes<long long>{}, 0xFF)),
          as<Unsigned>(as<Signed>(halves) >> 32)};
#else
  constexpr std::make_index_sequence<2 * lanes> all;
  return {woven<0>(halves, halves >> 31, all), woven<1>(halves, halves >> 31, all)};
#endif
}

inline constexpr std::uint64_t two_to_32 = std::uint64_t{1} << 32;

/// Whether any lane is at least `bound`, which is a power of two.
SAGUI_INLINE bool any_reaches(Unsigned vector, std::uint64_t bound) {
  using Longs [[maybe_unused]] = Lanes<long long>;
#if SAGUI_X86_WIDTH == 16
  return __builtin_ia32_ptestz128(as<Longs>(vector), as<Longs>(Unsigned{} - bound)) == 0;
#elif SAGUI_X86_WIDTH == 32
  return __builtin_ia32_ptestz256(as<Longs>(vector), as<Longs>(Unsigned{} - bound)) == 0;
#elif SAGUI_X86_WIDTH == 64
  constexpr int not_less = 5;
  return __builtin_ia32_ucmpq512_mask(as<Longs>(vector), as<Longs>(Unsigned{} + bound), not_less, 0xFF) != 0;
#else
  std::uint64_t all = 0;
  for (std::size_t lane = 0; lane < lanes; ++lane) all |= vector[lane];
  return all >= bound;
#endif
}

/// The product of the lanes' low halves.
SAGUI_INLINE Unsigned times(Unsigned left, Unsigned right) {
#if defined(__aarch64__)
  return vmull_u32(vmovn_u64(left), vmovn_u64(right));
#elif defined(__clang__) || SAGUI_X86_WIDTH == 0  // clang finds the instruction itself
  return (left & 0xFFFF'FFFF) * (right & 0xFFFF'FFFF);
#elif SAGUI_X86_WIDTH == 16
  return as<Unsigned>(__builtin_ia32_pmuludq128(as<Halves>(left), as<Halves>(right)));
#elif SAGUI_X86_WIDTH == 32
  return as<Unsigned>(__builtin_ia32_pmuludq256(as<Halves>(left), as<Halves>(right)));
#else
  return as<Unsigned>(
      __builtin_ia32_pmuludq512_mask(as<Halves>(left), as<Halves>(right), Lanes<long long>{}, 0xFF));
#endif
}
SAGUI_INLINE Unsigned times(Unsigned left, std::uint32_t right) { return times(left, Unsigned{} + right); }

SAGUI_INLINE Doubles square_root(Doubles vector) {
  [[maybe_unused]] constexpr int current_rounding = 4;
#if __has_builtin(__builtin_elementwise_sqrt)
  return __builtin_elementwise_sqrt(vector);
#elif defined(__aarch64__)
  return vsqrtq_f64(vector);
#elif SAGUI_X86_WIDTH == 16
  return __builtin_ia32_sqrtpd(vector);
#elif SAGUI_X86_WIDTH == 32
  return __builtin_ia32_sqrtpd256(vector);
#elif SAGUI_X86_WIDTH == 64 && defined(__clang__)
  return __builtin_ia32_sqrtpd512(vector, current_rounding);
#elif SAGUI_X86_WIDTH == 64
  return __builtin_ia32_sqrtpd512_mask(vector, vector, -1, current_rounding);
#else
  for (std::size_t lane = 0; lane < lanes; ++lane) vector[lane] = __builtin_sqrt(vector[lane]);
  return vector;
#endif
}
