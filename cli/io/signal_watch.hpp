// Lets a poll() loop wait for a child's end, and clean up before Ctrl-C takes effect.
#pragma once

#include <array>
#include <atomic>
#include <csignal>

#include "io/descriptor.hpp"

namespace sagui::cli {

/// Holds back the signals that would end the program, and delivers one that came as it is destroyed.
/// Ctrl-Z is passed on to the process group in `running`, which no terminal reaches. Only one may exist at a
/// time.
class SignalWatch {
 public:
  explicit SignalWatch(const std::atomic<pid_t>& running);
  ~SignalWatch();
  SignalWatch(const SignalWatch&) = delete;
  SignalWatch& operator=(const SignalWatch&) = delete;

  /// Becomes readable when such a signal comes, or a child ends.
  [[nodiscard]] int descriptor() const { return bell_.read_end.number(); }
  /// Whether such a signal has come. Makes the descriptor quiet again.
  [[nodiscard]] bool interrupted() const;

 private:
  static constexpr std::array signals{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGTSTP};

  Pipe bell_;
  std::array<struct sigaction, signals.size()> before_{};
  sigset_t blocked_before_{};
};

}  // namespace sagui::cli
