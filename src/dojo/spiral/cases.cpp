// The spiral's cases: whole small grids, the corners of rings, the ends of 32 bits, and then random queries.
#include <algorithm>
#include <array>

#include "dojo/random_case.hpp"
#include "dojo/spiral/rules.hpp"
#include "text/format.hpp"

namespace sagui::dojo {
namespace {

constexpr std::array<std::uint64_t, 10> boundary_sizes{
    1, 3, 5, 9, 101, 1'001, first_sz_past_int32, first_sz_past_uint32, 99'999, UINT32_MAX};

std::vector<Query> boundaries(std::uint64_t sz) {
  if (sz < 10) return whole_grid(sz);
  std::vector<Query> queries;
  for (const std::uint64_t ring : {std::uint64_t{1}, sz / 4, sz / 2}) {
    std::ranges::copy(ring_boundaries(sz, ring), std::back_inserter(queries));
  }
  for (const std::uint64_t p : {std::uint64_t{1} << 31, std::uint64_t{1} << 32}) {
    if (p < sz * sz) queries.insert(queries.end(), {{sz, p - 1}, {sz, p}, {sz, p + 1}});
  }
  return queries;
}

}  // namespace

std::string spiral_case(const Settings& settings, std::uint64_t index) {
  const Recipe& recipe = settings.recipe;
  const std::uint64_t largest = largest_sz(recipe);
  if (index < boundary_sizes.size()) return input_of(boundaries(std::min(boundary_sizes[index], largest)));

  // Few enough by default that a solution which goes ring by ring is in time, even in a slow language.
  const std::uint64_t max_queries = recipe.hard ? 10'000 : 40;
  const RandomCase place{settings, index, boundary_sizes.size()};
  Random random = place.random();
  std::string input;
  write_queries(place.grown(1, max_queries), place.grown(1, largest), recipe.hard, random,
                [&input](std::string_view piece) { input += piece; });
  return input;
}

std::string reach_of_queries(const Judge& judge, std::string_view first_input, const Trial& smallest) {
  constexpr std::uint32_t uva_sz = 99'999;
  const auto is_within = [](std::string_view input) {
    return std::ranges::max(queries_of(input)).sz <= uva_sz;
  };
  Settings within{.recipe = judge.settings().recipe, .cases = 30};
  within.recipe.max_sz = uva_sz;
  bool passes = !is_within(first_input) && !is_within(smallest.input);
  for (std::uint64_t index = 0; passes && index < within.cases; ++index) {
    passes = judge.passes(spiral_case(within, index));
  }
  return passes ? text::format("It passes within UVa's limit of 99,999 for SZ ({} cases).", within.cases)
                : "It fails on grids that UVa allows.";
}

}  // namespace sagui::dojo
