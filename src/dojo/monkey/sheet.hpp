// Between a puzzle's text and its troop.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dojo/monkey/promises.hpp"
#include "dojo/monkey/troop.hpp"
#include "sagui/dojo.hpp"
#include "sagui/number.hpp"

namespace sagui::dojo {

/// A puzzle as it was read, and what it comes to.
struct Sheet {
  std::vector<std::string> names;      // by line
  Troop troop;                         // root, and the monkeys that it needs
  std::optional<std::int64_t> answer;  // to part 2, if that is one integer
  Values one;                          // in part 1
  Values two;                          // in part 2; without an answer, as in part 1
  Breaches breaches;
};

/// Whether it is an integer under 2^62 in magnitude, so that the sum of two fits 64 bits.
bool is_word(const Number& number);

/// Reads a tidy puzzle. Throws an Error unless each part that is asked for has one such integer as its
/// answer, since a solution can be judged on no other.
Sheet read_sheet(std::string_view text, Part part, const std::string& file = "input");

/// The monkeys that `root` needs, in the order that a troop keeps. They may be given in any, without a cycle.
Troop needed_by(const Troop& troop, Index root);

/// Writes an edited troop. Monkeys keep their names and their order; new ones are named, and come last.
std::string text_of(const Troop& troop, const std::vector<std::string>& names);

}  // namespace sagui::dojo
