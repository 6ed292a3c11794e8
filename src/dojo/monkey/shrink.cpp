// A failing puzzle is edited, one monkey at a time, for as long as that makes it smaller and it still fails.
//
// Nearly every edit spoils the puzzle: a division is no longer exact, or part 2 no longer whole. So each is
// mended, by giving humn the nearest number that suits, and by setting root's other operand to what humn's
// side comes to at a chosen answer. No edit may break a promise that the puzzle still keeps.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "dojo/monkey/rules.hpp"
#include "dojo/monkey/sheet.hpp"

namespace sagui::dojo {
namespace {

constexpr std::int64_t round_literal = 9'000;  // large, and with many divisors

/// Fewer lines are better, and then shorter numbers.
std::pair<std::size_t, std::uint64_t> weight_of(const Sheet& sheet) {
  std::uint64_t bits = 0;
  for (const Values* values : {&sheet.one, &sheet.two}) {
    for (const std::int64_t value : values->of) {
      bits += static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(std::abs(value))));
    }
  }
  return {sheet.names.size(), bits};
}

/// Spells the value in few lines: in a base that divides it, if there is a large one.
Index spell_briefly(Troop& troop, std::int64_t value) {
  std::int64_t base = largest_literal;
  while (value % base != 0) --base;
  return troop.spell(value, base >= 1'000 || value / base <= largest_literal ? std::max<std::int64_t>(base, 2)
                                                                             : round_literal);
}

class Shrinker {
 public:
  Shrinker(Search& search, Sheet sheet) : search_{search} { adopt(std::move(sheet)); }

  void shrink() {
    for (std::string before; before != search_.smallest().input && !search_.was_cut_short();) {
      before = search_.smallest().input;
      fold_every_constant();
      cut_the_top();
      for (const Edit edit : {&Shrinker::cut_below, &Shrinker::fold, &Shrinker::hoist}) sweep(edit);
      if (before != search_.smallest().input) continue;
      // Numbers take many runs, so they wait until no line can go.
      while (sheet_.answer && lower(answer(), [this](std::int64_t less) { return offer(troop(), less); })) {
      }
      sweep(&Shrinker::lower_literal);
    }
  }

 private:
  using Edit = bool (Shrinker::*)(Index);

  [[nodiscard]] const Troop& troop() const { return sheet_.troop; }
  [[nodiscard]] std::int64_t answer() const { return sheet_.answer.value_or(1); }
  [[nodiscard]] bool is_constant_tree(Index index) const {
    return !above_[index] && !troop().monkeys[index].is_literal();
  }

  /// Tries the edit on each monkey from root down, and again wherever it succeeds.
  void sweep(Edit edit) {
    for (Index rank = 1; rank < troop().size() && !search_.out_of_time();) {
      if (!(this->*edit)(troop().root() - rank)) ++rank;
    }
  }

  void fold_every_constant() {
    Troop edited = troop();
    for (Index index = 0; index < troop().root(); ++index) {
      const Monkey& monkey = troop().monkeys[index];
      if (!above_[index] || monkey.is_literal()) continue;
      const Index operand = above_[monkey.left] ? monkey.right : monkey.left;
      if (is_constant_tree(operand)) replace(edited, operand, spell_briefly(edited, sheet_.one.of[operand]));
    }
    offer(edited, answer());
  }

  /// Keeps as few of the steps above humn as it can.
  void cut_the_top() {
    const Monkey root = troop().monkeys.back();
    if (!above_.back()) return;
    const Index top = above_[root.left] ? root.left : root.right;
    for (Index index = 0; index < top && !search_.out_of_time(); ++index) {
      if (above_[index] && offer(replaced(top, index), answer())) return;
    }
  }

  /// Makes a monkey above humn into humn. What matters of the steps that go may be the value that they give
  /// in part 2, the ratio of the two parts, or only that part 2 is far the smaller.
  bool cut_below(Index index) {
    if (!above_[index] || index == troop().humn) return false;
    Troop edited = replaced(index, troop().humn);
    const auto try_with = [&](std::int64_t number, std::int64_t wish) {
      edited.monkeys[edited.humn].number = number;
      return offer(edited, wish);
    };
    const std::int64_t one = sheet_.one.of[index];
    const std::int64_t two = sheet_.two.of[index];
    const std::int64_t scale = std::abs(one) / (largest_literal + 1) + 1;
    return try_with(std::abs(one) / scale, two / scale) || try_with(1, two) || try_with(round_literal, 1);
  }

  /// Replaces a tree by a smaller one with the same value, by 1, or by a literal from which much can be
  /// taken.
  bool fold(Index index) {
    const auto try_with = [&](std::int64_t value, std::int64_t wish) {
      Troop edited = troop();
      replace(edited, index, spell_briefly(edited, value));
      return offer(edited, wish);
    };
    return is_constant_tree(index) &&
           (try_with(sheet_.one.of[index], answer()) || try_with(1, answer()) || try_with(round_literal, 1));
  }

  /// Replaces a monkey by one of its operands.
  bool hoist(Index index) {
    const Monkey monkey = troop().monkeys[index];
    return !monkey.is_literal() &&
           (offer(replaced(index, monkey.left), answer()) || offer(replaced(index, monkey.right), answer()));
  }

  bool lower_literal(Index index) {
    if (!troop().monkeys[index].is_literal()) return false;
    return lower(troop().monkeys[index].number, [&](std::int64_t less) {
      Troop edited = troop();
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
  void replace(Troop& edited, Index old, Index fresh) const {
    for (Index index = old + 1; index < troop().size(); ++index) {
      Monkey& monkey = edited.monkeys[index];
      if (monkey.left == old) monkey.left = fresh;
      if (monkey.right == old) monkey.right = fresh;
    }
  }

  [[nodiscard]] Troop replaced(Index old, Index fresh) const {
    Troop edited = troop();
    replace(edited, old, fresh);
    return edited;
  }

  /// Mends an edit and tries it: first with root's other operand as it is, then with part 2 near `wish`.
  bool offer(const Troop& edit, std::int64_t wish) {
    Troop edited = needed_by(edit, troop().root());
    if (edited.humn == nobody) return !sheet_.answer && attempt(edited);
    std::int64_t& humn = edited.monkeys[edited.humn].number;
    humn = suitable_humn(edited, humn, 0).value_or(humn);
    if (attempt(edited)) return true;

    const Index root = edited.root();
    const std::vector<bool> above = above_humn(edited);
    const auto [left, right] = std::pair{edited.monkeys[root].left, edited.monkeys[root].right};
    const std::optional<std::int64_t> answer = suitable_humn(edited, wish, humn);
    if (!answer || above[left] == above[right]) return false;
    const Index other = spell_briefly(edited, values_at(edited, *answer).of[above[left] ? left : right]);
    (above[left] ? edited.monkeys[root].right : edited.monkeys[root].left) = other;
    return attempt(needed_by(edited, root));
  }

  /// The first number from `least` on, but for `taken`, at which no further promise is broken.
  [[nodiscard]] std::optional<std::int64_t> suitable_humn(const Troop& edited, std::int64_t least,
                                                          std::int64_t taken) const {
    constexpr Index effort = 50'000;  // in monkeys evaluated
    for (std::int64_t humn = least; humn < value_limit && humn <= least + effort / edited.size(); ++humn) {
      if (humn != taken && is_allowed(values_at(edited, humn).breaches)) return humn;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_allowed(Breaches breaches) const { return (breaches & ~sheet_.breaches).none(); }

  bool attempt(const Troop& edited) {
    // Smaller numbers are not worth a timeout each.
    const bool slow = search_.smallest().verdict == Verdict::time_limit_exceeded;
    if (edited.size() + (slow ? 1 : 0) > sheet_.names.size() || search_.out_of_time()) return false;
    const std::string text = text_of(edited, sheet_.names);
    Sheet sheet;
    try {
      sheet = read_sheet(text, search_.settings().part);
    } catch (const Error&) {
      return false;  // the edit has left it without whole answers
    }
    const bool valid = (sheet.answer || !sheet_.answer) && is_allowed(sheet.breaches);
    if (!valid || weight_of(sheet) >= weight_of(sheet_) || !search_.still_fails(text)) return false;
    adopt(std::move(sheet));
    return true;
  }

  void adopt(Sheet sheet) {
    sheet_ = std::move(sheet);
    above_ = above_humn(sheet_.troop);
  }

  Search& search_;
  Sheet sheet_;  // the smallest failing puzzle
  std::vector<bool> above_;
};

}  // namespace

void shrink_puzzle(Search& search) {
  Shrinker{search, read_sheet(search.smallest().input, search.settings().part)}.shrink();
}

}  // namespace sagui::dojo
