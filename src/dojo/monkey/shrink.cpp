// A failing puzzle is edited, one monkey at a time, for as long as that makes it smaller and it still fails.
//
// Nearly every edit spoils the puzzle: a division is no longer exact, or part 2 no longer whole. So each is
// repaired, by giving humn the nearest number that suits, and by setting root's other operand to what humn's
// side comes to at a chosen answer. A side that no longer falls is scaled and turned. No edit may break an
// invariant that the puzzle still keeps.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "dojo/monkey/parsed_puzzle.hpp"
#include "dojo/monkey/rules.hpp"

namespace sagui::dojo {
namespace {

constexpr std::int64_t round_literal = 9'000;  // large, and with many divisors

/// Fewer lines are better, and then shorter numbers.
std::pair<std::size_t, std::uint64_t> weight_of(const ParsedPuzzle& parsed) {
  std::uint64_t bits = 0;
  for (const Values* values : {&parsed.one, &parsed.two}) {
    for (const std::int64_t value : values->of) {
      bits += static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(std::abs(value))));
    }
  }
  return {parsed.names.size(), bits};
}

/// Adds the value in few lines: in a base that divides it, if there is a large one.
Index add_short_constant(PuzzleGraph& graph, std::int64_t value) {
  std::int64_t base = largest_literal;
  while (value % base != 0) --base;
  return graph.add_constant(value, base >= 1'000 || value / base <= largest_literal
                                       ? std::max<std::int64_t>(base, 2)
                                       : round_literal);
}

class Shrinker {
 public:
  Shrinker(Search& search, ParsedPuzzle parsed) : search_{search} { adopt(std::move(parsed)); }

  void shrink() {
    for (std::string before; before != search_.smallest().input && !search_.was_cut_short();) {
      before = search_.smallest().input;
      fold_every_constant();
      cut_the_top();
      for (const Edit edit : {&Shrinker::cut_below, &Shrinker::fold, &Shrinker::hoist}) sweep(edit);
      if (before != search_.smallest().input) continue;
      // Numbers take many runs, so they wait until no line can go.
      while (parsed_.answer && lower(answer(), [this](std::int64_t less) { return offer(graph(), less); })) {
      }
      sweep(&Shrinker::lower_literal);
    }
  }

 private:
  using Edit = bool (Shrinker::*)(Index);

  [[nodiscard]] const PuzzleGraph& graph() const { return parsed_.graph; }
  [[nodiscard]] std::int64_t answer() const { return parsed_.answer.value_or(1); }
  [[nodiscard]] bool is_constant_tree(Index index) const {
    return !above_[index] && !graph().monkeys[index].is_literal();
  }

  /// Tries the edit on each monkey from root down, and again wherever it succeeds.
  void sweep(Edit edit) {
    for (Index rank = 1; rank < graph().size() && !search_.out_of_time();) {
      if (!(this->*edit)(graph().root() - rank)) ++rank;
    }
  }

  void fold_every_constant() {
    PuzzleGraph edited = graph();
    for (Index index = 0; index < graph().root(); ++index) {
      const Monkey& monkey = graph().monkeys[index];
      if (!above_[index] || monkey.is_literal()) continue;
      const Index operand = above_[monkey.left] ? monkey.right : monkey.left;
      if (is_constant_tree(operand))
        replace(edited, operand, add_short_constant(edited, parsed_.one.of[operand]));
    }
    offer(edited, answer());
  }

  /// Keeps as few of the steps above humn as it can.
  void cut_the_top() {
    const Monkey root = graph().monkeys.back();
    if (!above_.back()) return;
    const Index top = above_[root.left] ? root.left : root.right;
    for (Index index = 0; index < top && !search_.out_of_time(); ++index) {
      if (above_[index] && offer(replaced(top, index), answer())) return;
    }
  }

  /// Makes a monkey above humn into humn. What matters of the steps that go may be the value that they give
  /// in part 2, the ratio of the two parts, or only that part 2 is far the smaller.
  bool cut_below(Index index) {
    if (!above_[index] || index == graph().humn) return false;
    PuzzleGraph edited = replaced(index, graph().humn);
    const auto try_with = [&](std::int64_t number, std::int64_t wish) {
      edited.monkeys[edited.humn].number = number;
      return offer(edited, wish);
    };
    const std::int64_t one = parsed_.one.of[index];
    const std::int64_t two = parsed_.two.of[index];
    const std::int64_t scale = std::abs(one) / (largest_literal + 1) + 1;
    return try_with(std::abs(one) / scale, two / scale) || try_with(1, two) || try_with(round_literal, 1);
  }

  /// Replaces a tree by a smaller one with the same value, by 1, or by a literal from which much can be
  /// taken.
  bool fold(Index index) {
    const auto try_with = [&](std::int64_t value, std::int64_t wish) {
      PuzzleGraph edited = graph();
      replace(edited, index, add_short_constant(edited, value));
      return offer(edited, wish);
    };
    return is_constant_tree(index) &&
           (try_with(parsed_.one.of[index], answer()) || try_with(1, answer()) || try_with(round_literal, 1));
  }

  /// Replaces a monkey by one of its operands.
  bool hoist(Index index) {
    const Monkey monkey = graph().monkeys[index];
    return !monkey.is_literal() &&
           (offer(replaced(index, monkey.left), answer()) || offer(replaced(index, monkey.right), answer()));
  }

  bool lower_literal(Index index) {
    if (!graph().monkeys[index].is_literal()) return false;
    return lower(graph().monkeys[index].number, [&](std::int64_t less) {
      PuzzleGraph edited = graph();
      edited.monkeys[index].number = less;
      return offer(edited, answer());
    });
  }

  template <class Try>
  static bool lower(std::int64_t number, const Try& attempt) {
    const std::array<std::int64_t, 5> smaller{1, 2, number / 1'000, number / 10, number / 2};
    return std::ranges::any_of(
        smaller, [&](std::int64_t less) { return less != 0 && less != number && attempt(less); });
  }

  /// Makes all who wait for `old` wait for `fresh`, which must be new or stand before it, lest a cycle form.
  void replace(PuzzleGraph& edited, Index old, Index fresh) const {
    for (Index index = old + 1; index < graph().size(); ++index) {
      Monkey& monkey = edited.monkeys[index];
      if (monkey.left == old) monkey.left = fresh;
      if (monkey.right == old) monkey.right = fresh;
    }
  }

  [[nodiscard]] PuzzleGraph replaced(Index old, Index fresh) const {
    PuzzleGraph edited = graph();
    replace(edited, old, fresh);
    return edited;
  }

  /// Repairs an edit and tries it: first with root's other operand as it is, then with part 2 near `wish`.
  bool offer(const PuzzleGraph& edit, std::int64_t wish) {
    PuzzleGraph edited = needed_by(edit, graph().root());
    if (edited.humn == no_index) return !parsed_.answer && attempt(edited);
    std::int64_t& humn = edited.monkeys[edited.humn].number;
    humn = suitable_humn(edited, humn, 0).value_or(humn);
    if (attempt(edited)) return true;

    const Index root = edited.root();
    const std::vector<bool> above = above_humn(edited);
    const auto [left, right] = std::pair{edited.monkeys[root].left, edited.monkeys[root].right};
    const std::optional<std::int64_t> answer = suitable_humn(edited, wish, humn);
    if (!answer || above[left] == above[right]) return false;
    Index side = above[left] ? left : right;
    const Values two = values_at(edited, *answer);
    std::int64_t target = two.of[side];
    if (const double slope = slope_of(edited, two); !falls(slope) && !parsed_.violations[falling_slope]) {
      const std::int64_t one = values_at(edited, humn).of[side];
      const std::int64_t highest = std::max(one, target);
      const double wanted = std::ceil(1 / std::abs(slope) - 1e-9);
      if (wanted * static_cast<double>(1 + std::abs(one) + std::abs(target)) >= 0x1p51) return false;
      const std::int64_t factor = std::max<std::int64_t>(1, static_cast<std::int64_t>(wanted));
      if (factor > 1) side = edited.add(side, '*', add_short_constant(edited, factor));
      target *= factor;
      if (slope > 0) {
        side = edited.add(add_short_constant(edited, highest * factor + 1), '-', side);
        target = highest * factor + 1 - target;
      }
      (above[left] ? edited.monkeys[root].left : edited.monkeys[root].right) = side;
    }
    const Index other = add_short_constant(edited, target);
    (above[left] ? edited.monkeys[root].right : edited.monkeys[root].left) = other;
    return attempt(needed_by(edited, root));
  }

  /// The first number from `least` on, but for `taken`, at which no further invariant is broken.
  [[nodiscard]] std::optional<std::int64_t> suitable_humn(const PuzzleGraph& edited, std::int64_t least,
                                                          std::int64_t taken) const {
    constexpr Index effort = 50'000;  // in monkeys evaluated
    for (std::int64_t humn = least; humn < value_limit && humn <= least + effort / edited.size(); ++humn) {
      if (humn != taken && is_allowed(values_at(edited, humn).violations)) return humn;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_allowed(Violations violations) const {
    return (violations & ~parsed_.violations).none();
  }

  bool attempt(const PuzzleGraph& edited) {
    // Smaller numbers are not worth a timeout each.
    const bool slow = search_.smallest().verdict == Verdict::time_limit_exceeded;
    if (edited.size() + (slow ? 1 : 0) > parsed_.names.size() || search_.out_of_time()) return false;
    const std::string text = text_of(edited, parsed_.names);
    ParsedPuzzle parsed;
    try {
      parsed = parse_puzzle(text, search_.settings().part);
    } catch (const Error&) {
      return false;  // the edit has left it without whole answers
    }
    const bool valid = (parsed.answer || !parsed_.answer) && is_allowed(parsed.violations);
    if (!valid || weight_of(parsed) >= weight_of(parsed_) || !search_.still_fails(text)) return false;
    adopt(std::move(parsed));
    return true;
  }

  void adopt(ParsedPuzzle parsed) {
    parsed_ = std::move(parsed);
    above_ = above_humn(parsed_.graph);
  }

  Search& search_;
  ParsedPuzzle parsed_;  // the smallest failing puzzle
  std::vector<bool> above_;
};

}  // namespace

void shrink_puzzle(Search& search) {
  Shrinker{search, parse_puzzle(search.smallest().input, search.settings().part)}.shrink();
}

}  // namespace sagui::dojo
