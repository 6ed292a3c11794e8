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
                      if (any_bits(doubt, high_half)) return false;
                      const spiral::formula::Pair<Signed> turned = symmetry.apply(offset);
                      store_pairs(points + index, as<Unsigned>(turned.x + which.center.x),
                                  as<Unsigned>(turned.y + which.center.y));
                      return true;
                    });
}

using Halves = Lanes<std::int32_t>;

/// The low halves of the lanes of two vectors.
template <std::size_t... lane>
SAGUI_INLINE Halves narrowed(Unsigned first, Unsigned second, std::index_sequence<lane...> /*all*/) {
  return __builtin_shufflevector(as<Halves>(first), as<Halves>(second), (2 * lane)...);
}

/// Every other lane of two vectors in turn, from the lane `first` on.
template <std::size_t first, std::size_t... lane>
SAGUI_INLINE Halves woven(Halves even, Halves odd, std::index_sequence<lane...> /*all*/) {
  return __builtin_shufflevector(even, odd, (first + lane + lane % 2 * (2 * lanes - 1))...);
}

/// Takes points within 2^28 of the centre, for which the formula fits lanes of 32 bits.
inline std::size_t numbers_of(const spiral::Point* points, std::uint64_t* numbers, std::size_t size,
                              const spiral::Spiral which) noexcept {
  constexpr std::int32_t reach = 1 << 28;
  constexpr std::make_index_sequence<2 * lanes> all;
  const spiral::formula::Symmetry symmetry = which.symmetry();
  const bool is_turned = which.first != spiral::Direction::north || which.clockwise;
  Unsigned corner{};
  for (std::size_t lane = 0; lane < lanes; ++lane)
    corner[lane] = static_cast<std::uint64_t>((lane % 2 == 0 ? which.center.x : which.center.y) - reach);
  spiral::formula::Pair<Halves> next{};
  const auto take = [&](std::size_t first) {
    if (first + 2 * lanes > size) return false;
    const auto part = [&](std::size_t index) { return load(points + first + index * lanes / 2) - corner; };
    if (any_bits(part(0) | part(1) | part(2) | part(3), 0 - std::uint64_t{2 * reach})) return false;
    const Halves earlier = narrowed(part(0), part(1), all);
    const Halves later = narrowed(part(2), part(3), all);
    next = {woven<0>(earlier, later, all) - reach, woven<1>(earlier, later, all) - reach};
    return true;
  };
  std::size_t done = 0;
  const auto steps_to_next = [&] {
    if (is_turned) [[unlikely]]
      next = symmetry.undo(next);
    return spiral::formula::steps_to(next);
  };
  // Points are taken two turns before they are finished, so that the processor overlaps the work.
  bool has_steps = take(0);
  spiral::formula::Steps<Halves> coming = steps_to_next();
  for (bool has_next = take(2 * lanes); has_steps; done += 2 * lanes) {
    const spiral::formula::Steps<Halves> steps = std::exchange(coming, steps_to_next());
    has_steps = std::exchange(has_next, take(done + 4 * lanes));
    const auto root = as<Unsigned>(steps.root);
    const Halves rest = steps.rest + static_cast<std::int32_t>(which.start);
    store(numbers + done, times(root, root) + as<Unsigned>(woven<0>(rest, rest >> 31, all)));
    store(numbers + done + lanes,
          times(root >> 32, root >> 32) + as<Unsigned>(woven<1>(rest, rest >> 31, all)));
  }
  return done;
}
