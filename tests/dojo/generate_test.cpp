#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "sagui/dojo.hpp"
#include "support/planted.hpp"
#include "support/shell.hpp"

namespace sagui::dojo {
namespace {

using planted::Monkeys;
using test::contains;

std::string generated(const Recipe& recipe, std::uint64_t lines) {
  std::string input;
  generate(recipe, lines, [&input](std::string_view piece) { input += piece; });
  return input;
}

double lines_in(std::string_view text) { return static_cast<double>(std::ranges::count(text, '\n')); }

int depth_of(const Monkeys& monkeys, const std::string& name) {
  const Monkeys::Job& job = monkeys.jobs.at(name);
  return job.operation == 0 ? 1 : 1 + std::max(depth_of(monkeys, job.left), depth_of(monkeys, job.right));
}

TEST(Generate, QueriesAreValidAndReachTheirLimit) {
  for (const std::uint32_t max_sz : {1U, 2U, 4U, 99'999U, 1'000'000U, 4'294'967'295U}) {
    for (const bool hard : {false, true}) {
      const std::string input = generated({.hard = hard, .max_sz = max_sz}, 1'000);
      ASSERT_TRUE(input.ends_with("\n0 0\n"));
      EXPECT_EQ(lines_in(input), 1'001);
      std::istringstream lines{input};
      std::uint64_t largest = 0;
      for (std::uint64_t sz = 0, p = 0; lines >> sz >> p && sz != 0; largest = std::max(largest, sz)) {
        ASSERT_TRUE(sz % 2 == 1 && sz <= max_sz && p >= 1 && p <= sz * sz) << sz << ' ' << p;
      }
      EXPECT_GE(largest + 1, max_sz - max_sz / 20);
    }
  }
}

TEST(Generate, PuzzlesKeepEveryInvariantOfRealInputs) {
  for (const std::uint64_t lines : {1U, 9U, 25U, 120U, 700U, 3'000U}) {
    for (std::uint64_t seed = 0; seed < 3'000 / (lines + 40) + 2; ++seed) {
      const std::string input = generated({.kata = Kata::monkey, .seed = seed}, lines);
      ASSERT_EQ(planted::broken_invariant(input), "") << lines << " lines, seed " << seed;
      EXPECT_NEAR(lines_in(input), static_cast<double>(lines), static_cast<double>(lines) / 10 + 16);
    }
  }
}

TEST(Generate, ALargePuzzleHasLongerNamesAndStillSuitsTheTextbook) {
  const std::string input = generated({.kata = Kata::monkey}, 66'000);
  const Monkeys monkeys{input};
  EXPECT_EQ(lines_in(input), static_cast<double>(monkeys.jobs.size()));
  EXPECT_NEAR(lines_in(input), 66'000, 60);
  EXPECT_EQ(monkeys.jobs.at("root").left.size(), 5U);
  EXPECT_LT(depth_of(monkeys, "root"), 150);
  EXPECT_TRUE(expected_output(Kata::monkey, input)
                  .starts_with("Part 1: " + std::to_string(monkeys.value("root")) + '\n'));
}

TEST(Generate, HardPuzzlesHaveEveryFeatureAndWholeAnswers) {
  std::set<std::string> features;
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    const std::string input = generated({.kata = Kata::monkey, .seed = seed, .hard = true}, 300);
    const Monkeys monkeys{input};
    EXPECT_EQ(expected_output(Kata::monkey, input), "Part 1: " + std::to_string(monkeys.value("root")) +
                                                        "\nPart 2: " + std::to_string(monkeys.part2()) +
                                                        '\n');
    if (depth_of(monkeys, "root") > 100) features.insert("a chain");
    const std::string& side = monkeys.jobs.at("root").left;
    Monkeys solved = monkeys;
    const std::int64_t run = (solved.jobs.at("humn").number = monkeys.part2()) - monkeys.value("humn");
    if (run > 0 && solved.value(side) > monkeys.value(side)) features.insert("rising");
    std::set<std::string> operands;
    for (const auto& [name, job] : monkeys.jobs) {
      if (job.operation == 0) continue;
      if (!operands.insert(job.left).second || !operands.insert(job.right).second) features.insert("sharing");
      if (monkeys.value(name) < 0) features.insert("negative values");
      if (name == "root" && monkeys.needs_humn(job.right)) features.insert("humn under b");
      if (job.operation == '/' && monkeys.needs_humn(job.right)) features.insert("humn in a divisor");
    }
  }
  EXPECT_EQ(features.size(), 6U) << testing::PrintToString(features);
}

// CI builds this with two compilers. A change here changes what users' seeds mean, so it needs a new release.
TEST(Generate, CanBeCancelled) {
  for (const Kata kata : {Kata::spiral, Kata::monkey}) {
    std::atomic<bool> cancel = false;
    const auto writer = [&cancel](std::string_view) { EXPECT_FALSE(cancel.exchange(true)); };
    EXPECT_THROW(generate({.kata = kata}, 20'000, writer, {.cancel = &cancel}), CancelledError);
  }
}

TEST(GenCommand, ASeedAlwaysGivesTheSameBytes) {
  EXPECT_EQ(test::run("for what in spiral 'spiral --hard' monkey 'monkey --hard'; do\n"
                      "  sagui gen $what --seed 7 --size 3000 | cksum\n"
                      "done")
                .out,
            "2725513309 50893\n366162008 50923\n44384166 38944\n1065722356 40090\n");
  EXPECT_NE(test::run("sagui gen monkey").out, test::run("sagui gen monkey --seed 2").out);
}

TEST(GenCommand, PairsHoldTheAnswersAndAreNamedAfterTheirSeeds) {
  const test::Scratch folder;
  for (const std::string kata : {"spiral", "monkey"}) {
    EXPECT_EQ(folder.run("sagui gen " + kata + " --size 40 --seed 9 --dir new/cases --count 2").status, 0);
    const std::string input = folder.read("new/cases/" + kata + "-010.in");
    EXPECT_EQ(input, folder.run("sagui gen " + kata + " --size 40 --seed 10").out);
    EXPECT_EQ(folder.read("new/cases/" + kata + "-010.out"), folder.run("sagui " + kata, input).out);
  }
  EXPECT_EQ(folder.run("ls -A new/cases | wc -l").out, "8\n");
}

TEST(GenCommand, ReplacesOtherContentOnlyByForce) {
  const test::Outcome outcome = test::run(R"(gen() { sagui gen spiral --dir d --count 2 "$@"; echo $?; }
    mkdir d; echo mine >d/spiral-002.out; gen; ls -A d; cat d/*
    gen --force; gen; sagui spiral d/spiral-002.in | cmp - d/spiral-002.out
    sed -i '1s/Line/Lime/' d/spiral-001.out; gen; head -c 4 d/spiral-001.out)");
  EXPECT_EQ(outcome.out, "2\nspiral-002.out\nmine\n0\n0\n2\nLime");
  EXPECT_TRUE(test::contains(outcome.err, "'d/spiral-002.out' exists and holds something else"))
      << outcome.err;
}

TEST(GenCommand, LeavesNoHalfOfAPair) {
  EXPECT_EQ(test::run("mkdir -p d/spiral-001.out; sagui gen spiral --dir d --force; echo $?; ls -A d").out,
            "2\nspiral-001.out\n");
}

TEST(GenCommand, BadUsageIsRefused) {
  for (const auto& [words, complaint] : std::initializer_list<std::pair<std::string, std::string>>{
           {"sudoku", "no kata is called 'sudoku'"},
           {"spiral --size 0", "from 1"},
           {"monkey --size 50000001", "limit of 50,000,000"},
           {"spiral --max-sz 4294967296", "limit"},
           {"monkey --max-sz 9", "--max-sz does not apply to monkey"},
           {"spiral --count 3", "--count needs --dir"},
           {"spiral --force", "--force needs --dir"},
           {"spiral --seed -1", "whole number"},
           {"spiral --dir /dev/null/cases", "cannot make the folder"},
           {"spiral >/dev/full", "No space left"}}) {
    const test::Outcome outcome = test::run("sagui gen " + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_EQ(outcome.out, "") << words;
    EXPECT_TRUE(contains(outcome.err, complaint)) << outcome.err;
  }
}

}  // namespace
}  // namespace sagui::dojo
