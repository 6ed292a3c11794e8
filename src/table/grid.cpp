#include "table/grid.hpp"

#include "number/functions.hpp"
#include "sagui/text.hpp"

namespace sagui::table {

Grid::Grid(std::span<const Range> ranges) : ranges_{ranges} {
  constexpr std::uint64_t max_rows = 100'000'000;
  for (const auto& [name, from, to, step] : ranges) {
    if (step == 0 || (to - from) / step < 0)
      throw ValueError{"the step of " + text::quoted(name) +
                       " does not lead from its first value to its last"};
    const Number count = number::rounded((to - from) / step, number::Rounding::down) + 1;
    if (count * size_ > max_rows)
      throw LimitError{"the grid passes the limit of 100 million rows", "take larger steps"};
    size_ *= counts_.emplace_back(static_cast<std::uint64_t>(*count.to_int64()));
  }
}

void Grid::values_at(std::uint64_t index, std::span<Number> values) const {
  for (std::size_t range = ranges_.size(); range-- > 0; index /= counts_[range])
    values[range] = ranges_[range].from + ranges_[range].step * (index % counts_[range]);
}

}  // namespace sagui::table
