// A transcript is `$ command` lines, each followed by its output, standard error included. A line `...`
// stands for any run of lines. A command goes on after a final `\` or `|`, and to the end of a here-document.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/shell.hpp"

namespace sagui::test {

using Lines = std::vector<std::string>;

Lines lines_of(std::string_view text);

/// Runs the commands in one shell. Describes each that prints something else; empty if none does.
std::string replay(const Scratch& folder, const Lines& transcript);

}  // namespace sagui::test
