#include "algebra/inverse.hpp"

#include <functional>

#include "algebra/rational_function.hpp"

namespace sagui::algebra {
namespace {

using number::Rounding;

template <class Map>
bool move_ends(RealSet& set, bool decreasing, const Map& map) {
  number::work::spend(30 * set.changes.size());
  for (RealSet::Change& change : set.changes) {
    change.at = map(change.at);
    number::check_size(change.at);
  }
  if (decreasing) reverse(set);
  return true;
}

/// For a result that is `cap` wherever the operand is in `capped`, and the operand elsewhere.
bool undo_cap(RealSet& set, const Real& cap, const RealSet& capped) {
  set = contains(set, cap) ? set | capped : set & ~capped;
  return true;
}

RealSet mirrored(RealSet set) { return moved(std::move(set), -1, 0); }

RealSet with_mirror_image(const RealSet& set) {
  RealSet both = set | mirrored(set);
  check_pieces(count_intervals(both));
  return both;
}

/// Undoes a function that is monotone from one interval onto another. An open end of the range comes from an
/// end of the domain.
template <class Map>
RealSet undo_monotone(const RealSet& set, const RealSet& domain, const RealSet& range, bool falls,
                      const Map& inverse) {
  const Interval ends = intervals_of(range)[0];
  RealSet inside = clipped(set & range, ends.from_included ? std::nullopt : ends.from,
                           ends.to_included ? std::nullopt : ends.to);
  move_ends(inside, falls, inverse);
  return inside & domain;
}

RealSet reciprocals_of_positives(const RealSet& set) {
  return undo_monotone(set, positives(), positives(), true, [](const Real& end) { return 1 / end; });
}

RealSet reciprocals(const RealSet& set) {
  return reciprocals_of_positives(set) | mirrored(reciprocals_of_positives(mirrored(set)));
}

RealSet real_roots_of(const RealSet& powers, const Real& exponent) {
  const RealSet roots = undo_monotone(powers, positives(), positives(), exponent < 0,
                                      [&](const Real& end) { return number::power(end, 1 / exponent); });
  return exponent > 0 && contains(powers, 0) ? roots | compared_with(Relation::equal, {}) : roots;
}

std::optional<RealSet> bases(const RealSet& powers, const Real& exponent) {
  if (!number::is_integer(exponent)) return real_roots_of(powers, exponent);
  if (exponent == 0) return all_reals_if(contains(powers, 1));
  if (exponent < 0) return bases(reciprocals(powers), -exponent);
  const RealSet above = real_roots_of(powers, exponent);
  RealSet roots = number::is_odd(*exponent.rational())
                      ? above | mirrored(real_roots_of(mirrored(powers), exponent))
                      : with_mirror_image(above);
  // The irrational root of a rational is left to polynomials, which know more of it, if they can take it.
  if (has_rational_ends(powers) && !has_rational_ends(roots) && exponent <= max_degree) return std::nullopt;
  return roots;
}

std::optional<RealSet> exponents(const RealSet& powers, const Real& base) {
  if (base <= 0) return std::nullopt;
  if (base == 1) return all_reals_if(contains(powers, 1));
  return undo_monotone(powers, all_reals_if(true), positives(), base < 1,
                       [&](const Real& end) { return number::ln(end) / number::ln(base); });
}

}  // namespace

Jump jump_to(const Number& integer, Rounding rounding) {
  const bool positive = integer.sign() > 0;
  if (rounding == Rounding::half_away) return {integer - Number{1} / 2, positive};
  const bool downward =
      rounding == Rounding::down || rounding == (positive ? Rounding::toward_zero : Rounding::away_from_zero);
  return {downward ? integer : integer - 1, downward};
}

bool undo_elementary(RealSet& set, const Elementary& function) {
  if (function.inverse != nullptr)
    set = undo_monotone(set, function.domain(), function.range(), function.falls, function.inverse);
  return function.inverse != nullptr;
}

bool undo_sum(RealSet& set, Constant constant) {
  return move_ends(set, false, [&](const Real& end) { return end - constant.value; });
}

bool undo_difference(RealSet& set, Constant constant) {
  return move_ends(set, constant.is_left, [&](const Real& end) {
    return constant.is_left ? constant.value - end : end + constant.value;
  });
}

bool undo_product(RealSet& set, Constant constant) {
  if (number::sign_of(constant.value) != 0) {
    return move_ends(set, number::sign_of(constant.value) < 0,
                     [&](const Real& end) { return end / constant.value; });
  }
  set = all_reals_if(contains(set, {}));
  return true;
}

bool undo_quotient(RealSet& set, Constant constant) {
  if (!constant.is_left) {
    return move_ends(set, number::sign_of(constant.value) < 0,
                     [&](const Real& end) { return end * constant.value; });
  }
  undo_product(set, constant);
  set = reciprocals(set);
  return true;
}

bool undo_power(RealSet& set, Constant constant) {
  std::optional<RealSet> found =
      constant.is_left ? exponents(set, constant.value) : bases(set, number::undisguised(constant.value));
  if (found) set = std::move(*found);
  return found.has_value();
}

bool undo_minimum(RealSet& set, Constant constant) {
  return undo_cap(set, constant.value, compared_with(Relation::at_least, constant.value));
}

bool undo_maximum(RealSet& set, Constant constant) {
  return undo_cap(set, constant.value, compared_with(Relation::at_most, constant.value));
}

bool undo_negation(RealSet& set, Constant /*none*/) { return move_ends(set, true, std::negate{}); }

bool undo_absolute(RealSet& set, Constant /*none*/) {
  set = with_mirror_image(set & compared_with(Relation::at_least, {}));
  return true;
}

RealSet before_rounding(const RealSet& set, Rounding rounding, const Number& scale) {
  RealSet before;
  for (const Interval& run : intervals_of(integers_of(moved(set, scale, 0)))) {
    if (run.from) {
      const auto [at, goes_up] = jump_to(*run.from->rational(), rounding);
      before.push(at / scale, goes_up, true);
    } else {
      before.first = true;
    }
    if (run.to) {
      const auto [at, goes_up] = jump_to(*run.to->rational() + 1, rounding);
      before.push(at / scale, !goes_up, false);
    }
  }
  return before;
}

}  // namespace sagui::algebra
