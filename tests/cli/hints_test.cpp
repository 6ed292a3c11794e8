// Only the command knows its options: the library never names one, and the command adds that advice.
#include <gtest/gtest.h>

#include "support/shell.hpp"

namespace sagui::test {
namespace {

/// The lines of C++ under `folder` on which a string literal names an option or one of the commands.
std::string mentions_in(const std::string& folder) {
  const Outcome found =
      run(R"sh(grep -rnE '^[^"]*("[^"]*"[^"]*)*"[^"]*)sh"
          R"sh((--[a-z]|[ (]-[a-z] [A-Z]|sagui [a-z]|argument holds)' ')sh" SAGUI_SOURCE_DIR "/" +
          folder + "'");
  EXPECT_EQ(found.err, "");
  return found.out;
}

TEST(Hints, NoTextInTheLibraryNamesAnOptionOrTheCommand) {
  EXPECT_EQ(mentions_in("src") + mentions_in("include"), "");
  for (const char* const hint : {"--no-limit", "-o FILE.png", "'sagui monkey'", "argument holds"}) {
    EXPECT_PRED2(contains, mentions_in("cli/hints.cpp"), hint);  // so the search would find them
  }
}

TEST(Hints, TheCommandAddsThem) {
  const std::pair<std::string, std::string> cases[] = {
      {"spiral xy 0", "fix: give a later cell; or number the centre with --start\n"},
      {"spiral <<< '4294967297 1'", "fix: 'sagui spiral xy' and"},
      {"spiral walk 4294967296", "fix: walk it in parts; choose each with --rect\n"},
      {"spiral draw 20001 -o a.png", "fix: draw it in parts; choose each with --rect\n"},
      {"spiral draw 201", "20,000 cells a side; ask for one with -o FILE.png\n"},
      {"spiral draw 3 --start 18446744073709551615 --primes", "centre; or leave out --primes\n"},
      {"check monkey --input <(printf 'root: humn / b\\nhumn: 1\\nb: 2') -- true",
       "; 'sagui monkey' gives any other\n"},
      {"check monkey -- sagui monkey --part 1", "add --part 1 or --part 2.\n"},
      {"check monkey -- echo 1 2", "missing? The input comes on standard input"},
      {"check spiral -- echo 1 2", "missing? The input comes on standard input"},
      {"check spiral -- sh -c 'cat input.txt | sagui spiral'", "Add --as input.txt"}};
  for (const auto& [words, hint] : cases) EXPECT_PRED2(contains, run("sagui " + words + " 2>&1").out, hint);
}

}  // namespace
}  // namespace sagui::test
