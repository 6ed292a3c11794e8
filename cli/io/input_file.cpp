#include "io/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "format.hpp"
#include "io/console.hpp"
#include "io/progress.hpp"

namespace sagui::cli {

InputFile::InputFile(const std::string& path)
    : name_{path == "-" ? "<stdin>" : path},
      descriptor_{path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)} {
  struct stat status{};
  if (descriptor_ < 0 || ::fstat(descriptor_, &status) != 0) throw system_failure("open", name_);
  if (S_ISREG(status.st_mode)) {
    size_when_opened_ = status.st_size;
    size_ =
        static_cast<std::uint64_t>(std::max<off_t>(0, status.st_size - ::lseek(descriptor_, 0, SEEK_CUR)));
  }
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) ::close(descriptor_);
}

bool InputFile::is_ready() const {
  pollfd ready{descriptor_, POLLIN, 0};
  return size_ || ::poll(&ready, 1, 0) > 0;
}

std::size_t InputFile::read(std::span<char> buffer) {
  const progress::Pause pause{descriptor_};
  ssize_t count = 0;
  while ((count = ::read(descriptor_, buffer.data(), buffer.size())) < 0) {
    if (errno != EINTR && errno != EAGAIN) throw system_failure("read", name_);
    pollfd ready{descriptor_, POLLIN, 0};
    ::poll(&ready, 1, -1);
  }
  struct stat status{};
  if (count == 0 && size_ && ::fstat(descriptor_, &status) == 0 && status.st_size < size_when_opened_) {
    throw IoError{cli::format("'{}' shrank while it was being read", name_), "try again once it is saved"};
  }
  return static_cast<std::size_t>(count);
}

}  // namespace sagui::cli
