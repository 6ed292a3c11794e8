// The formula on a vector of cells at a time. Compiled for each set.
//
// Each map stops at the first vector that holds anything unusual, and returns how many cells it did. Both
// want a start under 2^30 and a centre within 2^62 of the origin, so that adding or subtracting those needs
// no check.

/// Nearly always the integer nearest to the square root.
SAGUI_INLINE Unsigned rough_root(Unsigned number) {
  // Most sets cannot convert 64-bit integers. But the doubles from 2^52 to 2^53 are just the integers, with
  // the excess in their low bits: OR converts one way, and adding 2^52 rounds the other way.
  constexpr std::uint64_t two_to_52 = 0x4330'0000'0000'0000;
  constexpr std::uint64_t two_to_84 = 0x4530'0000'0000'0000;
  // -ffast-math would reorder the sums, and lose the low half.
  const Doubles high = opaque(as<Doubles>((number >> 32) | two_to_84) - (0x1p84 + 0x1p52));
  return as<Unsigned>(square_root(high + as<Doubles>((number & 0xFFFF'FFFF) | two_to_52)) + 0x1p52) -
         two_to_52;
}

/// Calls `take(index, offset, doubt)` for each vector of `count_at(index)` steps, until that returns false.
/// `doubt` has high bits where rounding has led to the wrong corner, or the root is 2^32.
template <class CountAt, class Take>
SAGUI_INLINE std::size_t locate_all(std::size_t size, const CountAt& count_at, const Take& take) {
  constexpr std::size_t ahead = 4;  // roots take long, so they are started early
  const std::size_t vectors = size / lanes;
  Unsigned roots[ahead];
  for (std::size_t index = 0; index < ahead && index < vectors; ++index)
    roots[index] = rough_root(count_at(index * lanes));
  for (std::size_t index = 0; index < vectors; ++index) {
    const Unsigned root = roots[index % ahead];
    if (index + ahead < vectors) roots[index % ahead] = rough_root(count_at((index + ahead) * lanes));
    const Unsigned rest = count_at(index * lanes) - times(root, root);
    const spiral::formula::Steps<Signed> steps{as<Signed>(root), as<Signed>(rest)};
    if (!take(index * lanes, spiral::formula::point_after(steps),
              ((root - rest) | (root + rest)) >> 1 | root))
      return index * lanes;
  }
  return vectors * lanes;
}

inline std::size_t points_of(const std::uint64_t* numbers, spiral::Point* points, std::size_t size,
                             const spiral::Spiral which) noexcept {
  const spiral::formula::Symmetry symmetry = which.symmetry();
  // A number before the start wraps round, and has a root of 2^32.
  const auto count_at = [=](std::size_t index) { return load(numbers + index) - which.start; };
  return locate_all(size, count_at,
                    [=](std::size_t index, const spiral::formula::Pair<Signed>& offset, Unsigned doubt) {
                      if (any_reaches(doubt, two_to_32)) return false;
                      const spiral::formula::Pair<Signed> turned = symmetry.apply(offset);
                      store_pairs(points + index, as<Unsigned>(turned.x + which.center.x),
                                  as<Unsigned>(turned.y + which.center.y));
                      return true;
                    });
}

/// Takes points within 2^28 of the centre, for which the formula fits lanes of 32 bits. The even lanes hold
/// the first half of a turn's points and the odd lanes the second, so that they widen in place. A plain
/// spiral is neither moved nor turned.
template <bool is_plain>
SAGUI_INLINE std::size_t numbers_near(const spiral::Point* points, std::uint64_t* numbers, std::size_t size,
                                      const spiral::Spiral which) noexcept {
  constexpr std::uint64_t reach = 1 << 28;
  const spiral::formula::Symmetry symmetry = which.symmetry();
  Unsigned center{};
  for (std::size_t lane = 0; !is_plain && lane < lanes; ++lane)
    center[lane] = static_cast<std::uint64_t>(lane % 2 == 0 ? which.center.x : which.center.y);
  spiral::formula::Pair<Halves> next{};
  const auto take = [&](std::size_t first) {
    if (first + 2 * lanes > size) return false;
    Unsigned parts[4];
    Unsigned from_corner{};
#pragma GCC unroll 4
    for (std::size_t part = 0; part < 4; ++part) {
      parts[part] = opaque(load(points + first + part * lanes / 2)) - center;  // or g++ would load it twice
      from_corner |= parts[part] + reach;
    }
    if (any_reaches(from_corner, 2 * reach)) return false;
    const auto [x, y] = unzipped(low_halves(parts[0], parts[2]), low_halves(parts[1], parts[3]));
    next = {as<Halves>(x), as<Halves>(y)};
    return true;
  };
  std::size_t done = 0;
  // Points are taken a turn before they are finished, so that the processor overlaps the work.
  for (bool has_next = take(0); has_next; done += 2 * lanes) {
    const spiral::formula::Pair<Halves> offset = next;
    has_next = take(done + 2 * lanes);
    const auto steps = spiral::formula::steps_to(is_plain ? offset : symmetry.undo(offset));
    const auto root = as<Unsigned>(steps.root);
    const auto [first, second] = widened(steps.rest + static_cast<std::int32_t>(which.start));
    store(numbers + done, times(root, root) + first);
    store(numbers + done + lanes, times(root >> 32, root >> 32) + second);
  }
  return done;
}

inline std::size_t numbers_of(const spiral::Point* points, std::uint64_t* numbers, std::size_t size,
                              const spiral::Spiral which) noexcept {
  const bool is_plain =
      which.first == spiral::Direction::north && !which.clockwise && which.center == spiral::Point{};
  return is_plain ? numbers_near<true>(points, numbers, size, which)
                  : numbers_near<false>(points, numbers, size, which);
}
