// The check loop, on solutions with planted faults and with default settings.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <future>
#include <sstream>

#include "sagui/dojo.hpp"
#include "support/planted.hpp"
#include "support/shell.hpp"

namespace sagui::dojo {
namespace {

using planted::MonkeyFault;
using planted::SpiralFault;
using test::contains;

/// So that a slow machine or a sanitizer does not change what is found.
Settings unhurried(const Recipe& recipe) {
  return {.recipe = recipe, .shrinking_time = std::chrono::minutes{5}};
}

Fault spiral_fault(SpiralFault fault) {
  return check(unhurried({}), planted::spiral_solution(fault)).fault.value();
}

/// Also holds every input that the solution is given to the invariants of real inputs.
Fault monkey_fault(MonkeyFault fault, std::optional<File> input = {}) {
  Settings settings = unhurried({.kata = Kata::monkey});
  settings.input = std::move(input);
  const Solution solution = planted::monkey_solution(fault);
  return check(settings,
               [&](std::string_view text) {
                 const std::string ended = std::string{text} + (text.ends_with('\n') ? "" : "\n");
                 EXPECT_EQ(planted::broken_invariant(ended), "") << text;
                 return solution(text);
               })
      .fault.value();
}

std::ptrdiff_t lines_in(const Fault& fault) { return std::ranges::count(fault.trial.input, '\n'); }

TEST(CheckSpiral, ACorrectSolutionIsAcceptedOnEverySeed) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Report report = check({.recipe = {.seed = seed}}, planted::spiral_solution(SpiralFault::none));
    EXPECT_EQ(report.to_text(), "AC: 100 cases passed (seed " + std::to_string(seed) + ").\n");
  }
}

TEST(CheckSpiral, AnOverflowComesDownToTheFirstCellPast32Bits) {
  const Fault with_sign = spiral_fault(SpiralFault::signed_32_bits);
  EXPECT_EQ(with_sign.trial.input, "46341 2147483648\n0 0\n");
  EXPECT_TRUE(contains(with_sign.cause, "32-bit overflow"));
  const Fault without = spiral_fault(SpiralFault::unsigned_32_bits);
  EXPECT_EQ(without.trial.input, "65537 4294967296\n0 0\n");
  EXPECT_TRUE(contains(without.cause, "32-bit overflow"));
}

TEST(CheckSpiral, AReaderThatGivesUpOnALargeNumberIsAnOverflowToo) {
  const Solution correct = planted::spiral_solution(SpiralFault::none);
  const Report report = check(unhurried({}), [&](std::string_view input) {
    std::istringstream lines{std::string{input}};
    std::string read;
    for (int sz = 0, p = 0; lines >> sz >> p;) read += std::to_string(sz) + ' ' + std::to_string(p) + '\n';
    return correct(read);
  });
  EXPECT_EQ(report.fault.value().trial.run.output, "");
  EXPECT_TRUE(contains(report.fault.value().cause, "32-bit overflow"));
}

TEST(CheckSpiral, ASmallerLimitKeepsEveryQueryWithinIt) {
  EXPECT_FALSE(
      check({.recipe = {.max_sz = 46'340}}, planted::spiral_solution(SpiralFault::signed_32_bits)).fault);
}

TEST(CheckSpiral, MirrorImagesAreToldApart) {
  const Fault swapped = spiral_fault(SpiralFault::swapped);
  EXPECT_EQ(swapped.trial.input, "3 2\n0 0\n");
  EXPECT_TRUE(contains(swapped.cause, "line and column are swapped"));
  const Fault clockwise = spiral_fault(SpiralFault::clockwise);
  EXPECT_EQ(clockwise.trial.input, "3 3\n0 0\n");
  EXPECT_TRUE(contains(clockwise.cause, "turns the wrong way"));
}

TEST(CheckSpiral, AFaultAtOneCornerComesDownToTheFirstRingThatHasIt) {
  const Fault fault = spiral_fault(SpiralFault::corner_of_large_rings);
  EXPECT_EQ(fault.trial.input, "2001 4000001\n0 0\n");
  EXPECT_EQ(fault.cause, "");
  EXPECT_TRUE(contains(fault.working, "4000001"));
}

TEST(CheckSpiral, ASlowWalkIsShrunkWithOneMoreTimeout) {
  int timeouts = 0;
  const Solution walk = planted::spiral_solution(SpiralFault::walks);
  const Report report = check({}, [&](std::string_view input) {
    dojo::Run run = walk(input);
    timeouts += run.ending == Run::Ending::timed_out ? 1 : 0;
    return run;
  });
  EXPECT_EQ(report.verdict(), Verdict::time_limit_exceeded);
  EXPECT_EQ(report.fault.value().trial.input, "100001 10000200001\n0 0\n");
  EXPECT_EQ(timeouts, 2);
}

TEST(CheckSpiral, OnlyTimeThatGrowsIsCalledAWalk) {
  const Solution walk = planted::spiral_solution(SpiralFault::walks);
  EXPECT_TRUE(contains(check({}, walk).fault.value().cause, "cell by cell"));
  const auto hangs = [&](std::string_view input) {
    dojo::Run run = walk(input);
    run.cpu_time = std::chrono::milliseconds{1};
    return run;
  };
  EXPECT_EQ(check({}, hangs).fault.value().cause, "");
}

TEST(CheckSpiral, AnAcceptedSolutionIsToldHowItsTimeGrows) {
  const auto growth = [](std::int64_t (*nanoseconds)(std::int64_t sz)) {
    return check({.cases = 3},
                 [&](std::string_view input) {
                   std::istringstream lines{std::string{input}};
                   std::int64_t total = 30'000'000;
                   for (std::int64_t sz = 0, p = 0; lines >> sz >> p;) total += nanoseconds(sz);
                   return dojo::Run{.output = expected_output(Kata::spiral, input),
                                    .cpu_time = std::chrono::microseconds{total / 1'000}};
                 })
        .to_text();
  };
  EXPECT_TRUE(contains(growth([](std::int64_t) { return std::int64_t{900}; }), "does not grow"));
  const std::string legs = growth([](std::int64_t sz) { return sz; });
  EXPECT_TRUE(contains(legs, "in proportion to SZ") && contains(legs, "about 200 s")) << legs;
  EXPECT_TRUE(contains(growth([](std::int64_t sz) { return sz * sz / 1'000; }), "faster than SZ"));
}

TEST(CheckSpiral, AWalkFromTheRimIsSeenToGrow) {
  const Report report = check({.cases = 3}, [](std::string_view input) {
    std::istringstream lines{std::string{input}};
    std::int64_t rings = 0;
    for (std::int64_t sz = 0, p = 0; lines >> sz >> p;) rings += sz - std::llround(std::sqrt(p));
    return dojo::Run{.output = expected_output(Kata::spiral, input),
                     .cpu_time = std::chrono::microseconds{rings / 1'000}};
  });
  EXPECT_TRUE(contains(report.growth, "in proportion to SZ")) << report.growth;
}

TEST(CheckSpiral, AWrongAnswerWhileTimingIsAFault) {
  const Report report = check({.cases = 3, .shrinking_time = {}}, [](std::string_view input) {
    return dojo::Run{
        .output = std::ranges::count(input, '\n') > 100 ? "" : expected_output(Kata::spiral, input),
        .cpu_time = std::chrono::microseconds{}};
  });
  EXPECT_EQ(report.verdict(), Verdict::wrong_answer);
}

TEST(CheckSpiral, AFaultSaysWhetherItReachesUVasLimit) {
  const auto reach = [](auto is_wrong) {
    return check(unhurried({}),
                 [&](std::string_view input) {
                   return dojo::Run{.output = is_wrong(input) ? "" : expected_output(Kata::spiral, input)};
                 })
        .fault.value()
        .reach;
  };
  const auto sz_of = [](std::string_view input) { return std::stoll(std::string{input}); };
  EXPECT_TRUE(contains(reach([&](auto input) { return sz_of(input) > 99'999; }), "passes within UVa's"));
  EXPECT_TRUE(contains(reach([&](auto input) { return sz_of(input) >= 99'999; }), "fails on grids that UVa"));
}

TEST(CheckSpiral, AFaultThatTakesTwoQueriesKeepsTwo) {
  EXPECT_EQ(lines_in(spiral_fault(SpiralFault::keeps_state)), 3);
}

TEST(CheckSpiral, OnlyLineEndsAndTrailingSpacesAreForgiven) {
  const auto report_on = [](const std::string& output) {
    return check({.cases = 1}, [&](std::string_view) { return dojo::Run{.output = output}; }).to_text();
  };
  EXPECT_TRUE(report_on("Line = 1, column = 1. \t\r\n\r\n").starts_with("AC"));
  EXPECT_TRUE(report_on("Line = 1, column = 1.").starts_with("AC"));
  EXPECT_TRUE(contains(report_on("Line =\u00A01, column = 1.\n"), "expected ' ', found U+00A0"));
  EXPECT_TRUE(contains(report_on("Line = 1, column = 1\n"), "expected '.', found the end of the line"));
  EXPECT_TRUE(contains(report_on("\uFEFFLine = 1, column = 1.\n"), "\\u{FEFF}Line"));
  EXPECT_TRUE(contains(report_on("Line = 1, column = 1.\nLine = 0, column = 0.\n"), "0 0 ends the input"));
}

TEST(CheckMonkey, ACorrectSolutionIsAcceptedOnEverySeed) {
  const Solution solution = planted::monkey_solution(MonkeyFault::none);
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const Recipe recipe{.kata = Kata::monkey, .seed = seed};
    const Report report = check({.recipe = recipe, .cases = 17}, [&](std::string_view input) {
      EXPECT_EQ(planted::broken_invariant(input), "") << input;
      return solution(input);
    });
    EXPECT_EQ(report.to_json(), "{\"verdict\": \"AC\", \"cases\": 17}\n");
  }
}

TEST(CheckMonkey, LinesThatNeverHoldAnAnswerAreLearnt) {
  const auto verdict = [](std::int64_t error) {
    return check({.recipe = {.kata = Kata::monkey}, .cases = 8, .shrinking_time = {}},
                 [&](std::string_view input) {
                   const planted::Monkeys monkeys{input};
                   return dojo::Run{.output = "they yell " + std::to_string(monkeys.value("root")) +
                                              (error == 0 ? "" : "\nx " + std::to_string(monkeys.part2())) +
                                              "\nI yell " + std::to_string(monkeys.part2() + error) +
                                              "\nLines: " + std::to_string(monkeys.jobs.size()) +
                                              "\nPress 1 or 2\n"};
                 })
        .verdict();
  };
  EXPECT_EQ(verdict(0), Verdict::accepted);
  EXPECT_EQ(verdict(1), Verdict::wrong_answer);
}

TEST(CheckMonkey, ARightNumberThatIsNoAnswerFailsAndIsPointedOut) {
  for (const std::string ending : {"I have to yell 0", "it is -1", "Part 2: not found"}) {
    const Report report = check(
        {.recipe = {.kata = Kata::monkey}, .cases = 3, .shrinking_time = {}}, [&](std::string_view input) {
          const planted::Monkeys monkeys{input};
          return dojo::Run{.output = "Part 1: " + std::to_string(monkeys.value("root")) + "\nx " +
                                     std::to_string(monkeys.part2()) + '\n' + ending};
        });
    EXPECT_TRUE(contains(report.to_text(), "prints the right number for part 2")) << report.to_text();
  }
  EXPECT_FALSE(contains(monkey_fault(MonkeyFault::wrong_inverse).remarks, "prints the right number"));
}

TEST(CheckMonkey, AFaultSaysWhetherItReachesRealSizedPuzzles) {
  EXPECT_TRUE(contains(monkey_fault(MonkeyFault::wrong_inverse).reach, "fails real-sized"));
  const Report report = check(unhurried({.kata = Kata::monkey}), [](std::string_view input) {
    const std::int64_t answer = planted::Monkeys{input}.part2();
    const bool searched = answer > 3'000'000'000'000 && answer < 4'000'000'000'000;
    return dojo::Run{.output = searched ? expected_output(Kata::monkey, input) : ""};
  });
  EXPECT_TRUE(contains(report.to_text(), "passes real-sized puzzles")) << report.to_text();
}

TEST(CheckMonkey, ASolutionGetsTheLineEndsThatItWasWrittenFor) {
  for (const bool crlf : {false, true}) {
    const Report report =
        check({.recipe = {.kata = Kata::monkey}, .cases = 3}, [crlf](std::string_view input) {
          const bool suits = !input.ends_with('\n') && contains(input, "\r\n") == crlf;
          return suits ? dojo::Run{.output = expected_output(Kata::monkey, input)}
                       : dojo::Run{.ending = Run::Ending::failed};
        });
    EXPECT_EQ(report.verdict(), Verdict::accepted);
    EXPECT_EQ(contains(report.notes.at(0).text, "CRLF"), crlf);
  }
}

struct Planted {
  MonkeyFault fault;
  Verdict verdict;
  std::ptrdiff_t max_lines;
  std::string_view cause;
};

using CheckMonkeyFault = testing::TestWithParam<Planted>;

void expect_shrunk(const Fault& fault, const Planted& planted) {
  EXPECT_EQ(fault.trial.verdict, planted.verdict);
  EXPECT_LE(lines_in(fault), planted.max_lines) << fault.trial.input;
  EXPECT_TRUE(planted.cause.empty() ? fault.cause.empty() : contains(fault.cause, planted.cause))
      << fault.cause;
  EXPECT_TRUE(contains(fault.working, "humn"));
}

TEST_P(CheckMonkeyFault, IsFoundAndShrunk) { expect_shrunk(monkey_fault(GetParam().fault), GetParam()); }

TEST_P(CheckMonkeyFault, IsShrunkInTheUsersOwnFile) {
  std::string input;
  for (std::uint64_t seed = 1; seed < 50; ++seed) {
    input.clear();
    generate({.kata = Kata::monkey, .seed = seed}, 500, [&input](std::string_view piece) { input += piece; });
    const Solution faulty = planted::monkey_solution(GetParam().fault);
    if (faulty(input).output != planted::monkey_solution(MonkeyFault::none)(input).output) break;
  }
  const Fault fault = monkey_fault(GetParam().fault, File{"mine.txt", input});
  EXPECT_GT(fault.lines_before, 400U);
  expect_shrunk(fault, GetParam());
}

INSTANTIATE_TEST_SUITE_P(
    Planted, CheckMonkeyFault,
    testing::Values(Planted{MonkeyFault::in_32_bits, Verdict::wrong_answer, 11, "32-bit overflow"},
                    Planted{MonkeyFault::wrong_inverse, Verdict::wrong_answer, 5, ""},
                    Planted{MonkeyFault::only_under_truncation, Verdict::wrong_answer, 9,
                            "truncating division"},
                    Planted{MonkeyFault::inverts_both_branches, Verdict::runtime_error, 17, ""}));

TEST(CheckMonkey, OnlyHardCasesFindWhatRealInputsLack) {
  const Solution solution = planted::monkey_solution(MonkeyFault::assumes_left);
  EXPECT_FALSE(check({.recipe = {.kata = Kata::monkey}, .cases = 16}, solution).fault);
  const Fault fault = check(unhurried({.kata = Kata::monkey, .hard = true}), solution).fault.value();
  EXPECT_LE(lines_in(fault), 5);
  EXPECT_TRUE(contains(fault.remarks, "Unlike real inputs")) << fault.remarks;
}

TEST(CheckMonkey, AFileWithHumnOnBothSidesIsShrunkWithoutACycle) {
  Settings settings = unhurried({.kata = Kata::monkey});
  settings.input = File{"mine.txt", "root: a + b\na: humn + c\nb: a * d\nc: 3\nd: 2\nhumn: 1\n"};
  const Report report = check(settings, [&](std::string_view input) {
    const std::string right = expected_output(Kata::monkey, input);
    return dojo::Run{.output = right == "Part 1: 12\nPart 2: -3\n" ? "0 0" : right};
  });
  EXPECT_EQ(report.fault.value().trial.expected, "Part 1: 12\nPart 2: -3\n");
}

TEST(Check, TheSameOutputForEveryInputIsNamed) {
  for (const Kata kata : {Kata::spiral, Kata::monkey}) {
    const Report report = check({.recipe = {.kata = kata}}, [](std::string_view) {
      return dojo::Run{.output = "Line = 2, column = 2.\n"};
    });
    EXPECT_TRUE(contains(report.fault.value().cause, "same for every input")) << report.to_text();
  }
}

TEST(Check, ASolutionThatThrowsEndsItAtEveryStage) {
  for (const Kata kata : {Kata::spiral, Kata::monkey}) {
    const Solution faulty = kata == Kata::spiral ? planted::spiral_solution(SpiralFault::swapped)
                                                 : planted::monkey_solution(MonkeyFault::wrong_inverse);
    int runs = 0;
    int last = 0;
    const auto solution = [&](std::string_view input) {
      if (++runs == last) throw CancelledError{"cancelled"};
      return faulty(input);
    };
    ASSERT_TRUE(check(unhurried({.kata = kata}), solution).fault);
    for (last = runs; last > 0; --last) {
      runs = 0;
      EXPECT_THROW(check(unhurried({.kata = kata}), solution), CancelledError) << last;
    }
  }
}

TEST(Check, ThreadsMayCheckAtOnce) {
  const auto report = [] { return monkey_fault(MonkeyFault::wrong_inverse).trial.input; };
  std::future<std::string> other = std::async(std::launch::async, report);
  const std::string own = report();
  EXPECT_EQ(own, other.get());
}

TEST(Check, ShrinkingStopsWhenItsTimeIsUp) {
  const Report report = check({.shrinking_time = {}}, planted::spiral_solution(SpiralFault::swapped));
  EXPECT_EQ(lines_in(report.fault.value()), 10);
  EXPECT_TRUE(contains(report.to_text(), "A smaller input may fail too."));
}

TEST(Check, AProgramsOutputCannotDriveTheTerminalOrBreakTheJson) {
  const Report report = check({}, [](std::string_view) { return dojo::Run{"\x1b[2J\"\xFF", "\x1b]0;x\a"}; });
  EXPECT_FALSE(contains(report.to_text(), "\x1b"));
  EXPECT_TRUE(contains(report.to_json(), R"("actual": "\u001b[2J\"\ufffd"})")) << report.to_json();
}

}  // namespace
}  // namespace sagui::dojo
