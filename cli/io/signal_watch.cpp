#include "io/signal_watch.hpp"

#include <atomic>
#include <cerrno>

namespace sagui::cli {
namespace {

std::atomic<int> bell = -1;
std::atomic<int> held_back = 0;
std::atomic<const std::atomic<pid_t>*> running_group = nullptr;

void suspend() {
  const pid_t group = *running_group.load();
  if (group != 0) ::kill(-group, SIGSTOP);
  std::raise(SIGSTOP);
  if (group != 0) ::kill(-group, SIGCONT);
}

void ring(int signal) {
  const int saved = errno;
  if (signal == SIGTSTP) {
    suspend();
  } else if (signal != SIGCHLD) {
    held_back = signal;
  }
  [[maybe_unused]] const ssize_t written = ::write(bell, "", 1);  // a full pipe is ringing already
  errno = saved;
}

}  // namespace

SignalWatch::SignalWatch(const std::atomic<pid_t>& running) {
  running_group = &running;
  bell = bell_.write_end.number();
  ::fcntl(bell, F_SETFL, O_NONBLOCK);
  struct sigaction action{};
  action.sa_handler = ring;
  action.sa_flags = SA_RESTART;
  for (std::size_t index = 0; index < signals.size(); ++index) {
    ::sigaction(signals[index], nullptr, &before_[index]);
    const bool ignored = before_[index].sa_handler == SIG_IGN;  // as under nohup
    if (!ignored || signals[index] == SIGCHLD) ::sigaction(signals[index], &action, nullptr);
  }
  sigset_t child{};
  ::sigemptyset(&child);
  ::sigaddset(&child, SIGCHLD);
  ::pthread_sigmask(SIG_UNBLOCK, &child, &blocked_before_);
}

SignalWatch::~SignalWatch() {
  ::pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
  for (std::size_t index = 0; index < signals.size(); ++index)
    ::sigaction(signals[index], &before_[index], nullptr);
  if (const int signal = held_back.exchange(0); signal != 0) std::raise(signal);
}

bool SignalWatch::interrupted() const {
  std::array<char, 256> rings{};
  while (::read(descriptor(), rings.data(), rings.size()) > 0) {
  }
  return held_back != 0;
}

}  // namespace sagui::cli
