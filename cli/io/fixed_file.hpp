// Finds the name of the file that a solution opens instead of reading the input that it is given.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "sagui/dojo.hpp"

namespace sagui::cli {

/// Names are guessed from the solution's complaints, the text of its files and the puzzles near it. One is
/// returned only if the solution, run again with the input under that name, reads it.
std::optional<std::string> find_fixed_file(const std::vector<std::string>& command,
                                           const dojo::Trial& failure, std::chrono::milliseconds timeout);

}  // namespace sagui::cli
