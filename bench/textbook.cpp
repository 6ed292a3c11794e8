// The textbook baseline as a program, from standard input.
#include "textbook.hpp"

#include <cinttypes>
#include <cstdio>
#include <string>

int main() {
  std::string text;
  static char block[1 << 16];
  while (const std::size_t count = std::fread(block, 1, sizeof block, stdin)) text.append(block, count);
  const auto [one, two] = textbook::Puzzle{text}.answers();
  std::printf("Part 1: %" PRId64 "\nPart 2: %" PRId64 "\n", one, two);
}
