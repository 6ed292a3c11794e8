#include "algebra/inverse.hpp"

#include <functional>

namespace sagui::algebra {
namespace {

using number::Rounding;

template <class Map>
bool move_ends(RealSet& set, bool decreasing, const Map& map) {
  number::work::spend(30 * set.changes.size());
  for (RealSet::Change& change : set.changes) {
    change.at = map(*change.at.rational());
    number::check_size(*change.at.rational());
  }
  if (decreasing) reverse(set);
  return true;
}

/// For a result that is `cap` wherever the operand is in `capped`, and the operand elsewhere.
bool undo_cap(RealSet& set, const Number& cap, const RealSet& capped) {
  set = contains(set, cap) ? set | capped : set & ~capped;
  return true;
}

RealSet mirrored(RealSet set) { return moved(std::move(set), -1, 0); }

RealSet with_mirror_image(const RealSet& set) {
  RealSet both = set | mirrored(set);
  check_pieces(count_intervals(both));
  return both;
}

RealSet reciprocals_of_positives(const RealSet& set) {
  RealSet inverted = set & compared_with(Relation::greater, {});
  // What touched zero now reaches infinity, and what reached infinity now touches zero.
  if (!inverted.changes.empty() && inverted.changes.front().at == Real{}) {
    inverted.first = true;
    inverted.changes.erase(inverted.changes.begin());
  }
  for (RealSet::Change& change : inverted.changes) change.at = 1 / *change.at.rational();
  reverse(inverted);
  return inverted & compared_with(Relation::greater, {});
}

RealSet reciprocals(const RealSet& set) {
  return reciprocals_of_positives(set) | mirrored(reciprocals_of_positives(mirrored(set)));
}

std::optional<RealSet> bases(const RealSet& powers, const Number& exponent) {
  if (exponent == 0) return all_reals_if(contains(powers, Number{1}));
  if (exponent < 0) return bases(reciprocals(powers), -exponent);
  const bool odd = number::is_odd(exponent);
  RealSet roots = odd ? powers : powers & compared_with(Relation::at_least, {});
  for (RealSet::Change& change : roots.changes) {
    const std::optional<Number> root = number::rational_root(*change.at.rational(), exponent);
    if (!root) return std::nullopt;
    change.at = *root;
  }
  return odd ? roots : with_mirror_image(roots);
}

/// Where rounding jumps from `integer - 1` to `integer`, and whether that point itself goes up.
std::pair<Number, bool> jump_to(const Number& integer, Rounding rounding) {
  const bool positive = integer.sign() > 0;
  if (rounding == Rounding::half_away) return {integer - Number{1} / 2, positive};
  const bool downward = rounding == Rounding::down || (rounding == Rounding::toward_zero && positive);
  return {downward ? integer : integer - 1, downward};
}

}  // namespace

bool undo_sum(RealSet& set, Constant constant) {
  return move_ends(set, false, [&](const Number& end) { return end - constant.value; });
}

bool undo_difference(RealSet& set, Constant constant) {
  return move_ends(set, constant.is_left, [&](const Number& end) {
    return constant.is_left ? constant.value - end : end + constant.value;
  });
}

bool undo_product(RealSet& set, Constant constant) {
  if (constant.value != 0) {
    return move_ends(set, constant.value.sign() < 0, [&](const Number& end) { return end / constant.value; });
  }
  set = all_reals_if(contains(set, {}));
  return true;
}

bool undo_quotient(RealSet& set, Constant constant) {
  if (!constant.is_left) {
    return move_ends(set, constant.value.sign() < 0, [&](const Number& end) { return end * constant.value; });
  }
  undo_product(set, constant);
  set = reciprocals(set);
  return true;
}

bool undo_power(RealSet& set, Constant constant) {
  std::optional<RealSet> found = constant.is_left ? std::nullopt : bases(set, constant.value);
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
