// A case's place among the random ones, which sets its seed and its size.
#pragma once

#include <algorithm>

#include "dojo/random.hpp"
#include "sagui/dojo.hpp"

namespace sagui::dojo {

struct RandomCase {
  const Settings& settings;
  std::uint64_t index;
  std::uint64_t first;  // the index of the first random case

  [[nodiscard]] Random random() const { return Random{Random{settings.recipe.seed}.next() + index}; }

  /// Grows slowly at first, as a cube does, and is `most` for the last third of the cases.
  [[nodiscard]] std::uint64_t grown(std::uint64_t least, std::uint64_t most) const {
    // 150% at the last case, so 100% from two thirds of the way.
    const std::uint64_t percent =
        std::min<std::uint64_t>(100, 150 * (index - first + 1) / (settings.cases - first));
    return least + (most - least) * percent * percent * percent / 1'000'000;
  }
};

}  // namespace sagui::dojo
