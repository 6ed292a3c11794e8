// Interval branch and bound. An Analysis settles most terms on their whole interval at once. Where it cannot,
// the interval is halved, widest first, so that one hard spot starves nothing else.
#include "algebra/signs.hpp"

#include <deque>
#include <map>
#include <tuple>

#include "algebra/analysis.hpp"
#include "algebra/elementary.hpp"
#include "algebra/term_zero.hpp"
#include "number/bracket.hpp"
#include "number/real_roots.hpp"

namespace sagui::algebra {
namespace {

/// Whether some wave has an unbounded argument in the box, so that the term's zeros may never end.
bool repeats(const Term& term, const Box& box) {
  for (const Monomial& monomial : term.monomials()) {
    for (const Factor& factor : monomial.factors) {
      const Atom& atom = *factor.atom;
      number::work::spend(20);
      if (atom.function != nullptr && atom.function->is_wave() && !enclose(atom.inner, box).is_bounded())
        return true;
      if (repeats(atom.inner, box)) return true;
    }
  }
  return false;
}

/// Halving is sure to help in between, but not at an end. So the effort there grows with each halving.
std::optional<Signs> try_to_settle(Analysis& analysis, const Box& box, int halvings, bool is_at_an_end) {
  try {
    if (!is_at_an_end) return analysis.settle(box, 12, halvings % 8 == 7);
    return analysis.settle(box, std::uint64_t{30} << std::min(halvings / 2, 6), halvings >= 4);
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
  constexpr std::size_t patience = 400;  // boxes, once the zeros may never end
  const number::work::Share share{10};
  Analysis analysis{term};
  // By where each box starts. The first has no key.
  std::map<std::optional<Number>, Signs> parts;
  std::deque<std::tuple<std::optional<Number>, Box, int>> pending;
  std::size_t zeros = 0;
  bool may_never_end = false;
  for (pending.emplace_back(std::nullopt, Box{from, to}, 0); !pending.empty();) {
    const auto [start, box, halvings] = std::move(pending.front());
    pending.pop_front();
    const std::optional<Signs> settled =
        share.is_spent() ? std::nullopt
                         : try_to_settle(analysis, box, halvings,
                                         !start || !box.to || (to && number::are_alike(*box.to, *to)));
    const bool is_tail = !box.from || !box.to;
    if (settled || share.is_spent() || box.is_extreme(farthest_box, narrowest_box)) {
      may_never_end = may_never_end || (!settled && is_tail && repeats(term, box));
      if (may_never_end && parts.size() + pending.size() > patience) return {unknown_sign, {}};
      check_pieces(zeros += settled ? settled->changes.size() : 0);
      parts[start] = settled.value_or(Signs{unknown_sign, {}});
      continue;
    }
    for (const bool upper : {false, true}) {
      Box half = upper ? Box{box.middle, box.to} : Box{box.from, box.middle};
      pending.emplace(half.from && half.to ? pending.end() : pending.begin(), upper ? box.middle : start,
                      std::move(half), halvings + 1);
    }
  }

  Signs signs = std::move(parts[std::nullopt]);
  for (const auto& [start, part] : parts) {
    if (!start) continue;
    const bool is_amid_unknown = signs.last() == unknown_sign && part.first == unknown_sign;
    const int on = sign_at(term, *start).value_or(unknown_sign);
    signs.push(*start, is_amid_unknown && on != 0 ? unknown_sign : on, part.first);
    signs.changes.append_range(part.changes);
  }
  return signs;
}

}  // namespace sagui::algebra
