// The promises that real inputs keep, and on which a correct solution may therefore rely.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "dojo/monkey/troop.hpp"

namespace sagui::dojo {

enum Promise : std::size_t {
  exact_divisions,
  small_values,
  positive_values,
  small_literals,
  a_tree,
  shallow,
  humn_below_the_left_of_a_sum,
  humn_in_no_divisor,
  promise_count
};

/// A set of broken promises.
using Breaches = std::bitset<promise_count>;

/// What breaks them, as a list for a sentence: "a negative or zero value, shared monkeys".
std::string describe(Breaches breaches);

struct Values {
  /// By index. A division by zero or an overflow gives value_limit, which is a breach.
  std::vector<std::int64_t> of;
  Breaches breaches;
};

/// Every monkey's value in 64 bits, as a solution computes it, with `humn` in place of humn's own number.
Values values_at(const Troop& troop, std::int64_t humn);

/// By index, whether the monkey is humn or waits for it.
std::vector<bool> above_humn(const Troop& troop);

/// The breaches that do not depend on any value.
Breaches breaches_of_shape(const Troop& troop);

}  // namespace sagui::dojo
