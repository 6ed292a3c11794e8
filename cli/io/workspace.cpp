#include "io/workspace.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <new>

#include "io/descendants.hpp"

namespace sagui::cli {
namespace {

std::filesystem::path new_folder() {
  // An empty TMPDIR counts as unset, which it does not for std::filesystem::temp_directory_path().
  const char* const chosen = std::getenv("TMPDIR");
  const std::filesystem::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string path = parent / "sagui-XXXXXX";
  if (::mkdtemp(path.data()) == nullptr) throw system_failure("create", path);
  return std::filesystem::canonical(path);
}

}  // namespace

Workspace::Workspace() {
  void* const shared =
      ::mmap(nullptr, sizeof *running_, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::bad_alloc{};
  running_ = new (shared) std::atomic<pid_t>{0};
  folder_ = new_folder();
  watchdog_ = ::fork();
  if (watchdog_ == 0) keep_watch();
  if (watchdog_ < 0) {
    ::rmdir(folder_.c_str());
    throw system_failure("start", "a process");
  }
  ::setpgid(watchdog_, watchdog_);  // out of reach of whatever is sent to this job
}

Workspace::~Workspace() {
  remove();
  ::kill(watchdog_, SIGKILL);
  ::waitpid(watchdog_, nullptr, 0);
  ::munmap(running_, sizeof *running_);
}

void Workspace::remove() const noexcept {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);  // removes links, and never what they lead to
}

void Workspace::keep_watch() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) std::signal(signal, SIG_IGN);
  lifeline_.write_end.reset();
  for (pollfd closed{lifeline_.read_end.number(), POLLIN, 0}; ::poll(&closed, 1, -1) < 0;) {
  }
  if (const pid_t leader = *running_; leader != 0) kill_session(leader);
  remove();
  ::_exit(0);
}

}  // namespace sagui::cli
