// position_of() on a vector of rows at a time. Compiled for each set.

/// Stops at the first vector that holds anything unusual, and returns how many rows it did.
inline std::size_t kata_positions(const std::uint64_t* rows, std::uint64_t* positions, std::size_t count) {
  std::size_t done = 0;
  for (; done + lanes <= count; done += lanes) {
    const auto [size, cell] = load_pairs(rows + 2 * done);
    const Located located = locate(cell - 1);
    const auto is_outside = as<Unsigned>(cell - 1 >= times(size, size));
    if (any_high_bits(located.doubt | is_outside | size | ((size & 1) - 1))) break;
    const Unsigned middle = (size >> 1) + 1;
    store_pairs(positions + 2 * done, middle + as<Unsigned>(located.offset.y),
                middle + as<Unsigned>(located.offset.x));
  }
  return done;
}
