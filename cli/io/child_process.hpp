// Runs a stranger's program on one input, and leaves nothing of it behind.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "sagui/dojo.hpp"

namespace sagui::cli {

/// Runs `command`, without a shell. The input is its standard input or, if an argument holds `{}`, a file
/// whose path stands there. It is stopped at the timeout, or once it floods its output; however it ends, so
/// do all of the processes that it started. If Sagui is interrupted meanwhile, it cleans up and then dies of
/// the signal. Throws a UsageError if the command cannot be started.
dojo::Run run_program(std::vector<std::string> command, std::string_view input,
                      std::chrono::milliseconds timeout);

}  // namespace sagui::cli
