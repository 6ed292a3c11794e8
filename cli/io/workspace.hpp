// The temporary folder of a check, and the process that cleans up if Sagui is killed.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <filesystem>

#include "io/descriptor.hpp"

namespace sagui::cli {

/// A new folder that only this user can read. However this process ends, SIGKILL included, the folder is
/// removed and the session in `running()` is killed.
class Workspace {
 public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  /// Absolute.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// The solution's session and process group, or 0 between runs.
  [[nodiscard]] std::atomic<pid_t>& running() const { return *running_; }
  /// Removes the folder now, for a caller that is about to die of a signal.
  void remove() const noexcept;

 private:
  [[noreturn]] void keep_watch();

  std::filesystem::path folder_;
  Pipe lifeline_;                          // never written to: the watchdog sees it close
  std::atomic<pid_t>* running_ = nullptr;  // in memory that the watchdog shares
  pid_t watchdog_ = -1;
};

}  // namespace sagui::cli
