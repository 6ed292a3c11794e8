// Times two pieces of work in turn, within one process.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <vector>

namespace bench {

struct Turns {
  std::size_t runs = 7;
  std::size_t jobs = 1;  ///< In one run; the times are for each.

  /// Prints the work, the baseline's name, and its and Sagui's median seconds, separated by tabs.
  /// Ends the program if their answers do not agree.
  void race(const char* work, const char* name, const std::function<void()>& baseline,
            const std::function<void()>& sagui, const std::function<bool()>& agree) const {
    std::array<std::vector<double>, 2> seconds;
    for (std::size_t turn = 0; turn < 2 * runs; ++turn) {
      const auto start = std::chrono::steady_clock::now();
      (turn % 2 == 0 ? baseline : sagui)();
      const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
      seconds[turn % 2].push_back(taken.count() / static_cast<double>(jobs));
    }
    if (!agree()) {
      std::fprintf(stderr, "%s: Sagui and %s give different answers\n", work, name);
      std::exit(1);
    }
    for (std::vector<double>& times : seconds) std::ranges::sort(times);
    std::printf("%s\t%s\t%.9f\t%.9f\n", work, name, seconds[0][runs / 2], seconds[1][runs / 2]);
  }
};

}  // namespace bench
