#include "solve/pull_back.hpp"

#include "formula/evaluate.hpp"

namespace sagui::solve {
namespace {

using formula::Op;
using formula::Relation;
using number::Rounding;

/// Moves every end by one operation with a constant.
void move_ends(RealSet& set, Op op, const Number& constant, bool decreasing) {
  number::work::spend(30 * set.changes.size());
  for (RealSet::Change& change : set.changes) change.at = formula::apply(op, *change.at.rational(), constant);
  if (decreasing) reverse(set);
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

bool pull_back(RealSet& set, Op op, bool left_varies, const Number& constant) {
  switch (op) {
    case Op::add: move_ends(set, Op::subtract, constant, false); break;
    case Op::subtract:
      if (!left_varies) move_ends(set, Op::negate, {}, true);
      move_ends(set, Op::add, constant, false);
      break;
    case Op::multiply:
      if (constant == 0) {
        set = all_reals_if(contains(set, {}));
      } else {
        move_ends(set, Op::divide, constant, constant.sign() < 0);
      }
      break;
    case Op::divide:
    case Op::quotient:
      if (left_varies) {
        move_ends(set, Op::multiply, constant, constant.sign() < 0);
      } else {
        pull_back(set, Op::multiply, true, constant);
        set = reciprocals(set);
      }
      break;
    case Op::power: {
      std::optional<RealSet> found = bases(set, constant);
      if (found) set = std::move(*found);
      return found.has_value();
    }
    case Op::minimum:
    case Op::maximum: {
      const RealSet capped =
          compared_with(op == Op::minimum ? Relation::at_least : Relation::at_most, constant);
      set = contains(set, constant) ? set | capped : set & ~capped;
      break;
    }
    case Op::negate: move_ends(set, Op::negate, {}, true); break;
    case Op::absolute: set = with_mirror_image(set & compared_with(Relation::at_least, {})); break;
    default: break;  // a copy, or a rounding that before_rounding() has undone
  }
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

}  // namespace sagui::solve
