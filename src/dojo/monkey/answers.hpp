// Finds the answers in whatever a Monkey Math solution prints.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "sagui/dojo.hpp"

namespace sagui::dojo {

/// Numerals, of which a whole one is plain digits: `301.0` is given as `301`. Empty where none was found.
struct Answers {
  std::string one;
  std::string two;

  bool operator==(const Answers&) const = default;
};

/// Forms of lines, which are their words with `#` for each number, that hold no answer.
using Asides = std::set<std::string>;

/// A part that is not asked for is left empty. `expected` only settles what has two readings: whether 152 is
/// the example's answer, whether `1.044` is whole, and which of two numbers is part 1 where it alone is asked
/// for. It never picks a number out of a line that would not count if the number were wrong.
Answers answers_in(std::string_view output, Part part, const Answers& expected = {},
                   const Asides& asides = {});

/// The lines with words and only small numbers, none of them given as an answer.
Asides asides_in(std::string_view output);

/// Whether the number stands anywhere in the output, as an answer or not.
bool is_printed(std::string_view output, const std::string& number);

/// The size of the first whole lines that give part 1, or 0: a labelled number, or the right one on its own.
std::size_t end_of_part_one(std::string_view output, const std::string& expected);

}  // namespace sagui::dojo
