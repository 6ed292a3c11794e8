// Evaluates a model, solves it, and answers a puzzle, all through the library.
#include <cstdio>

#include "sagui/monkey.hpp"

int main() {
  try {
    const sagui::Model model{"area: side * (side + 1)\nside: 2.5\n"};
    std::puts(sagui::to_text("area", model.value("area")).c_str());
    std::fputs(sagui::to_text(model.solve("area = 5", "side", {.min = 0})).c_str(), stdout);

    const sagui::monkey::Puzzle puzzle{"root: half + five\nhalf: humn / two\nhumn: 8\ntwo: 2\nfive: 5\n"};
    std::printf("%s %s\n", puzzle.part1().c_str(), puzzle.part2().c_str());
  } catch (const sagui::Error& error) {
    std::fputs(error.report().c_str(), stderr);
    return 2;
  }
}
