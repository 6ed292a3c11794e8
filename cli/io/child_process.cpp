// The input is a file even on standard input, as at a judge, so a program that never reads blocks nothing.
// A run ends when the program does, not when its output closes: a child that it left may hold that open.
#include "io/child_process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "command.hpp"
#include "format.hpp"
#include "io/descendants.hpp"
#include "io/signal_watch.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Ending = dojo::Run::Ending;

constexpr std::size_t errors_kept = 1 << 14;

/// An empty TMPDIR counts as unset, which it does not for std::filesystem::temp_directory_path().
std::filesystem::path temporary_folder() {
  const char* const folder = std::getenv("TMPDIR");
  return folder != nullptr && *folder != '\0' ? folder : "/tmp";
}

/// An empty file that only this user can read, and that is removed afterwards.
struct TemporaryFile {
  std::string path = temporary_folder() / "sagui-XXXXXX.txt";
  Descriptor descriptor{::mkostemps(path.data(), int{sizeof ".txt"} - 1, O_CLOEXEC)};

  TemporaryFile() {
    if (descriptor.number() < 0) throw system_failure("create", path);
  }
  ~TemporaryFile() { ::unlink(path.c_str()); }
};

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

UsageError cannot_start(const std::string& program, int reason) {
  std::error_code ignored;
  const bool exists = std::filesystem::is_regular_file(program, ignored);
  std::string fix = "check its name, or give its path";
  if (exists && program.find('/') == std::string::npos) {
    fix = cli::format("for the file in this folder, write ./{}", program);
  } else if (exists) {
    fix = "make it executable, with a valid #! line if it is a script, or put its interpreter in front of it";
  } else if (program.find(' ') != std::string::npos) {
    fix = "no shell is involved: give the program and its arguments as separate words";
  }
  return UsageError{
      cli::format("cannot run {}: {}", text::quoted(program), std::generic_category().message(reason)), fix};
}

/// Starts the command in a session of its own, with none of this process's signal settings.
pid_t start(std::vector<std::string>& command, const std::string& input, const Pipe& output,
            const Pipe& errors) {
  const rlimit nothing{};
  ::setrlimit(RLIMIT_CORE, &nothing);  // or each crash would leave a core file
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  ::posix_spawn_file_actions_adddup2(&files, output.write_end.number(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&files, errors.write_end.number(), STDERR_FILENO);
  ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);

  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t signals{};
  ::sigemptyset(&signals);
  ::posix_spawnattr_setsigmask(&attributes, &signals);
  ::sigfillset(&signals);
  ::posix_spawnattr_setsigdefault(&attributes, &signals);
  ::posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t child = 0;
  const int reason = ::posix_spawnp(&child, words[0], &files, &attributes, words.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  if (reason != 0) throw cannot_start(command[0], reason);
  return child;
}

/// Appends what one read gives, and says whether it gave anything. Closes the pipe at its end.
bool read_some(Pipe& pipe, std::string& bytes) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = ::read(pipe.read_end.number(), buffer.data(), buffer.size());
  if (count == 0) pipe.read_end.reset();
  if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  return count > 0;
}

class Child {
 public:
  Child(std::vector<std::string>& command, const std::string& input)
      : process_{start(command, input, output_, errors_)} {
    output_.write_end.reset();
    errors_.write_end.reset();
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    kill_group();
    ::waitpid(process_, nullptr, 0);
  }

  dojo::Run watch(const SignalWatch& signals, std::chrono::milliseconds timeout, std::size_t max_output) && {
    const Clock::time_point deadline = Clock::now() + timeout;
    bool ended = false;
    while (!signals.interrupted()) {
      ended = ended || has_ended();
      const bool more = collect();
      if (run_.output.size() > max_output) {
        return stop(Ending::flooded, cli::format("passed the limit of {} MiB of output", max_output >> 20));
      }
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
      if (ended && (!more || left.count() <= 0)) return std::move(run_);
      if (left.count() <= 0) {
        return stop(Ending::timed_out, cli::format("was still running after {} s",
                                                   std::chrono::duration<double>{timeout}.count()));
      }
      std::array<pollfd, 3> watched{{{signals.descriptor(), POLLIN, 0},
                                     {output_.read_end.number(), POLLIN, 0},
                                     {errors_.read_end.number(), POLLIN, 0}}};
      if (!ended) ::poll(watched.data(), watched.size(), static_cast<int>(left.count()));
    }
    throw Error{"interrupted"};
  }

 private:
  /// The child is reaped only afterwards, so its number cannot have passed to another group.
  void kill_group() const { ::kill(-process_, SIGKILL); }

  bool has_ended() {
    siginfo_t end{};
    ::waitid(P_PID, static_cast<id_t>(process_), &end, WEXITED | WNOHANG | WNOWAIT);
    if (end.si_pid == 0) return false;
    kill_group();
    if (end.si_status != 0) {
      run_.ending = Ending::failed;
      run_.failure = end.si_code == CLD_EXITED ? cli::format("exited with status {}", end.si_status)
                                               : cli::format("was killed by signal {} ({})", end.si_status,
                                                             ::strsignal(end.si_status));
    }
    return true;
  }

  bool collect() {
    const bool more_output = read_some(output_, run_.output);
    const bool more_errors = read_some(errors_, run_.errors);
    run_.errors.erase(0, run_.errors.size() - std::min(run_.errors.size(), errors_kept));
    return more_output || more_errors;
  }

  dojo::Run stop(Ending ending, std::string why) {
    run_.ending = ending;
    run_.failure = std::move(why);
    return std::move(run_);
  }

  Pipe output_;
  Pipe errors_;
  pid_t process_;
  dojo::Run run_;
};

}  // namespace

dojo::Run run_program(std::vector<std::string> command, std::string_view input,
                      std::chrono::milliseconds timeout) {
  // Undone in reverse: the processes end, the file goes, and only then does a held signal take effect.
  const SignalWatch signals;
  const TemporaryFile file;
  const Descendants descendants;
  write_all(file.descriptor.number(), input, file.path);
  const bool as_argument = fill_in(command, file.path);
  const std::size_t max_output = (std::size_t{32} << 20) + 8 * input.size();
  return Child{command, as_argument ? "/dev/null" : file.path}.watch(signals, timeout, max_output);
}

}  // namespace sagui::cli
