// Every limit on formula files, from both sides, through the command and within 4 GiB.
#include <gtest/gtest.h>

#include "support/formulas.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

Outcome capped(const std::string& script, std::string_view input = {}) {
  return run("ulimit -v 4194304\n" + script, input);
}

testing::AssertionResult is_refusal(const Outcome& outcome, std::string_view limit) {
  if (outcome.status == 2 && outcome.out.empty() && contains(outcome.err, limit))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << outcome.status << ": " << outcome.err.substr(0, 300);
}

TEST(LimitsUnderMemoryCap, TheSizeOfAFile) {
  const std::string file_of = "file_of() { printf 'a: 1 #'; head -c $(($1 - 6)) /dev/zero | tr '\\0' x; }\n";
  EXPECT_EQ(capped(file_of + "file_of $((1 << 31)) | sagui eval -").out, "a = 1\n");
  EXPECT_TRUE(is_refusal(capped("truncate -s $(((1 << 31) + 1)) f && sagui eval f"), "limit of 2 GiB"));
  EXPECT_TRUE(is_refusal(capped("sagui monkey </dev/zero"), "limit of 2 GiB"));
}

TEST(LimitsUnderMemoryCap, TheNumberOfDefinitions) {
  const Outcome outcome = capped(
      "seq 50000000 | paste -d a: /dev/null - /dev/null | sed 's/$/ 1/' >f && sagui eval f a50000000 >&2 &&\n"
      "echo 'b: 1' >>f && sagui eval f b");
  EXPECT_TRUE(outcome.err.starts_with("a50000000 = 1\nf:50000001:1:")) << outcome.err;
  EXPECT_TRUE(is_refusal(outcome, "limit of 50 million"));
}

TEST(LimitsUnderMemoryCap, Nesting) {
  for (const auto& [open, close] : {std::pair{"(", ")"}, {"-", ""}, {"1^", ""}, {"abs(", ")"}}) {
    const auto nested = [&](std::size_t depth) {
      return "a: " + repeated(open, depth) + '1' + repeated(close, depth);
    };
    EXPECT_EQ(capped("sagui eval -", nested(1000)).out, "a = 1\n");
    EXPECT_TRUE(is_refusal(capped("sagui eval -", nested(1001)), "limit of 1,000"));
  }
  EXPECT_EQ(capped("sagui eval - --explain | tail -n 1", "a: 0" + repeated(" + 1", 500'000)).out,
            "a = 500000\n");
}

TEST(LimitsUnderMemoryCap, TheDigitsOfANumber) {
  EXPECT_EQ(capped("sagui eval -", "a: " + repeated("9", 1'000'000)).out,
            "a = " + repeated("9", 1'000'000) + '\n');
  EXPECT_EQ(capped("sagui eval -", "a: round(1 / 3, 1000000)").out, "a ≈ 0.333333333333333\n");
  EXPECT_EQ(capped("sagui eval - --digits 1000000", "a: 1 / 3").out,
            "a = 1/3 ≈ 0." + repeated("3", 1'000'000) + '\n');
  for (const std::string& line : {"a: 1 + " + repeated("9", 1'000'000), "a: 1" + repeated("0", 1'000'000),
                                  std::string{"a: round(1, 1000001)"}, std::string{"a: 10 ^ 1000000"},
                                  std::string{"a: 0.5 ^ 4000000"}, "a0: 3\n" + chain(80, "@ * @")}) {
    EXPECT_TRUE(is_refusal(capped("sagui eval -", line), "limit of 1,000,000"));
  }
  EXPECT_TRUE(is_refusal(capped("sagui eval - --digits 1000001", "a: 1"), "limit of 1,000,000"));
}

TEST(LimitsUnderMemoryCap, TheBigNumbersAliveAtOnce) {
  // Each link is 415 KB. A chain frees them as it goes, unless a later line needs them all.
  const auto all_needed = [](std::size_t links) {
    std::string sum = "sum: 0 * (a" + std::to_string(links);
    while (--links > 0) sum += " + a" + std::to_string(links);
    return sum + ")\n";
  };
  const std::string links = "a0: 1e999990\nlast: 0 * a6000\n" + chain(6000, "@ + 1");
  EXPECT_EQ(capped("sagui eval - last", links).out, "last = 0\n");
  EXPECT_EQ(capped("sagui eval - sum", links + all_needed(5000)).out, "sum = 0\n");
  EXPECT_TRUE(is_refusal(capped("sagui eval - sum", links + all_needed(5400)), "limit of 2 GiB"));
}

TEST(LimitsUnderMemoryCap, TheDegree) {
  EXPECT_EQ(capped("sagui solve - 'y = 2' --for x --min 0", "y: x ^ 2000").out, "x ≈ 1.00034663365385\n");
  // Past the polynomials' limit, the other method answers. The figure is the 2001st root of 2.
  EXPECT_EQ(capped("sagui solve - 'y = 2' --for x", "y: x ^ 2000 * x").out, "x ≈ 1.00034646039363\n");
  EXPECT_EQ(capped("sagui solve - 'a80 = 1' --for a0", chain(80, "@ * @")).out, "a0 = -1\na0 = 1\n");
}

TEST(LimitsUnderMemoryCap, ThePieces) {
  // A balanced sum of abs(x - k), with one piece more than it has terms.
  const auto kinks = [](std::size_t count) {
    std::string text;
    for (std::size_t k = 1; k < 2 * count; ++k) {
      const std::string left = std::to_string(2 * k);
      text += 's' + std::to_string(k) +
              (k < count ? ": s" + left + " + s" + std::to_string(2 * k + 1)
                         : ": abs(x - " + std::to_string(k) + ')') +
              '\n';
    }
    return text;
  };
  EXPECT_EQ(capped("sagui solve - 's1 = 24995000' --for x", kinks(9999)).out, "x = 14998\n");
  EXPECT_TRUE(is_refusal(capped("sagui solve - 's1 = 0' --for x", kinks(10'000)), "limit of 10,000"));
  for (const std::string goal : {"a60 = 0.5", "a60 = a0"}) {
    EXPECT_TRUE(is_refusal(capped("sagui solve - '" + goal + "' --for a0", chain(60, "abs(2 * @ - 1)")),
                           "limit of 10,000"));
  }
}

TEST(LimitsUnderMemoryCap, TheWork) {
  // One shift of this polynomial is over the budget, so it is refused before any of that is done.
  const std::string heavy = "y: 1e999000 * x ^ 2000 - 2e999000 * x ^ 1999 + 1e999000 + 1";
  EXPECT_TRUE(is_refusal(capped("sagui solve - 'y = 0' --for x", heavy), "--no-limit"));
  // With the limit lifted the work goes on until it is stopped.
  const Outcome lifted = capped("timeout 2 sagui solve - 'y = 0' --for x --no-limit", heavy);
  EXPECT_EQ(lifted.status, 124) << lifted.err;
}

TEST(LimitsUnderMemoryCap, RunningOutOfMemoryIsAMessage) {
  const std::string big_numbers = "a0: 1e999990\n" + chain(2000, "@ + 1");
  EXPECT_TRUE(is_refusal(run("ulimit -v 100000; sagui eval -", big_numbers), "out of memory"));
  EXPECT_TRUE(is_refusal(run("sagui gen monkey --size 2000000 >f; ulimit -v 60000; sagui monkey f"),
                         "out of memory"));
  EXPECT_TRUE(is_refusal(
      run("ulimit -v 60000; sagui solve - 'y = x' --for x", "y: (1e400 * x * x + 3 * x + 1) ^ 1000"),
      "out of memory"));
}

}  // namespace
}  // namespace sagui::test
