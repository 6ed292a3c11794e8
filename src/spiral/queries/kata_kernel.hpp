// position_of() on a vector of rows at a time. Compiled for each set.

template <std::size_t... lane>
SAGUI_INLINE Two transposed(Unsigned first, Unsigned second, std::index_sequence<lane...> /*all*/) {
  return {__builtin_shufflevector(first, second, (lane + lane % 2 * (lanes - 1))...),
          __builtin_shufflevector(first, second, (lane + lane % 2 * (lanes - 1) + 1)...)};
}
/// Turns rows of two words into columns, and back. The columns are out of order, since that is cheaper.
SAGUI_INLINE Two transposed(Unsigned first, Unsigned second) {
  return transposed(first, second, std::make_index_sequence<lanes>{});
}

SAGUI_INLINE Two columns_of(const std::uint64_t* rows) { return transposed(load(rows), load(rows + lanes)); }

/// Stops at the first vector that holds anything unusual, and returns how many rows it did.
inline std::size_t kata_positions(const std::uint64_t* rows, std::uint64_t* positions, std::size_t count) {
  const auto count_at = [rows](std::size_t row) { return columns_of(rows + 2 * row).second - 1; };
  return locate_all(count, count_at,
                    [=](std::size_t row, const spiral::formula::Pair<Signed>& offset, Unsigned doubt) {
                      const auto [size, cell] = columns_of(rows + 2 * row);
                      const auto is_outside = as<Unsigned>(cell - 1 >= times(size, size));
                      if (any_reaches(doubt | is_outside | size | ((size & 1) - 1), two_to_32)) return false;
                      const Unsigned middle = (size >> 1) + 1;
                      const auto [first, second] =
                          transposed(middle + as<Unsigned>(offset.y), middle + as<Unsigned>(offset.x));
                      store(positions + 2 * row, first);
                      store(positions + 2 * row + lanes, second);
                      return true;
                    });
}
