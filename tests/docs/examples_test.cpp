// Runs the examples in the documents and in the help pages, and compares their output.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "support/shell.hpp"
#include "support/transcript.hpp"

namespace sagui::test {
namespace {

namespace fs = std::filesystem;

/// Every Markdown file at the top of the tree and under docs/.
std::vector<std::string> documents() {
  const fs::path top = SAGUI_SOURCE_DIR;
  std::vector<std::string> paths;
  const auto keep = [&](const fs::path& path) {
    if (path.extension() == ".md") paths.push_back(path.lexically_relative(top));
  };
  for (const auto& entry : fs::directory_iterator{top}) keep(entry);
  for (const auto& entry : fs::recursive_directory_iterator{top / "docs"}) keep(entry);
  std::ranges::sort(paths);
  return paths;
}

/// The lines of each ```console block, without the block's indentation.
std::vector<Lines> console_blocks(const std::string& document) {
  std::vector<Lines> blocks;
  std::size_t indent = std::string::npos;  // of the block that is open
  for (const std::string& line : lines_of(document)) {
    const std::size_t start = std::min(line.find_first_not_of(' '), line.size());
    if (indent == std::string::npos && line.substr(start) == "```console") {
      indent = start;
      blocks.emplace_back();
    } else if (line.substr(start) == "```") {
      indent = std::string::npos;
    } else if (indent != std::string::npos) {
      blocks.back().push_back(line.substr(std::min(indent, start)));
    }
  }
  return blocks;
}

/// The lines under a heading of a help page, without their indentation.
Lines section(const std::string& page, const std::string& heading) {
  const Lines lines = lines_of(page);
  Lines body;
  auto line = std::ranges::find(lines, heading);
  while (line != lines.end() && ++line != lines.end() && (line->empty() || line->starts_with("  "))) {
    body.push_back(line->substr(std::min<std::size_t>(2, line->size())));
  }
  while (!body.empty() && body.back().empty()) body.pop_back();
  return body;
}

/// Looks to an example like a checkout that has been built.
struct Checkout : Scratch {
  Checkout() {
    fs::copy(fs::path{SAGUI_SOURCE_DIR} / "examples", path() / "examples", fs::copy_options::recursive);
    fs::create_directories(path() / "scripts");
    fs::create_symlink(SAGUI_PROGRAM, path() / "scripts/run");
    fs::create_directories(path() / "build");
    fs::create_directory_symlink(SAGUI_BINARY_DIR, path() / "build/release");
  }
};

using Document = testing::TestWithParam<std::string>;

TEST_P(Document, ItsExamplesPrintWhatItShows) {
  const Checkout checkout;
  for (const Lines& block : console_blocks(source_file(GetParam()))) {
    const std::string differences = replay(checkout, block);
    EXPECT_TRUE(differences.empty()) << differences;
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, Document, testing::ValuesIn(documents()), [](const auto& document) {
  std::string name = document.param;
  std::ranges::replace_if(
      name, [](char byte) { return std::isalnum(static_cast<unsigned char>(byte)) == 0; }, '_');
  return name;
});

TEST(Help, EveryPageHasAnExampleThatPrintsWhatItShows) {
  Lines commands{""};
  for (const std::string& line : section(run("sagui --help").out, "Commands:")) {
    commands.push_back(line.substr(0, line.find("  ")));
  }
  ASSERT_GT(commands.size(), 1U);
  for (const std::string& command : commands) {
    SCOPED_TRACE("sagui " + command + " --help");
    const Outcome help = run("sagui " + command + " --help");
    EXPECT_EQ(help.status, 0);
    const Lines example = section(help.out, "Examples:");
    EXPECT_TRUE(std::ranges::any_of(example, [&](auto& line) { return contains(line, "sagui " + command); }));
    EXPECT_EQ(replay(Checkout{}, example), "");
  }
}

TEST(Transcript, OnlyConsoleBlocksAreTaken) {
  const std::vector<Lines> expected{{"$ b", " c"}};
  EXPECT_EQ(console_blocks("```sh\n$ a\n```\n- item\n  ```console\n  $ b\n   c\n  ```\nd\n"), expected);
}

TEST(Transcript, CommandsShareAShellAndMaySpanLines) {
  EXPECT_EQ(replay(Scratch{}, {"$ cat >f <<'END'", "$ a", "END", "$ cat f |", "  tr '$' b >&2; false", "b a",
                               "$ echo $?", "1", "$ seq 5", "1", "...", "5"}),
            "");
}

TEST(Transcript, EveryDifferenceIsReported) {
  for (const Lines& wrong : std::vector<Lines>{{"$ seq 2", "1"},
                                               {"$ seq 2", "1", "2", "3"},
                                               {"$ seq 3", "1", "...", "2"},
                                               {"$ echo a >&2"},
                                               {"$ exit", "$ true"},
                                               {"no command"},
                                               {}}) {
    EXPECT_NE(replay(Scratch{}, wrong), "");
  }
}

}  // namespace
}  // namespace sagui::test
