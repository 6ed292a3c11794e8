// Any walk, chosen at run time and given in integers of any size. This needs the target sagui::sagui.
// Every function may be called from several threads at once.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "sagui/spiral_big.hpp"
#include "sagui/stream.hpp"

namespace sagui::spiral {

/// The disc around the spiral's centre.
struct BigDisc {
  Integer radius = 0;
};

struct WalkOptions {
  std::variant<BigRect, BigDisc> area = BigRect{};
  BigSpiral spiral = {};
  Order order = Order::outward;
  bool nearest_first = false;  ///< By distance from the centre, with ties in spiral order.
};

/// 2^31 - 1: the square around a larger disc has 2^64 cells or more.
inline constexpr std::int64_t max_radius = 2'147'483'647;

/// To find a place in a disc or a nearest-first walk takes time that grows with the area's shorter side. If
/// that is more than this radius spans, a place is sought only on the way out, and this far from the centre.
inline constexpr std::int64_t max_seek_radius = 10'000'000;

/// Writes `x y` for at most `count` cells, after the first `skip`. A ValueError for an area that is reversed
/// or has a negative radius, and a LimitError past a limit, before anything is written.
/// To stop early, throw from the Writer, which is called for every 64 KiB.
void write_walk(const WalkOptions& walk, const Writer& writer, std::uint64_t skip = 0,
                std::uint64_t count = UINT64_MAX);

/// How many cells come before that one, or nothing if it is outside the area. Throws as write_walk() does.
std::optional<std::uint64_t> rank_in_walk(const WalkOptions& walk, const BigPoint& cell);

}  // namespace sagui::spiral
