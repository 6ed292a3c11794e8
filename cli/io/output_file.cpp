#include "io/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>

#include "format.hpp"
#include "io/console.hpp"
#include "io/progress.hpp"

namespace sagui::cli {
namespace {

/// The drafts that exist now, where a signal handler can read them.
std::array<std::atomic<const char*>, 8> drafts;

bool swap_draft(const char* old_name, const char* new_name) noexcept {
  for (std::atomic<const char*>& slot : drafts) {
    if (const char* expected = old_name; slot.compare_exchange_strong(expected, new_name)) return true;
  }
  return false;
}

void remove_drafts_and_end(int signal) {
  for (const std::atomic<const char*>& slot : drafts) {
    if (const char* const name = slot.load()) ::unlink(name);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// A signal that is ignored, or that has a handler, does not end the program behind our back.
void watch_fatal_signals() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM}) {
    struct sigaction present{};
    if (::sigaction(signal, nullptr, &present) == 0 && present.sa_handler == SIG_DFL) {
      std::signal(signal, remove_drafts_and_end);
    }
  }
}

/// Where a chain of links ends, even if nothing is there yet.
std::filesystem::path follow_links(std::filesystem::path path) {
  for (std::error_code not_a_link;;) {
    const std::filesystem::path next = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) return path;
    path = path.parent_path() / next;
  }
}

bool is_standard_output(const struct stat& file) {
  struct stat output{};
  return ::fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev && output.st_ino == file.st_ino;
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_{path == "-" ? "<stdout>" : path} {
  struct stat old{};
  const bool exists = path != "-" && ::stat(path.c_str(), &old) == 0;
  if (path == "-" || (exists && is_standard_output(old))) {
    descriptor_ = ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  } else if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (exists ? ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0
                    : errno == ENOENT && !path.empty()) {
    target_ = follow_links(path);
    replaces_ = exists;
    open_draft();
  }
  if (descriptor_ < 0) throw system_failure("write", name_);
  if (replaces_) {
    // Only root may give a file away. A group that cannot be kept does not pass its rights to another.
    const bool same_group = ::fchown(descriptor_, old.st_uid, old.st_gid) == 0 ||
                            ::fchown(descriptor_, static_cast<uid_t>(-1), old.st_gid) == 0;
    ::fchmod(descriptor_, old.st_mode & (same_group ? 0777U : 0707U));
  }
}

void OutputFile::open_draft() {
  watch_fatal_signals();
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    draft_ = target_.parent_path() / cli::format(".sagui-{}-{}", ::getpid(), attempt);
    // Listed before it exists, so that no signal falls between the two.
    if (!swap_draft(nullptr, draft_.c_str())) throw IoError{"too many files are being written at once"};
    descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces_ ? 0600 : 0666);
    if (descriptor_ >= 0) return;
    swap_draft(draft_.c_str(), nullptr);
    if (errno != EEXIST) return;
  }
}

void OutputFile::write(std::string_view bytes) {
  const progress::Pause pause{descriptor_};
  write_all(descriptor_, bytes, name_);
}

void OutputFile::close() {
  // The old file goes only once the new one is on the disk.
  if ((replaces_ && ::fsync(descriptor_) != 0) || ::close(std::exchange(descriptor_, -1)) != 0) {
    throw system_failure("write", name_);
  }
}

void OutputFile::commit() {
  if (descriptor_ >= 0) close();
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0)
    throw system_failure("write", name_);
  swap_draft(draft_.c_str(), nullptr);
  draft_.clear();
}

void OutputFile::discard() noexcept {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (draft_.empty()) return;
  ::unlink(draft_.c_str());
  swap_draft(draft_.c_str(), nullptr);
}

}  // namespace sagui::cli
