// position_of() on a vector of rows at a time. Compiled for each set.

/// Stops at the first vector that holds anything unusual, and returns how many rows it did.
inline std::size_t kata_positions(const std::uint64_t* rows, std::uint64_t* positions, std::size_t count) {
  const auto count_at = [rows](std::size_t row) { return load_pairs(rows + 2 * row).second - 1; };
  return locate_all(
      count, count_at, [=](std::size_t row, const spiral::formula::Pair<Signed>& offset, Unsigned doubt) {
        const auto [size, cell] = load_pairs(rows + 2 * row);
        const auto is_outside = as<Unsigned>(cell - 1 >= times(size, size));
        if (any_reaches(doubt | is_outside | size | ((size & 1) - 1), two_to_32)) return false;
        const Unsigned middle = (size >> 1) + 1;
        store_pairs(positions + 2 * row, middle + as<Unsigned>(offset.y), middle + as<Unsigned>(offset.x));
        return true;
      });
}
