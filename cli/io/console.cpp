#include "io/console.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "format.hpp"
#include "hints.hpp"
#include "io/progress.hpp"

namespace sagui::cli {
namespace {

std::string& later() {
  static std::string notes;
  return notes;
}

}  // namespace
namespace {

bool try_write(int descriptor, std::string_view bytes) noexcept {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {  // the parent left the pipe non-blocking
      pollfd ready{descriptor, POLLOUT, 0};
      ::poll(&ready, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace

IoError system_failure(std::string_view action, std::string_view object) {
  const std::string reason = std::generic_category().message(errno);
  return IoError{cli::format("cannot {} '{}': {}", action, object, reason)};
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  if (try_write(descriptor, bytes)) return;
  if (errno == EPIPE) {  // reached only where SIGPIPE is ignored: end as if it were not
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
  }
  throw system_failure("write", name);
}

void print(std::string_view answer) {
  const progress::Pause pause{STDOUT_FILENO};
  write_all(STDOUT_FILENO, answer, "<stdout>");
}

void widen_pipes() noexcept {
#ifdef F_SETPIPE_SZ
  constexpr int size = 1 << 20;  // the most that Linux allows by default
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO}) ::fcntl(descriptor, F_SETPIPE_SZ, size);
#endif
}

void tell(std::string_view message) noexcept {
  const progress::Pause pause{STDERR_FILENO};
  try_write(STDERR_FILENO, message);
}

void tell(const Error& error) { tell(with_hint(error).report(wants_colour(STDERR_FILENO))); }

void tell(const Note& note) { tell(note.report()); }

void tell_later(const Note& note) {
  if (const std::string line = note.report(); !later().contains(line)) later() += line;
}

void tell_what_is_left() noexcept {
  if (!later().empty()) tell(std::string_view{later()});
}

bool wants_colour(int descriptor) {
  const char* const refusal = std::getenv("NO_COLOR");
  return (refusal == nullptr || *refusal == '\0') && ::isatty(descriptor) != 0;
}

}  // namespace sagui::cli
