// Ends every process that a child started, even one that left its process group and outlived its parent.
#pragma once

#include <sys/types.h>

#include <vector>

namespace sagui::cli {

/// While it lives, orphaned descendants become this process's children; then it kills and reaps them all.
/// Children that were there before it, such as those of the shell that this process replaced, are spared.
class Descendants {
 public:
  Descendants();
  ~Descendants();
  Descendants(const Descendants&) = delete;
  Descendants& operator=(const Descendants&) = delete;

 private:
  std::vector<pid_t> spared_;
};

/// For a process that is no ancestor: kills every process group of the session that `leader` began.
void kill_session(pid_t leader);

}  // namespace sagui::cli
