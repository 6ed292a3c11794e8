// A puzzle is built around its answers. Two values climb from humn to root side by side: that of part 1, from
// humn's own number, and that of part 2, from the answer. A step is taken only if it suits both.
//
//     humn      + 3       / 4      9 - ...     root's other operand
//        5        8         2         7                                 part 1: 7 + 4
//       17       20         5         4               4                 part 2: 17
//
// The number that a step needs is then grown downwards into a tree of the wanted size. A division is exact in
// both parts only if it divides their difference, so the difference starts with many small factors.
// That difference, over the one at humn, is the slope. Real inputs fall, so a last step turns a rising one.
#include "dojo/monkey/generator.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "dojo/monkey/names.hpp"
#include "dojo/monkey/puzzle_graph.hpp"
#include "machine/context_scope.hpp"
#include "sagui/dojo.hpp"

namespace sagui::dojo {
namespace {

constexpr std::int64_t operand_limit = value_limit / 2;  // root adds two of them
constexpr std::int64_t real_steps = 70;                  // about how far humn lies below root in real inputs
constexpr std::int64_t least_real_slope = 3;             // 12 real inputs fall by 2.6 to 57
constexpr std::int64_t greatest_real_slope = 57;

class Builder {
 public:
  Builder(const Shape& shape, Random& random)
      : shape_{shape},
        random_{random},
        ceiling_{std::int64_t{1} << shape.bits},
        small_{std::clamp<std::int64_t>(ceiling_ / 16, 5, 999)} {}

  PuzzleGraph build() && {
    constexpr std::uint64_t overshoot = 60;  // large numbers can need more lines than they were given
    const std::uint64_t most = shape_.lines <= real_lines ? real_lines : most_lines;
    const auto lines = static_cast<std::int64_t>(std::min(shape_.lines, most - overshoot));
    graph_.monkeys.reserve(shape_.lines + overshoot);
    start();
    climb(lines);
    make_it_fall();
    const Index other = grow(two_, lines - 1 - graph_.size());
    const bool swapped = shape_.hard.humn_on_the_right;
    graph_.add(swapped ? other : top_, '+', swapped ? top_ : other);
    return std::move(graph_);
  }

 private:
  void start() {
    const std::int64_t aim = shape_.hard.humn_in_a_divisor ? small_ : ceiling_ >> (shape_.bits / 6 + 1);
    std::int64_t difference = 2 * random_.between(1, std::min(small_, aim / 2));
    while (difference * 4 <= aim) difference *= random_.between(2, 7);
    // From 3 to 4 million millions, with 2^9 * 3^4 * 5 * 7 as a factor.
    if (shape_.real_ranges) difference = 1'451'520 * random_.between(2'100'000, std::int64_t{2'700'000});
    one_ = random_.between(2, std::min(5 * small_, ceiling_ / 2));
    const bool downwards = (difference < one_ - 1 || shape_.hard.negative_values) && random_.one_in(2);
    two_ = one_ + (downwards && difference != one_ ? -difference : difference);
    run_ = two_ - one_;
    top_ = graph_.humn = graph_.add(one_);
  }

  void climb(std::int64_t lines) {
    const bool chain = shape_.hard.long_chain;
    const std::int64_t end = chain ? lines - 16 : lines * 3 / 5;
    const std::int64_t steps = chain ? lines : std::min(real_steps, 1 + lines / 6);
    if (shape_.first_step) take(*shape_.first_step);
    if (shape_.hard.humn_in_a_divisor) take({'/', false});
    while (steps_ == 0 || (steps_ < steps && graph_.size() < end)) {
      lines_a_step_ = std::max<std::int64_t>(1, (end - graph_.size()) / (steps - steps_) - 1);
      machine::check_cancelled();
      take(any_step());
    }
  }

  /// Of 20 steps, 6 add, 5 subtract, 5 multiply while there is room, and the rest divide. Like the other odds
  /// and sizes here, these only make a puzzle look real: apply() and split() keep it valid.
  Step any_step() {
    const int roll = random_.between(0, 19);
    if (roll < 6) return {'+', roll % 2 == 0};
    if (roll < 10) return {'-', true};
    if (roll < 11 && !shape_.real_ranges) return {'-', false};
    if (roll < 16 && largest() < ceiling_ / 2) return {'*', random_.one_in(2)};
    return {'/', true};
  }

  /// Does nothing if the number that it draws does not suit.
  void take(Step step) {
    if (step.operation == '/') return step.humn_on_the_left ? divide() : divide_into();
    std::int64_t number = 0;
    if (step.operation == '*') {
      number = random_.between(2, std::clamp<std::int64_t>(ceiling_ / largest(), 2, 12));
      if (shape_.real_ranges && rise() * number > greatest_real_slope * run_) return;
    } else if (step.operation == '+' || shape_.hard.negative_values) {
      number = random_.between(1, small_);
    } else if (step.humn_on_the_left) {
      number = random_.between(1, std::clamp<std::int64_t>(std::min(one_, two_) - 1, 1, small_));
    } else {
      number = largest() + random_.between(1, largest());
    }
    apply(step, number);
  }

  void divide() {
    std::int64_t divisor = random_.between(2, 12);
    while ((two_ - one_) % divisor != 0) --divisor;
    if (divisor == 1) return;
    if (one_ % divisor != 0) {
      const std::int64_t multiple = divisor * random_.between(1, small_ / divisor + 1);
      apply({'+', random_.one_in(2)}, multiple - one_ % divisor);
    }
    if (one_ % divisor == 0) apply({'/', true}, divisor);
    steepen(1);
  }

  [[nodiscard]] bool has_real_slope() const {
    return !shape_.hard.any_slope && !shape_.hard.humn_in_a_divisor;
  }
  [[nodiscard]] std::int64_t rise() const { return std::abs(two_ - one_); }

  /// After a division the factor is at most its divisor, so there is room for it.
  void steepen(std::int64_t least_slope) {
    const std::int64_t wanted = least_slope * std::abs(run_);
    if (has_real_slope() && rise() < wanted) apply({'*', random_.one_in(2)}, (wanted - 1) / rise() + 1);
  }

  void make_it_fall() {
    if (shape_.real_ranges) steepen(least_real_slope);
    if (!has_real_slope() || (two_ > one_) != (run_ > 0)) return;
    const std::int64_t room = std::clamp<std::int64_t>(operand_limit - 1 - largest(), 1, largest());
    apply({'-', false}, std::max(one_, two_) + random_.between(1, room));
  }

  /// Only at the start, while the values are small.
  void divide_into() { apply({'/', false}, std::lcm(one_, two_) * random_.between(1, small_)); }

  void apply(Step step, std::int64_t number) {
    const auto after = [&](std::int64_t value) {
      return step.humn_on_the_left ? operate(value, step.operation, number)
                                   : operate(number, step.operation, value);
    };
    const std::int64_t one = after(one_);
    const std::int64_t two = after(two_);
    if (!allowed(number) || !allowed(one) || !allowed(two)) return;
    const Index operand = grow(number, random_.between(1, 2 * lines_a_step_ - 1));
    top_ = step.humn_on_the_left ? graph_.add(top_, step.operation, operand)
                                 : graph_.add(operand, step.operation, top_);
    one_ = one;
    two_ = two;
    ++steps_;
  }

  [[nodiscard]] bool allowed(std::int64_t value) const {
    return value != 0 && value < operand_limit && value > (shape_.hard.negative_values ? -operand_limit : 0);
  }

  [[nodiscard]] std::int64_t largest() const { return std::max(std::abs(one_), std::abs(two_)); }

  /// Adds a tree of about `lines` monkeys that yells `value`. No branch gets more than three quarters of
  /// them, so the recursion is shallow.
  Index grow(std::int64_t value, std::int64_t lines) {
    if (lines < 3 || (lines < 15 && std::abs(value) > largest_literal)) {
      // A large base keeps the digits few. 9,973 is the largest prime that is a literal.
      return graph_.add_constant(value,
                                 value > largest_literal ? random_.between(5'000, largest_literal) : 9'973);
    }
    if (lines > real_lines) machine::check_cancelled();
    constexpr std::int64_t few = 16;  // only small trees are shared, so that unfolding them stays cheap
    if (shape_.hard.shared_monkeys && lines > few && spare_ != no_index && random_.one_in(3)) {
      const Index shared = std::exchange(spare_, no_index);
      return graph_.add(grow(value + spare_value_, lines - 1), '-', shared);
    }
    const Split parts = split(value);
    const Index before = graph_.size();
    const Index left = grow(parts.left, random_.between(lines / 4, lines * 3 / 4 - 1));
    if (lines <= 2 * few && graph_.size() - before <= few && std::abs(parts.left) <= largest_literal) {
      spare_ = left;
      spare_value_ = parts.left;
    }
    const Index right = grow(parts.right, lines - 1 - (graph_.size() - before));
    return graph_.add(left, parts.operation, right);
  }

  struct Split {
    std::int64_t left;
    char operation;
    std::int64_t right;
  };

  /// Two numbers that give `value`: literals if it is one, and otherwise well on the way to them.
  Split split(std::int64_t value) {
    const std::int64_t some = random_.between(1, 20);
    if (value <= 0) return {some, '-', some - value};
    if (value > largest_literal) return split_large(value);
    const std::int64_t factor = random_.between(2, 9);
    const int roll = random_.between(0, 9);
    if (roll < 6 && value % factor == 0) return {factor, '*', value / factor};
    if (roll < 8 && roll > 5 && value * factor <= largest_literal) return {value * factor, '/', factor};
    if (value == 1 || (roll == 9 && value + some <= largest_literal)) return {value + some, '-', some};
    if (shape_.hard.negative_values && roll == 8) return {-some, '+', value + some};
    const std::int64_t part = random_.between(1, value - 1);
    return {part, '+', value - part};
  }

  /// Takes off a remainder, and remembers the factor that then divides what is left.
  Split split_large(std::int64_t value) {
    if (value % factor_ != 0 || factor_ == 1 || factor_ == value) {
      const auto half_of_the_bits = std::bit_width(static_cast<std::uint64_t>(value)) / 2;
      factor_ = random_.between(2, std::int64_t{1} << half_of_the_bits);
    }
    const std::int64_t remainder = value % factor_;
    if (remainder != 0) return {value - remainder, '+', remainder};
    const std::int64_t factor = std::exchange(factor_, 1);
    return {value / factor, '*', factor};
  }

  const Shape& shape_;
  Random& random_;
  std::int64_t ceiling_;  // the values are steered to stay a little under it
  std::int64_t small_;    // the largest number that is added or taken away
  PuzzleGraph graph_;

  Index top_ = no_index;  // the highest monkey above humn so far
  std::int64_t one_ = 0;  // its value in part 1
  std::int64_t two_ = 0;  // and in part 2
  std::int64_t run_ = 0;  // the answer, less humn's own number
  std::int64_t steps_ = 0;
  std::int64_t lines_a_step_ = 1;

  std::int64_t factor_ = 1;
  Index spare_ = no_index;  // a monkey that a second one may wait for
  std::int64_t spare_value_ = 0;
};

std::vector<Index> shuffled(Index count, Random& random) {
  std::vector<Index> order(count);
  for (Index index = 0; index < count; ++index) {
    if (index % real_lines == 0) machine::check_cancelled();
    const Index place = random.between(0, index);
    order[index] = order[place];
    order[place] = index;
  }
  return order;
}

}  // namespace

HardFeatures HardFeatures::any(Random& random) {
  const unsigned bits = random.between(1, 63U);
  return {(bits & 1) != 0, (bits & 2) != 0,  (bits & 4) != 0,
          (bits & 8) != 0, (bits & 16) != 0, (bits & 32) != 0};
}

int bits_for(std::uint64_t lines) {
  return static_cast<int>(std::min<std::uint64_t>(max_bits, 5 + lines / 3));
}

void write_puzzle(const Shape& shape, Random& random, const Writer& writer) {
  const PuzzleGraph graph = Builder{shape, random}.build();
  const Names names{graph.size(), random.next()};
  const auto name_of = [&](Index index) {
    if (index == graph.root()) return Name{{'r', 'o', 'o', 't'}, 4};
    return index == graph.humn ? Name{{'h', 'u', 'm', 'n'}, 4} : names[index];
  };
  const std::vector<Index> order = shuffled(graph.size(), random);
  text::Output out{writer};
  for (std::size_t line = 0; line < order.size(); ++line) {
    constexpr std::size_t lookahead = 16;  // shuffled lines miss the cache, so each is asked for early
    __builtin_prefetch(&graph.monkeys[order[std::min(line + lookahead, order.size() - 1)]]);
    write_line(out, graph, order[line], name_of);
  }
  out.flush();
}

std::string puzzle_text(const Shape& shape, Random& random) {
  std::string text;
  write_puzzle(shape, random, [&text](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace sagui::dojo
