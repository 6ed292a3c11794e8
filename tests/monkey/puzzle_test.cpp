#include <gtest/gtest.h>

#include <future>

#include "../bench/textbook.hpp"
#include "sagui/dojo.hpp"
#include "sagui/monkey.hpp"
#include "support/formulas.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

using monkey::Puzzle;

std::string answers(std::string_view text) {
  const Puzzle puzzle{text};
  return puzzle.part1() + " | " + puzzle.part2();
}

std::string generated(std::uint64_t seed, std::uint64_t lines) {
  std::string text;
  dojo::generate({.kata = dojo::Kata::monkey, .seed = seed}, lines,
                 [&text](std::string_view part) { text += part; });
  return text;
}

TEST(Puzzle, AgreesWithTheTextbookSolution) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const std::string text = generated(seed, 150 * seed);
    const auto [one, two] = textbook::Puzzle{text}.answers();
    ASSERT_EQ(answers(text), std::to_string(one) + " | " + std::to_string(two));
  }
}

TEST(Puzzle, IsExactWhereverHumnStands) {
  EXPECT_EQ(answers("root: k + a\na: n / humn\nn: 90\nk: 6\nhumn: 9"), "16 | 15");
  EXPECT_EQ(answers("root: a + k\na: n - humn\nn: 4\nk: 11\nhumn: 1"), "14 | -7");
  EXPECT_EQ(answers("root: a - b\na: humn * k\nb: humn + n\nk: 4\nn: 9\nhumn: 1"), "-6 | 3");
  EXPECT_EQ(answers("root: a / k\na: n / humn\nn: 5\nk: 3\nhumn: 2"), "5/6 | 5/3");
  EXPECT_EQ(answers("root: a + k\na: humn * humn\nk: 36\nhumn: 1"), "37 | -6, 6");
  EXPECT_EQ(answers("root: a + k\na: humn * humn\nk: 3\nhumn: 1"),
            "4 | ≈ -1.73205080756888, ≈ 1.73205080756888");
  EXPECT_EQ(answers("root: humn + humn\nhumn: 1"), "2 | in (-inf, inf)");
  EXPECT_EQ(answers("root: humn * b\nb: a * a\na: 5000000000\nhumn: a - 1"),
            "124999999975000000000000000000 | 25000000000000000000");
  EXPECT_EQ(answers("ROOT: HUMN + K\nK: 2\nHUMN: 1"), "3 | 2");
}

TEST(Puzzle, AnswersOnePartWhenTheOtherFails) {
  const Puzzle zero{"root: a + k\na: k / humn\nk: 5\nhumn: 0"};
  EXPECT_THROW((void)zero.part1(), ValueError);
  EXPECT_EQ(zero.part2(), "1");
  const Puzzle edited{"root: humn == k\nk: 5"};
  EXPECT_FALSE(edited.has_part1());
  EXPECT_EQ(edited.part2(), "5");
  const Puzzle places{"root: round(8, humn) + k\nk: 5\nhumn: 3"};
  EXPECT_THROW((void)places.part2(), UnsupportedError);
  EXPECT_EQ(places.part1(), "13");
}

TEST(Puzzle, EitherPartMayBeAskedFirstAndAgain) {
  const Puzzle puzzle{"root: a100 + big\nbig: 10 ^ 30\nhumn: 1\na0: humn\n" + chain(100, "@ + big")};
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(puzzle.part2(), "-99" + repeated("0", 30));
    EXPECT_EQ(puzzle.part1(), "101" + repeated("0", 29) + '1');
  }
}

TEST(Puzzle, KnowsItsMonkeys) {
  const Puzzle puzzle{source_file("examples/monkeys.txt")};
  EXPECT_EQ(puzzle.value("heap"), "20");
  EXPECT_EQ(puzzle.names().size(), 13U);
  const monkey::Job job = puzzle.job("part");
  EXPECT_EQ(job.left + static_cast<char>(job.op) + job.right, "heap/clan");
  EXPECT_EQ(puzzle.job("humn").number, Number{9});
  EXPECT_EQ(to_text(puzzle.truncating_solutions()), "humn in [104, 106] (integers)\n");
  EXPECT_FALSE(Puzzle::notes().empty() || contains(Puzzle::notes(), "\n"));
  EXPECT_THROW((void)Puzzle{"a: b + 1\nb: 1"}.job("a"), SyntaxError);
}

TEST(PuzzleThread, ManyThreadsMayAskOnePuzzleAndOneModel) {
  const std::string text = generated(3, 2000);
  const std::string expected = answers(text);
  const Puzzle puzzle{text};
  const Model loan{source_file("examples/loan.txt")};
  const Solutions shared = loan.solve("payment = 1800", "apr", {.min = 0});
  std::array<std::future<void>, 4> threads;
  for (int index = 0; std::future<void>& thread : threads) {
    thread = std::async(std::launch::async, [&, index] {
      EXPECT_EQ(puzzle.part1() + " | " + puzzle.part2(), expected);
      for (int round = 0; round < 8; ++round) EXPECT_EQ(puzzle.value("root"), puzzle.part1());
      for (int round = 0; round < 8; ++round) EXPECT_EQ(to_text(loan.value("payment")), "≈ 1896.20407047889");
      const Style style{.digits = 20 + 10 * index};
      EXPECT_EQ(to_text(shared, style), to_text(loan.solve("payment = 1800", "apr", {.min = 0}), style));
    });
    ++index;
  }
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace
}  // namespace sagui::test
