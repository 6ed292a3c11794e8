// Times the library on puzzles against the textbook baseline. It rotates over all the files that it is
// given, because repeating one trains the branch predictor.
//
//     monkey_in_process FILE...     prints: work, baseline, its seconds, Sagui's seconds
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "sagui/monkey.hpp"
#include "textbook.hpp"

namespace {

using Answers = std::array<std::string, 2>;

Answers by_sagui(const std::string& text) {
  const sagui::monkey::Puzzle puzzle{text};
  return {puzzle.part1(), puzzle.part2()};
}

Answers by_textbook(const std::string& text) {
  const auto [one, two] = textbook::Troop{text}.answers();
  return {std::to_string(one), std::to_string(two)};
}

}  // namespace

int main(int count, char** paths) {
  std::vector<std::string> texts;
  for (const char* const path : std::span{paths + 1, paths + count}) {
    texts.push_back((std::ostringstream{} << std::ifstream{path}.rdbuf()).str());
  }
  constexpr std::size_t rounds = 101;
  const std::array solvers{by_textbook, by_sagui};
  std::array<std::vector<double>, 2> seconds;
  for (std::size_t round = 0; round < rounds; ++round) {
    std::array<std::vector<Answers>, 2> answers;
    for (const std::size_t side : {0U, 1U}) {
      answers[side].reserve(texts.size());
      const auto start = std::chrono::steady_clock::now();
      for (const std::string& text : texts) answers[side].push_back(solvers[side](text));
      const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
      seconds[side].push_back(taken.count() / static_cast<double>(texts.size()));
    }
    if (answers[0] != answers[1]) {
      std::fputs("monkey_in_process: the answers differ\n", stderr);
      return 1;
    }
  }
  for (std::vector<double>& times : seconds) std::ranges::sort(times);
  std::printf("Puzzle of 2,300 lines, in process\ttextbook\t%.9f\t%.9f\n", seconds[0][rounds / 2],
              seconds[1][rounds / 2]);
}
