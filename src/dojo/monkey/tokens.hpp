// Cuts a line of a solution's output into words and numbers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/lines.hpp"

namespace sagui::dojo {

/// Words come in lower case, and whole numbers as plain digits, without commas between thousands. Colours and
/// punctuation are dropped.
std::vector<std::string> tokens_of(std::string_view raw_line);

inline bool is_number(std::string_view token) { return text::is_digit(token.back()); }

/// Whether the token is one of the words, which are separated by single spaces.
bool is_among(std::string_view token, std::string_view words);

}  // namespace sagui::dojo
