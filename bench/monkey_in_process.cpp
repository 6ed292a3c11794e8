// Times the library on puzzles against the textbook baseline. It rotates over all the files that it is
// given, because repeating one trains the branch predictor.
//
//     monkey_in_process FILE...     prints: work, baseline, its seconds, Sagui's seconds
#include <algorithm>

#include <fstream>
#include <sstream>

#include "sagui/monkey.hpp"
#include "textbook.hpp"
#include "turns.hpp"

namespace {

using Answers = std::array<std::string, 2>;

Answers by_sagui(const std::string& text) {
  const sagui::monkey::Puzzle puzzle{text};
  return {puzzle.part1(), puzzle.part2()};
}

Answers by_textbook(const std::string& text) {
  const auto [one, two] = textbook::Puzzle{text}.answers();
  return {std::to_string(one), std::to_string(two)};
}

}  // namespace

int main(int count, char** paths) {
  std::vector<std::string> texts;
  for (const char* const path : std::span{paths + 1, paths + count}) {
    texts.push_back((std::ostringstream{} << std::ifstream{path}.rdbuf()).str());
  }
  std::vector<Answers> expected(texts.size());
  std::vector<Answers> found(texts.size());
  bench::Turns{.runs = 101, .jobs = texts.size()}.race(
      "Puzzle of 2,300 lines, in process", "textbook",
      [&] { std::ranges::transform(texts, expected.begin(), by_textbook); },
      [&] { std::ranges::transform(texts, found.begin(), by_sagui); }, [&] { return found == expected; });

  const sagui::monkey::Puzzle puzzle{texts.front()};
  const std::vector<std::string> names = puzzle.names();
  std::vector<sagui::Number> together;
  std::vector<sagui::Number> singly;
  bench::Turns{.runs = 101}.race(
      "`Model::value` of each name of a puzzle", "`for_each_value`",
      [&] {
        together.clear();
        sagui::Model{texts.front()}.for_each_value(
            {}, [&](std::string_view, const sagui::Number& value) { together.push_back(value); });
      },
      [&] {
        singly.clear();
        const sagui::Model model{texts.front()};
        for (const std::string& name : names) singly.push_back(model.value(name));
      },
      [&] { return singly == together; });
}
