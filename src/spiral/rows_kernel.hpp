// Words to decimal digits, with no branch on a number's length. Compiled for each set.
//
// A number is cut into groups of eight digits, and a group is halved three times within its 64-bit lane:
//
//   00123456  ->  0012 3456  ->  00 12 34 56  ->  0 0 1 2 3 4 5 6
//
// Writing a group is then one store of eight bytes, shifted past its leading zeros.

/// A digit a byte, the most significant first. Each quotient is a product with a rounded-up reciprocal
/// (2^40 / 10,000, 2^19 / 100, 2^10 / 10), which is exact over the range that it meets.
SAGUI_INLINE Unsigned spread(Unsigned eight) {
  using Fours = Lanes<std::uint32_t>;
  using Quarters = Lanes<std::uint16_t>;
  const Unsigned high4 = times(eight, 109'951'163) >> 40;
  const auto four = as<Fours>(high4 | (eight - times(high4, 10'000)) << 32);
  const auto high2 = as<Quarters>(four * factor<std::uint32_t>(5243) >> 19);
  const auto two = as<Quarters>(as<Fours>(high2) |
                                as<Fours>(as<Quarters>(four) - high2 * factor<std::uint16_t>(100)) << 16);
  const Quarters high1 = two * factor<std::uint16_t>(103) >> 10;
  // That is high1 | (two - 10 * high1) << 8.
  return as<Unsigned>((two << 8) - high1 * factor<std::uint16_t>((10 << 8) - 1));
}

template <bool is_signed>
SAGUI_INLINE Unsigned magnitudes(const std::uint64_t* words) {
  const Unsigned sign = is_signed ? 0 - (load(words) >> 63) : Unsigned{};
  return (load(words) ^ sign) - sign;
}

template <const spiral::Layout& layout, std::size_t groups>
char* write_in_groups(char* start, const std::uint64_t* words, std::size_t rows) {
  const std::size_t count = rows * layout.width;
  alignas(64) std::array<spiral::Words<layout.width>, groups> digits;
  // Each pass is short, so that the processor overlaps many of its turns.
  for (std::size_t index = 0; index < count; index += lanes) {
    const Unsigned size = magnitudes<layout.is_signed>(words + index);
    store(&digits[0][index], groups == 1 ? spread(size) : size);
  }
  if constexpr (groups > 1) {
    for (std::size_t index = 0; index < (count + lanes - 1) / lanes * lanes; ++index) {
      std::uint64_t rest = digits[0][index];
#pragma GCC unroll 2
      for (std::size_t group = groups - 1; group > 0; --group, rest /= spiral::digit_group)
        digits[group][index] = rest % spiral::digit_group;
      digits[0][index] = rest;
    }
    for (auto& group : digits) {
      for (std::size_t index = 0; index < count; index += lanes)
        store(&group[index], spread(load(&group[index])));
    }
  }
  alignas(64) std::array<spiral::Words<layout.width>, groups> sizes;
  for (std::size_t index = 0; index < count; index += lanes) {
    Unsigned begun{};  // all ones where an earlier group has a digit
#pragma GCC unroll 3
    for (std::size_t group = 0; group < groups; ++group) {
      const Unsigned eight = load(&digits[group][index]);
      const Unsigned kept = as<Unsigned>(as<Bytes>(eight) != 0) | begun |
                            (group + 1 == groups ? std::uint64_t{1} << 56 : 0);  // "0" stays
      const Unsigned zeros = sum_of_bytes((kept - 1) & ~kept & 0x0101'0101'0101'0101);
      store(&digits[group][index], eight >> (zeros << 3 & 56) | 0x3030'3030'3030'3030);
      store(&sizes[group][index], 8 - zeros);
      begun |= as<Unsigned>(eight != 0);
    }
  }
  return spiral::lay_out<layout>(start, rows, [&](char* at, std::size_t index) {
    if constexpr (layout.is_signed) {
      *at = '-';
      at += words[index] >> 63;
    }
#pragma GCC unroll 3
    for (std::size_t group = 0; group < groups; at += sizes[group++][index]) store(at, digits[group][index]);
    return at;
  });
}

template <const spiral::Layout& layout>
char* write_rows(char* at, const std::uint64_t* words, std::size_t rows) {
  Unsigned all{};
  for (std::size_t index = 0; index < rows * layout.width; index += lanes)
    all |= magnitudes<layout.is_signed>(words + index);
  std::uint64_t bound = 0;  // words past the last row may raise it, which costs only time
  for (std::size_t lane = 0; lane < lanes; ++lane) bound |= all[lane];
  if (bound < spiral::digit_group) return write_in_groups<layout, 1>(at, words, rows);
  if (bound < spiral::digit_group * spiral::digit_group) return write_in_groups<layout, 2>(at, words, rows);
  return write_in_groups<layout, 3>(at, words, rows);
}
