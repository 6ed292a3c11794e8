#include "dojo/monkey/answers.hpp"

#include <gtest/gtest.h>

namespace sagui::dojo {
namespace {

std::string taken(std::string_view output, Part part = Part::both) {
  const Answers answers = answers_in(output, part, {"152", "301"});
  return answers.one + '|' + answers.two;
}

TEST(Answers, AreFoundHoweverTheyArePrinted) {
  for (const std::string_view output : {
           "152\n301\n",
           "152 \r\n301\r\n\r\n",
           "152 301",
           "(152, 301)",
           "152n\n301n\n",
           "152.0\n3.01e+02\n",
           "Part 1: 152\nPart 2: 301\n",
           "Parte 2 = 301\nParte 1 = 152\n",
           "part1=152 part2=301",
           "PART-1 152\npart_2 301",
           "p1: 152, p2: 301",
           "1: 152\n2: 301\n",
           "1:152\n2:301\n",
           "--- Day 21 ---\nPart One:\n152\nPart Two:\n301\n",
           "Day 21, part 1: 152 (1.2ms)\nDay 21, part 2: 301 (340 µs)\n",
           "Part 1 (12 ms): 152\nPart 2 (took 0.5): 301\n",
           "Part 1: 152\nPart 1 took 12\nPart 2: 301\nPart 2 took 3 ms\n7\n",
           "\x1b[1;32mPart 1:\x1b[0m \x1b[1m152\x1b[0m\nPart 2: \x1b[33m301\n",
           "Primeira parte: 152\nSegunda parte: 301\nTempo: 3\n",
           "root yells 152\nI must yell 301\nElapsed: 0:00:00.012\n",
           "root = 152\nhumn = 301\nvisited 15 monkeys\n",
           "read 15 monkeys\n4\n150\n152\ndepth 3\n301\ndone in 2 steps\n",
           "152\n301\nTime: 12\n",
           "152\n301\n0.0042\n",
           "152\n301\n--- 0.25 seconds ---\n",
           "152\nPart 2: 301\n",
           "Part 1: 152\n301\n",
           "Part 1: 152\npart 2: trying 500\nPart 2: 301\n",
           "Part 1: 152\nPart 2: 301\npart 2 visited 15 monkeys\n",
           "solving part 1...\n152\nsolving part 2...\n301\n",
           "solving part 1...\n4\n150\n152\nsolving part 2...\n301\n",
           R"({"part1": 152, "part2": 301})",
       }) {
    EXPECT_EQ(taken(output), "152|301") << output;
  }
}

TEST(Answers, AreFoundAmongExamplesDatesAndThousandsMarks) {
  for (const std::string_view output : {
           "TASK 1\nsample = 152\ninput = 1044\nTASK 2\nsample = 301\ninput = 1234567\n",
           "152\n1044\n301\n1234567\n",
           "1044\n1234567\n152\n301\n",
           "Part 1: 1044\nPart 2: 1234567\nExample:\nPart 1: 152\nPart 2: 301\n",
           "PartA Result: 1044\nTest Result: 152\nPartB Result: 1234567\nTest Part B Result: 301\n",
           "Part 1 (day 21): 1,044\nPart 2 (day 21): 1,234,567\n",
           "Part 1: 1044\nPart 2: low = 1234567\n",
           "| (index) | part | answer |\n| 0 | 1 | 1044 |\n| 1 | 2 | 1234567 |\n",
           "Parte 1: 1.044\nParte 2: 1.234.567\n",
           "1 044\n1_234_567\n",
           "1044,1234567\n",
           "Day 21.1: 1044\nDay 21.2: 1234567\n",
           "2022/12/21 10:11:12 1044\n2022/12/21 10:11:12 1234567\n",
           "21a: 1044\n21b: 1234567\n",
           "1044\n0.001\n1234567\n0.002\n",
           "1044\n0.000\n1234567\n2.0\n",
           "Part 1: 1044\nPart 2: 1234567\nTimings (ms):\nPart 1: 0.25\nPart 2: 2\n",
           "Part 1: 1044\nPart 2: 1234567\nPart 2: 41 iterations\n",
           "Menu: 1) Part 1  2) Part 2  3) Quit\n1044\n1234567\n",
           "root yells 1044\nYou should try yelling 1234567\n",
           "Root yells 1044\nTarget: 88\nI must yell 1234567\n",
           "[2022-12-21 10:11:12] INFO 1044\n[2022-12-21 10:11:12] INFO 1234567\n",
           "1044\n1234567\n88 88\nTrue\n",
           "answer: [1044, 1234567]\n4. Again\n5. Quit\n",
           "1044\n1234567\nfound 15 monkeys\n",
       }) {
    EXPECT_EQ(answers_in(output, Part::both, {"1044", "1234567"}), (Answers{"1044", "1234567"})) << output;
  }
  EXPECT_EQ(taken("152,301"), "152|301");
  EXPECT_EQ(answers_in("152\n7\n301\n301\n", Part::both, {"7", "301"}), (Answers{"7", "301"}));
}

TEST(Answers, ADebuggingLineEarnsNothing) {
  for (const std::string_view output : {
           "Part 1: 152\ntrying 301\nPart 2: 302\n",
           "Part 1: 152\nPart 2: 302\nhumn = 301\n",
           "Part 1: 152\n301\nPart 2 answer is 302\n",
           "Part 1: 152\n301\nPart 2: humn = 302\n",
           "Part 1: 152\nx = 301\nPart 2: None\n",
           "Part 1: 152\ntrying 301\n",
           "152\n301\nanswer: 302\n",
           "152\nresult 302\nlow = 301\n",
           "Part 1: 152\nPart 2: 301,000\n",
           "Part 1: 153\nPart 2: 302\ndebug: part 1 = 152\ndebug: part 2 = 301\n",
           "Part 1: 152\ntrying part 2: 301\nAnswer: 302\n",
           "Part 1: 152\nx 301\nPart 2: not found\n",
           "Part 1: 152\nstep 301\n",
       }) {
    EXPECT_NE(taken(output), "152|301") << output;
  }
}

TEST(Answers, PartOneIsOutOnceItsLineIsWhole) {
  EXPECT_EQ(end_of_part_one("152\n77\n1\n2\n", "77"), 7U);
  EXPECT_EQ(end_of_part_one("Part 1: 78\n77\n", "77"), 11U);
  for (const std::string_view output : {"77", "78\n", "Part 1: 152\n", "Part 1: 15 monkeys\n", "trying 77\n",
                                        "visiting root -> 77\n", "root 77\n", "debug: part 1 = 77\n"}) {
    EXPECT_EQ(end_of_part_one(output, "77"), 0U) << output;
  }
}

TEST(Answers, ALabelIsNoAnswer) {
  EXPECT_EQ(taken("Part 1: 2\nPart 2: 1\n"), "2|1");
  EXPECT_EQ(taken("Part 1: \nPart 2: \n"), "|");
  EXPECT_EQ(taken("answer: 2\n", Part::two), "|2");
}

TEST(Answers, AWrongAnswerIsNotMadeRight) {
  EXPECT_EQ(taken("trying 152\ntrying 301\n153\n302\n"), "153|302");
  EXPECT_EQ(taken("152\n301\nPart 1: 7\nPart 2: 8\n"), "7|8");
  EXPECT_EQ(taken("-152\n300.99999\n"), "-152|300.99999");
  EXPECT_EQ(taken("152\n301/2\n"), "152|301/2");
  EXPECT_EQ(taken("Part 1: 152\n"), "152|");
  EXPECT_EQ(taken("9007199254740993\n123456789012345678901234567890"),
            "9007199254740993|123456789012345678901234567890");
}

TEST(Answers, OnePartIsFoundAloneOrBesideTheOther) {
  for (const std::string_view output : {"152", "152\n999\n", "150\n152\n", "Part 1: 152\nPart 2: 999",
                                        "root: 152\n", "read 15 monkeys\nthe answer is 152\n"}) {
    EXPECT_EQ(taken(output, Part::one), "152|") << output;
  }
  for (const std::string_view output :
       {"301", "999\n301\n", "Part 2: 301\nPart 1: 999", "humn = 301 (2 ms)"}) {
    EXPECT_EQ(taken(output, Part::two), "|301") << output;
  }
}

}  // namespace
}  // namespace sagui::dojo
