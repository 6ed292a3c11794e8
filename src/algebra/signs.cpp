// Interval branch and bound. An Analysis settles most terms on their whole interval at once. Where it cannot,
// the interval is halved, widest first, so that one hard spot starves nothing else.
#include "algebra/signs.hpp"

#include <deque>
#include <map>

#include "algebra/analysis.hpp"
#include "algebra/real_set.hpp"
#include "algebra/term_zero.hpp"
#include "number/bracket.hpp"
#include "number/real_roots.hpp"

namespace sagui::algebra {
namespace {

std::optional<Signs> try_to_settle(Analysis& analysis, const Box& box) {
  try {
    return analysis.settle(box);
  } catch (const UnsupportedError&) {  // two points that cannot be told apart
    return std::nullopt;
  }
}

}  // namespace

Signs signs_of(const number::Polynomial& polynomial, Wanted wanted) {
  const std::vector<Real> roots = number::real_roots(polynomial);
  const int at_infinity = sgn(polynomial.leading());
  Signs signs{polynomial.degree() % 2 == 0 ? at_infinity : -at_infinity, {}};
  for (std::size_t index = 0; index < roots.size(); ++index) {
    const bool sampled = wanted == Wanted::signs && index + 1 < roots.size();
    signs.push(
        roots[index], 0,
        sampled ? number::sign_at(polynomial, number::between(roots[index], roots[index + 1])) : at_infinity);
  }
  return signs;
}

Signs signs_of(const Term& term, const std::optional<Real>& from, const std::optional<Real>& to) {
  const number::work::Share share{10};
  Analysis analysis{term};
  // By where each box starts. The first has no key.
  std::map<std::optional<Number>, Signs> parts;
  std::deque<std::pair<std::optional<Number>, Box>> pending;
  std::size_t zeros = 0;
  for (pending.emplace_back(std::nullopt, Box{from, to}); !pending.empty();) {
    const auto [start, box] = std::move(pending.front());
    pending.pop_front();
    const std::optional<Signs> settled = share.is_spent() ? std::nullopt : try_to_settle(analysis, box);
    const bool is_tail = !box.from || !box.to;
    if (settled || share.is_spent() || box.is_extreme(farthest_box, narrowest_box)) {
      if (!settled && is_tail && term.has_wave()) return {unknown_sign, {}};  // its zeros may never end
      check_pieces(zeros += settled ? settled->changes.size() : 0);
      parts[start] = settled.value_or(Signs{unknown_sign, {}});
      continue;
    }
    for (const bool upper : {false, true}) {
      Box half = upper ? Box{box.middle, box.to} : Box{box.from, box.middle};
      pending.emplace(half.from && half.to ? pending.end() : pending.begin(), upper ? box.middle : start,
                      std::move(half));
    }
  }

  Signs signs = std::move(parts[std::nullopt]);
  for (const auto& [start, part] : parts) {
    if (!start) continue;
    const bool is_amid_unknown = signs.last() == unknown_sign && part.first == unknown_sign;
    const int on = sign_at(term, *start).value_or(unknown_sign);
    signs.push(*start, is_amid_unknown && on != 0 ? unknown_sign : on, part.first);
    signs.changes.insert(signs.changes.end(), part.changes.begin(), part.changes.end());
  }
  return signs;
}

}  // namespace sagui::algebra
