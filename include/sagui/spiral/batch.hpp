// Many cells at once, with vector instructions where the processor has them. No compiler flag is needed.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "sagui/spiral/map.hpp"
#include "sagui/vectors.hpp"

#if SAGUI_HAS_VECTORS
#define SAGUI_KERNEL "sagui/spiral/batch_kernel.hpp"
#include "sagui/vectors/each_set.hpp"
#endif

namespace sagui::spiral {
namespace detail {

SAGUI_INLINE constexpr std::optional<Point> map(std::uint64_t number, const Spiral& spiral) noexcept {
  return point_of(number, spiral);
}

SAGUI_INLINE constexpr std::optional<std::uint64_t> map(Point point, const Spiral& spiral) noexcept {
  return number_of(point, spiral);
}

template <class From, class To>
std::size_t map_all(std::span<const From> from, std::span<To> to, const Spiral spiral,
                    [[maybe_unused]] InstructionSet set) noexcept {
  const std::size_t size = std::min(from.size(), to.size());
  std::size_t done = 0;
  while (done < size) {
    std::size_t stop = size;
#if SAGUI_HAS_VECTORS
    if (set != InstructionSet::portable && spiral.start < 1U << 30 &&
        within(spiral.center, Point{}, INT64_MAX / 2)) {
      if constexpr (std::is_same_v<To, Point>) {
        done += SAGUI_FOR(set, points_of)(from.data() + done, to.data() + done, size - done, spiral);
      } else {
        done += SAGUI_FOR(set, numbers_of)(from.data() + done, to.data() + done, size - done, spiral);
      }
      stop = std::min(size, done + 2 * vectors::max_lanes);  // the most that a kernel takes at once
    }
#endif
    for (; done < stop; ++done) {
      const std::optional<To> result = map(from[done], spiral);
      if (!result) return done;
      to[done] = *result;
    }
  }
  return done;
}

}  // namespace detail

/// Sets `points[i]` to `point_of(numbers[i], spiral)`, and returns how many it set. That is fewer than
/// `numbers.size()` if it met a number with no point or ran out of room; later points are left as they were.
/// O(1) a cell. The spans must not overlap, and `set` must not be wider than `supported_instruction_set()`.
[[nodiscard]] inline std::size_t points_of(std::span<const std::uint64_t> numbers, std::span<Point> points,
                                           const Spiral& spiral = {},
                                           InstructionSet set = chosen_instruction_set()) noexcept {
  return detail::map_all(numbers, points, spiral, set);
}

/// Sets `numbers[i]` to `number_of(points[i], spiral)`, on the same terms as `points_of`.
[[nodiscard]] inline std::size_t numbers_of(std::span<const Point> points, std::span<std::uint64_t> numbers,
                                            const Spiral& spiral = {},
                                            InstructionSet set = chosen_instruction_set()) noexcept {
  return detail::map_all(points, numbers, spiral, set);
}

}  // namespace sagui::spiral
