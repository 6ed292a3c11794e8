// What the formula commands do when the world around them fails.
#include <gtest/gtest.h>

#include <csignal>

#include "support/formulas.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

const std::string puzzle = "root: humn + a\nhumn: 1\na: 2\n";
const char* const commands[] = {"monkey f", "eval f", "solve f root=1 --for humn", "graph f"};

TEST(Failures, AFullDiskIsAnError) {
  for (const std::string command : commands) {
    const Outcome outcome = run("cat >f; sagui " + command + " >/dev/full", puzzle);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.err, "sagui: error: cannot write '<stdout>': No space left on device\n");
  }
}

TEST(Failures, ADirectoryIsAnError) {
  for (const std::string command : commands) {
    const Outcome outcome = run("mkdir f; sagui " + command);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, "Is a directory")) << outcome.err;
  }
}

TEST(Failures, AClosedPipeEndsQuietly) {
  for (const std::string opening : {"", "trap '' PIPE; "}) {
    const Outcome outcome =
        run(opening + "sagui eval - | head -n 1; exit ${PIPESTATUS[0]}", "a0: 1\n" + chain(30'000, "@ + 1"));
    EXPECT_EQ(outcome.status, 128 + SIGPIPE);
    EXPECT_EQ(outcome.out + outcome.err, "a0 = 1\n");
  }
}

TEST(Failures, AFileThatShrinksIsAnError) {
  // Sagui cannot finish the file until its answers are read, and by then it has been cut at a line's end.
  const Outcome outcome =
      run("yes '5 10' | head -n 2000000 >f; sagui spiral f | { read -r; truncate -s 5000000 f; cat "
          ">/dev/null; }\n"
          "exit ${PIPESTATUS[0]}");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(contains(outcome.err, "shrank")) << outcome.err;
}

TEST(Terminal, ACommandGoesOnWithoutItsProgressThreadUnderMemoryCap) {
  // A thread's stack is as large as the limit on the main one, so here none fits.
  EXPECT_EQ(run("script -qec 'ulimit -s 400000; ulimit -v 200000; sagui spiral xy 10' /dev/null").out,
            "1 2\r\n");
}

TEST(Terminal, ColourAndProgressShowOnATerminalOnly) {
  const auto on_terminal = [](const std::string& command) {
    return run("script -qec \"" + command + "\" /dev/null").out;
  };
  EXPECT_TRUE(contains(on_terminal("env -u NO_COLOR sagui eval nothing"), "\x1b[1;31merror"));
  EXPECT_FALSE(contains(on_terminal("NO_COLOR=1 sagui eval nothing"), "\x1b"));
  const std::string slow = "sagui check spiral --timeout 1.3 --cases 1 -- sleep 5";
  EXPECT_TRUE(contains(on_terminal(slow), "\rsagui: "));
  EXPECT_FALSE(contains(run(slow).err, "\r"));
}

}  // namespace
}  // namespace sagui::test
