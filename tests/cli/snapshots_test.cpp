// Each file in snapshots/ is a transcript of commands with all that they print.
#include <gtest/gtest.h>

#include "support/transcript.hpp"

namespace sagui::test {
namespace {

std::string differences(const std::string& name) {
  return replay(Scratch{}, lines_of(source_file("tests/cli/snapshots/" + name + ".txt")));
}

TEST(Snapshots, SyntaxErrors) { EXPECT_EQ(differences("syntax"), ""); }

TEST(Snapshots, ErrorsOfNamesAndValues) { EXPECT_EQ(differences("values"), ""); }

TEST(Snapshots, ErrorsOfGoalsAndPuzzles) { EXPECT_EQ(differences("goals"), ""); }

TEST(Snapshots, Explanation) { EXPECT_EQ(differences("explanations"), ""); }

TEST(Snapshots, Options) { EXPECT_EQ(differences("options"), ""); }

}  // namespace
}  // namespace sagui::test
