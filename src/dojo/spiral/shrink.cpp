// A failing input comes down to one query, and that query to the smallest that still fails.
#include <algorithm>

#include "dojo/spiral/rules.hpp"
#include "sagui/spiral/map.hpp"

namespace sagui::dojo {
namespace {

std::uint64_t ring_of(std::uint64_t p) {
  const spiral::Point point = *spiral::point_of(p);
  return static_cast<std::uint64_t>(std::max(std::abs(point.x), std::abs(point.y)));
}

/// The cell of another ring that lies as `p` does: as far from the same corner, if that ring has room.
std::uint64_t moved_to_ring(std::uint64_t p, std::uint64_t ring) {
  const std::uint64_t own = ring_of(p);
  const std::uint64_t corner = (corner_of(own, 0) - p + own) / (2 * own);  // the nearest
  const std::uint64_t from = corner_of(own, corner);
  const std::uint64_t to = corner_of(ring, corner);
  return p >= from ? to + std::min(p - from, ring) : to - std::min(from - p, ring);
}

class Shrinker {
 public:
  explicit Shrinker(Search& search) : search_{search}, queries_{queries_of(search.smallest().input)} {}

  /// Every failing attempt costs a whole timeout, so this goes up from what is quick, and stops at the first.
  void shrink_slow_input() {
    const std::uint64_t largest =
        std::max(std::ranges::max(queries_).sz, largest_sz(search_.settings().recipe));
    for (std::uint64_t side = 1; side / 10 < largest; side *= 10) {
      if (try_last_cell(std::min(side | 1, largest))) return;
    }
    keep_one_piece(64);
  }

  void shrink_wrong_input() {
    const Trial& trial = search_.smallest();
    const std::optional<Difference> wrong = first_difference(trial.expected, trial.run.output);
    if (!wrong || wrong->index >= queries_.size() || !offer({queries_[wrong->index]})) keep_one_piece(2);
    if (queries_.size() > 1) return drop_queries();

    // Arithmetic that wraps fails and passes by turns, which would mislead a bisection.
    for (const std::uint64_t sz : {first_sz_past_int32, first_sz_past_uint32}) {
      if (sz < query().sz && try_last_cell(sz)) break;
    }
    for (Query before{}; before != query();) {
      before = query();
      lower_the_query();
    }
  }

 private:
  [[nodiscard]] Query query() const { return queries_.front(); }

  bool offer(std::vector<Query> queries) {
    if (!search_.still_fails(input_of(queries))) return false;
    queries_ = std::move(queries);
    return true;
  }

  bool try_last_cell(std::uint64_t sz) { return offer({{sz, sz * sz}}); }

  /// Cuts the queries into pieces and keeps the first that fails alone, for as long as one does.
  void keep_one_piece(std::ptrdiff_t pieces) {
    for (std::ptrdiff_t start = 0; start < std::ssize(queries_) && queries_.size() > 1;) {
      const std::ptrdiff_t end =
          std::min(std::ssize(queries_), start + (std::ssize(queries_) - 1) / pieces + 1);
      start = offer({queries_.begin() + start, queries_.begin() + end}) ? 0 : end;
    }
  }

  /// For a fault that takes several queries, such as state that is kept from one to the next.
  void drop_queries() {
    for (std::ptrdiff_t count = std::ssize(queries_) / 2; count > 0; count /= 2) {
      for (std::ptrdiff_t start = 0; start + count <= std::ssize(queries_) && count < std::ssize(queries_);) {
        if (search_.out_of_time()) return;
        std::vector<Query> rest = queries_;
        rest.erase(rest.begin() + start, rest.begin() + start + count);
        if (!offer(std::move(rest))) start += count;
      }
    }
  }

  /// Finds the least number up to `failing` whose query fails, supposing that all above that one do.
  template <class QueryOf>
  void bisect(std::uint64_t least, std::uint64_t failing, const QueryOf& query_of) {
    if (least == failing || offer({query_of(least)})) return;
    while (failing - least > 1) {
      const std::uint64_t middle = least + (failing - least) / 2;
      (offer({query_of(middle)}) ? failing : least) = middle;
    }
  }

  void lower_the_query() {
    // A fault seldom depends on the grid, so each cell is tried in the smallest one that holds it.
    const auto snug = [](std::uint64_t p) { return Query{side_of(ring_of(p)), p}; };
    const bool any_grid = offer({snug(query().p)});
    const auto in_a_grid = [&, sz = query().sz](std::uint64_t p) {
      return any_grid ? snug(p) : Query{sz, p};
    };

    const std::uint64_t p = query().p;
    bisect(0, ring_of(p), [&](std::uint64_t ring) { return in_a_grid(moved_to_ring(p, ring)); });
    bisect(1, query().p, in_a_grid);
    bisect(ring_of(query().p), query().sz / 2,
           [this](std::uint64_t ring) { return Query{side_of(ring), query().p}; });
  }

  Search& search_;
  std::vector<Query> queries_;
};

}  // namespace

void shrink_queries(Search& search) {
  Shrinker shrinker{search};
  const auto is_slow = [&search] { return search.smallest().verdict == Verdict::time_limit_exceeded; };
  if (is_slow()) shrinker.shrink_slow_input();
  if (!is_slow()) shrinker.shrink_wrong_input();
}

}  // namespace sagui::dojo
