// The formula on a vector of cells at a time. Compiled for each set.
//
// Each map stops at the first vector that holds anything unusual, and returns how many cells it did. Both
// want a start under 2^32 and a centre within 2^62 of the origin, so that adding or subtracting those needs
// no check.

/// Nearly always the integer nearest to the square root.
SAGUI_INLINE Unsigned rough_root(Unsigned number) {
  // Most sets cannot convert 64-bit integers. But the doubles from 2^52 to 2^53 are just the integers, with
  // the excess in their low bits: OR converts one way, and adding 2^52 rounds the other way.
  constexpr std::uint64_t two_to_52 = 0x4330'0000'0000'0000;
  constexpr std::uint64_t two_to_84 = 0x4530'0000'0000'0000;
  Doubles high = as<Doubles>((number >> 32) | two_to_84) - (0x1p84 + 0x1p52);
#if SAGUI_X86_WIDTH > 0
  asm("" : "+v"(high));  // -ffast-math would reorder the sums, and every root would be unsettled
#endif
  return as<Unsigned>(square_root(high + as<Doubles>((number & 0xFFFF'FFFF) | two_to_52)) + 0x1p52) -
         two_to_52;
}

struct Located {
  spiral::formula::Pair<Signed> offset;
  Unsigned doubt;  ///< Has high bits where rounding has led to the wrong corner, or the root is 2^32.
};

SAGUI_INLINE Located locate(Unsigned count) {
  const Unsigned root = rough_root(count);
  const Unsigned rest = count - times(root, root);
  return {spiral::formula::point_after(spiral::formula::Steps<Signed>{as<Signed>(root), as<Signed>(rest)}),
          ((root - rest) | (root + rest)) >> 1 | root};
}

inline std::size_t points_of(const std::uint64_t* numbers, spiral::Point* points, std::size_t size,
                             const spiral::Spiral which) noexcept {
  const spiral::formula::Symmetry symmetry = which.symmetry();
  std::size_t done = 0;
  for (; done + lanes <= size; done += lanes) {
    const Located located =
        locate(load(numbers + done) - which.start);  // a number before the start has a root of 2^32
    if (any_high_bits(located.doubt)) break;
    const spiral::formula::Pair<Signed> offset = symmetry.apply(located.offset);
    store_pairs(points + done, as<Unsigned>(offset.x + which.center.x),
                as<Unsigned>(offset.y + which.center.y));
  }
  return done;
}

inline std::size_t numbers_of(const spiral::Point* points, std::uint64_t* numbers, std::size_t size,
                              const spiral::Spiral which) noexcept {
  constexpr auto reach = static_cast<std::uint64_t>(spiral::detail::last_ring);
  const spiral::formula::Symmetry symmetry = which.symmetry();
  std::size_t done = 0;
  for (; done + lanes <= size; done += lanes) {
    const Two point = load_pairs(points + done);
    const Unsigned x = point.first - static_cast<std::uint64_t>(which.center.x);
    const Unsigned y = point.second - static_cast<std::uint64_t>(which.center.y);
    if (any_high_bits((x + reach) | (y + reach) | (reach - x) | (reach - y))) break;
    const spiral::formula::Steps<Signed> steps =
        spiral::formula::steps_to(symmetry.undo(spiral::formula::Pair<Signed>{as<Signed>(x), as<Signed>(y)}));
    const auto root = as<Unsigned>(steps.root);
    store(numbers + done, times(root, root) + as<Unsigned>(steps.rest) + which.start);
  }
  return done;
}
