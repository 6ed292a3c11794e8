// The line that shows, on a terminal only, that work has run past a second.
#pragma once

#include <string>

namespace sagui::cli::progress {

/// Shows progress for as long as it lives. It does nothing unless standard error is a terminal.
class Display {
 public:
  Display();
  ~Display();
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
};

/// Says what is being done: "case 12 of 200".
void describe(std::string activity);

/// Covers a read or write. Unless that goes to a file, which nobody watches, it hides the line and starts
/// the second again: waiting for a person or a pager is not work.
class Pause {
 public:
  explicit Pause(int descriptor) noexcept;
  ~Pause();
  Pause(const Pause&) = delete;
  Pause& operator=(const Pause&) = delete;

 private:
  bool active_;
};

}  // namespace sagui::cli::progress
