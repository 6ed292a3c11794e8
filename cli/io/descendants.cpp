#include "io/descendants.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <filesystem>
#include <set>

namespace sagui::cli {
namespace {

/// Whether a child, running or ended, answers to the selector. It is not reaped.
bool has_child(idtype_t selector, pid_t process) {
  siginfo_t unused{};
  return ::waitid(selector, static_cast<id_t>(process), &unused, WEXITED | WNOHANG | WNOWAIT) == 0;
}

std::vector<pid_t> processes() {
  std::vector<pid_t> found;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{"/proc", ignored}) {
    const std::string name = entry.path().filename();
    pid_t process = 0;
    std::from_chars(name.data(), name.data() + name.size(), process);
    if (process > 0) found.push_back(process);
  }
  return found;
}

std::vector<pid_t> children() {
  if (!has_child(P_ALL, 0)) return {};
  std::vector<pid_t> found = processes();
  std::erase_if(found, [](pid_t process) { return !has_child(P_PID, process); });
  return found;
}

}  // namespace

Descendants::Descendants() : spared_{children()} { ::prctl(PR_SET_CHILD_SUBREAPER, 1); }

Descendants::~Descendants() {
  // Each generation that is killed hands the next one to this process.
  for (bool killed = true; killed;) {
    std::vector<pid_t> generation = children();
    std::erase_if(generation, [this](pid_t child) {
      return std::ranges::contains(spared_, child) || ::kill(child, SIGKILL) != 0;
    });
    for (const pid_t child : generation) ::waitpid(child, nullptr, 0);
    killed = !generation.empty();
  }
  ::prctl(PR_SET_CHILD_SUBREAPER, 0);
}

void kill_session(pid_t leader) {
  ::kill(-leader, SIGKILL);
  // One may fork while the list is read.
  std::set<pid_t> killed;
  for (bool found = true; found;) {
    found = false;
    for (const pid_t process : processes()) {
      if (::getsid(process) != leader || !killed.insert(process).second) continue;
      ::kill(process, SIGKILL);
      found = true;
    }
  }
}

}  // namespace sagui::cli
