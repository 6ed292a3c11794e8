#include "dojo/spiral/generator.hpp"

#include <algorithm>
#include <bit>

#include "text/format.hpp"
#include "text/output.hpp"

namespace sagui::dojo {
namespace {

constexpr std::string_view last_line = "0 0\n";

/// Most grids are drawn evenly, and so are large. A quarter are drawn by their length in bits.
Query random_query(std::uint64_t last_ring, bool hard, Random& random) {
  const auto bits = static_cast<unsigned>(std::bit_width(last_ring));
  const unsigned shift = random.one_in(4) ? random.between(0, bits) : 0;
  const std::uint64_t rings = random.between(0, last_ring >> shift);
  const std::uint64_t cells = corner_of(rings, 0);
  if (!hard && !random.one_in(8)) return {side_of(rings), random.between(1, cells)};

  const std::uint64_t ring = random.one_in(2) ? rings : random.between(0, rings);
  const std::uint64_t corner = corner_of(ring, random.between(0, 3U));
  return {side_of(rings), std::clamp<std::uint64_t>(random.between(corner - 1, corner + 1), 1, cells)};
}

}  // namespace

std::uint64_t largest_sz(const Recipe& recipe) {
  if (recipe.max_sz == 0) throw ValueError{"the largest SZ must be at least 1"};
  return (recipe.max_sz - 1) | 1;
}

std::string input_of(std::span<const Query> queries) {
  std::string input;
  for (const Query& query : queries) input += text::format("{} {}\n", query.sz, query.p);
  return input += last_line;
}

std::vector<Query> whole_grid(std::uint64_t sz) {
  std::vector<Query> queries;
  for (std::uint64_t p = 1; p <= sz * sz; ++p) queries.push_back({sz, p});
  return queries;
}

std::vector<Query> ring_boundaries(std::uint64_t sz, std::uint64_t ring) {
  std::vector<Query> queries;
  for (const std::uint64_t corner : {4U, 3U, 2U, 1U, 0U}) {  // "corner 4" ends the ring before
    const std::uint64_t middle = corner_of(ring, corner);
    for (const std::uint64_t p : {middle - 1, middle, middle + 1}) {
      if (p >= 1 && p <= sz * sz && (queries.empty() || p > queries.back().p)) queries.push_back({sz, p});
    }
  }
  return queries;
}

void write_queries(std::uint64_t count, std::uint64_t max_sz, bool hard, Random& random,
                   const Writer& writer) {
  text::Output out{writer};
  for (std::uint64_t line = 0; line < count; ++line) {
    const Query query = random_query((max_sz - 1) / 2, hard, random);
    out << query.sz << ' ' << query.p << '\n';
  }
  (out << last_line).flush();
}

}  // namespace sagui::dojo
