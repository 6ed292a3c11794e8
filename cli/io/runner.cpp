// The input is a file even on standard input, as at a judge, so a program that never reads blocks nothing.
#include "io/runner.hpp"

#include <sys/stat.h>

#include <span>

#include "io/mirror.hpp"

namespace sagui::cli {
namespace {

/// Puts the path wherever an argument holds `{}`, and says whether one did.
bool fill_in(std::vector<std::string>& command, const std::string& path) {
  bool filled = false;
  for (std::string& word : std::span{command}.subspan(1)) {
    for (std::size_t at = 0; (at = word.find("{}", at)) != std::string::npos; at += path.size()) {
      word.replace(at, 2, path);
      filled = true;
    }
  }
  return filled;
}

/// A new file, whose time of last access shows whether anyone has read it.
class GivenFile {
 public:
  GivenFile(const std::string& path, std::string_view bytes) {
    ::unlink(path.c_str());
    file_.reset(::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (file_.number() < 0) throw system_failure("create", path);
    write_all(file_.number(), bytes, path);
    const std::array<timespec, 2> times{{{long_ago, 0}, {0, UTIME_OMIT}}};
    ::futimens(file_.number(), times.data());
  }

  /// Nothing where the file system keeps no such times, which a read of our own shows.
  [[nodiscard]] std::optional<bool> was_read() const {
    const bool accessed = is_accessed();
    if (accessed) return true;
    char byte = 0;
    return ::pread(file_.number(), &byte, 1, 0) == 1 && is_accessed() ? std::optional{false} : std::nullopt;
  }

 private:
  static constexpr time_t long_ago = 1'000'000'000;

  [[nodiscard]] bool is_accessed() const {
    struct stat status{};
    return ::fstat(file_.number(), &status) == 0 && status.st_atime != long_ago;
  }

  Descriptor file_;
};

}  // namespace

Runner::Runner(std::vector<std::string> command, std::chrono::milliseconds timeout,
               const std::optional<std::string>& input_name)
    : input_{workspace_.folder() / "input.txt"}, launch_{.command = std::move(command), .timeout = timeout} {
  if (input_name) {
    Mirror mirror = build_mirror(workspace_.folder(), *input_name, launch_.command);
    input_ = std::move(mirror.input);
    launch_.command = std::move(mirror.command);
    launch_.folder = mirror.folder;
  }
  const bool as_argument = fill_in(launch_.command, input_);
  launch_.standard_input = as_argument || input_name ? "/dev/null" : input_.string();
}

dojo::Run Runner::run(std::string_view input, const OutputTest& is_enough) const {
  // Undone last: the processes end, the folder goes, and only then does a held signal take effect.
  const SignalWatch signals{workspace_.running()};
  const GivenFile file{input_, input};
  const std::size_t max_output = (std::size_t{32} << 20) + 8 * input.size();
  dojo::Run run = run_child(launch_, {max_output, is_enough}, signals, workspace_.running());
  if (signals.interrupted()) {
    workspace_.remove();
    throw Error{"interrupted"};
  }
  run.read_input = file.was_read();
  return run;
}

}  // namespace sagui::cli
