// Queries for the spiral kata: random ones, and the boundaries at which solutions go wrong.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "dojo/random.hpp"
#include "sagui/dojo.hpp"

namespace sagui::dojo {

struct Query {
  std::uint64_t sz;
  std::uint64_t p;

  auto operator<=>(const Query&) const = default;
};

/// The side of the grid whose outermost ring is `ring`. The centre is ring 0.
constexpr std::uint64_t side_of(std::uint64_t ring) { return 2 * ring + 1; }

/// The number in one of a ring's corners: 0 is the ring's last cell, and 1 to 3 are the corners before it.
constexpr std::uint64_t corner_of(std::uint64_t ring, std::uint64_t corner) {
  return side_of(ring) * side_of(ring) - 2 * ring * corner;
}

/// The largest odd side that the recipe allows. Throws a ValueError if it allows none.
std::uint64_t largest_sz(const Recipe& recipe);

/// The queries, one a line, and then `0 0`.
std::string input_of(std::span<const Query> queries);

/// Every cell of a grid.
std::vector<Query> whole_grid(std::uint64_t sz);

/// The first cell and the four corners of a ring, each with its neighbours, as far as the grid holds them.
std::vector<Query> ring_boundaries(std::uint64_t sz, std::uint64_t ring);

/// Writes `count` random queries and `0 0`. Hard ones all lie at or beside a corner.
void write_queries(std::uint64_t count, std::uint64_t max_sz, bool hard, Random& random,
                   const Writer& writer);

}  // namespace sagui::dojo
