// Finds the name of the file that a solution opens instead of reading the input that it is given.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sagui::cli {

/// Names are guessed from the solution's `errors`, the text of its files and the puzzles near it. The first
/// that `is_the_input` confirms is returned; one on which it throws an Error is passed over.
std::optional<std::string> find_fixed_file(const std::vector<std::string>& command, std::string_view errors,
                                           const std::function<bool(const std::string&)>& is_the_input);

}  // namespace sagui::cli
