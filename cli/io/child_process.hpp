// One run of a stranger's program, within limits.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/signal_watch.hpp"
#include "sagui/dojo.hpp"

namespace sagui::cli {

struct Launch {
  std::vector<std::string> command;
  std::string folder;  ///< Empty for the current one.
  std::string standard_input;
  std::chrono::milliseconds timeout;
};

using OutputTest = std::function<bool(std::string_view output)>;

struct OutputLimits {
  std::size_t max_size;
  /// If set, the program is stopped once this holds. Its output is then a terminal, since most languages hold
  /// back what they print to a pipe.
  OutputTest is_enough;
};

/// Runs the command, without a shell, until it ends, passes a limit, or Sagui is interrupted. However it
/// ends, so do all of the processes that it started. Meanwhile `running` holds its process group. Throws a
/// UsageError if the command cannot be started.
dojo::Run run_child(const Launch& launch, const OutputLimits& limits, const SignalWatch& signals,
                    std::atomic<pid_t>& running);

}  // namespace sagui::cli
