#include <gtest/gtest.h>

#include <algorithm>

#include "model/file.hpp"
#include "render/expression.hpp"
#include "sagui/monkey.hpp"
#include "support/formulas.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

std::size_t count_lines(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

TEST(Explanation, AFormulaIsWrittenWithTheBracketsThatItNeeds) {
  for (const std::string formula :
       {"a - (b - c)", "a - b - c", "(a + b) * c", "a / (b * c)", "(-a) ^ b", "-a ^ b", "(a ^ b) ^ c",
        "a ^ b ^ c", "a ^ -b", "-(a * b)", "round(a + 1_000, 2) * 6.5%", "a = b + 1e3",
        "max(a, b, min(c, d, 1, 2), 3, f)"}) {
    const Model model{"it: " + formula};
    EXPECT_EQ(render::expression(model.file().graph, model.file().graph.find("it")), formula);
  }
}

TEST(Explanation, AFullPuzzleShowsOnlyItsPath) {
  const Outcome outcome = run("sagui gen monkey >p && sagui monkey p --explain");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(contains(outcome.out, "folded"));
  EXPECT_LT(count_lines(outcome.out), 220U);
  EXPECT_TRUE(contains(outcome.out, "so humn = "));
  EXPECT_LT(count_lines(run("sagui gen monkey | sagui eval - root --explain").out), 50U);
}

TEST(Explanation, AVeryLongPathShowsItsEnds) {
  const monkey::Puzzle puzzle{"root: a40000 + one\none: 1\nhumn: 0\na0: humn\n" + chain(40000, "@ + one")};
  for (const std::string& steps : {puzzle.explain_part1(), puzzle.explain_part2()}) {
    EXPECT_LT(count_lines(steps), 210U);
    EXPECT_TRUE(contains(steps, "more steps") && contains(steps, "  a1 = a0 + ") &&
                contains(steps, "  a40000 = a39999 + "));
  }
}

TEST(Explanation, ASharedNameIsShownOnce) {
  std::string steps;
  Model{"a0: 1\n" + chain(30, "@ + @")}.explain(std::vector<std::string>{"a30"},
                                                [&](std::string_view part) { steps += part; });
  EXPECT_EQ(count_lines(steps), 31U);
}

TEST(Graph, HasEachNameAndEachDependencyOnce) {
  std::string dot;
  const Writer gather = [&dot](std::string_view part) { dot += part; };
  const Model model{"node: edge * edge + k\nedge: x + 1\nk: j * 2\nj: 3\nother: 5\nsame: node = other\n"};
  const auto edges = [&dot] {
    return run("grep -o '\"[a-z]*\" -> \"[a-z]*\"' | tr -d '\" \\n' ", std::exchange(dot, "")).out;
  };
  model.write_graph(gather, "node", "x");
  EXPECT_TRUE(contains(dot, "<b>k</b> = 6"));
  EXPECT_EQ(edges(), "x->edgeedge->nodek->node");
  model.write_graph(gather, {}, "x");
  EXPECT_EQ(edges(), "x->edgeedge->nodek->nodenode->sameother->same");
  model.write_graph(gather, "k");
  EXPECT_EQ(edges(), "j->k");
  EXPECT_THROW(model.write_graph(gather, "node"), NameError);
  EXPECT_THROW(model.write_graph(gather, "k", "x"), NameError);
}

}  // namespace
}  // namespace sagui::test
