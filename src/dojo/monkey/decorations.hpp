// Takes dates and menus out of a line of a solution's output, since their numbers would pass for answers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sagui::dojo {

/// `Part 1 (day 21): 5` and `Day 21.1: 5` both give the tokens of `Part 1: 5`.
std::vector<std::string> plain_tokens_of(std::string_view raw_line);

}  // namespace sagui::dojo
