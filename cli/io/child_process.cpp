// A run ends when the program does, not when its output closes: a child that it left may hold that open.
#include "io/child_process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "command.hpp"
#include "format.hpp"
#include "io/descendants.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Ending = dojo::Run::Ending;

constexpr std::size_t errors_kept = 1 << 14;
constexpr std::chrono::milliseconds tick{25};

/// Counts the time for which this process was awake. It is read at every tick, so a longer gap is a
/// suspension.
class Stopwatch {
 public:
  Clock::duration read() {
    const Clock::time_point now = Clock::now();
    const Clock::duration gap = now - std::exchange(last_, now);
    const Clock::duration counted = std::min<Clock::duration>(gap, 2 * tick);
    awake_ += counted;
    suspended_ += gap - counted;
    return awake_;
  }
  [[nodiscard]] Clock::duration suspended() const { return suspended_; }

 private:
  Clock::time_point last_ = Clock::now();
  Clock::duration awake_{};
  Clock::duration suspended_{};
};

std::chrono::microseconds cpu_time_of_children() {
  rusage usage{};
  ::getrusage(RUSAGE_CHILDREN, &usage);
  return std::chrono::seconds{usage.ru_utime.tv_sec + usage.ru_stime.tv_sec} +
         std::chrono::microseconds{usage.ru_utime.tv_usec + usage.ru_stime.tv_usec};
}

/// Puts a pseudo-terminal that changes no byte in the place of the pipe, if the system has one to give.
void make_terminal(Pipe& pipe) {
  const Descriptor master{::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)};
  std::array<char, 64> name{};
  if (::unlockpt(master.number()) != 0 || ::ptsname_r(master.number(), name.data(), name.size()) != 0) return;
  const Descriptor slave{::open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC)};
  termios modes{};
  if (::tcgetattr(slave.number(), &modes) != 0) return;
  ::cfmakeraw(&modes);
  ::tcsetattr(slave.number(), TCSANOW, &modes);
  ::dup3(master.number(), pipe.read_end.number(), O_CLOEXEC);
  ::dup3(slave.number(), pipe.write_end.number(), O_CLOEXEC);
}

UsageError cannot_start(const std::string& program, int reason) {
  std::error_code ignored;
  const bool exists = std::filesystem::is_regular_file(program, ignored);
  std::string fix = "check its name, or give its path";
  if (exists && !program.contains('/')) {
    fix = cli::format("for the file in this folder, write ./{}", program);
  } else if (exists) {
    fix = "make it executable, with a valid #! line if it is a script, or put its interpreter in front of it";
  } else if (program.contains(' ')) {
    fix = "no shell is involved: give the program and its arguments as separate words";
  }
  return UsageError{
      cli::format("cannot run {}: {}", text::quoted(program), std::generic_category().message(reason)), fix};
}

/// Starts the command in a session of its own, with none of this process's signal settings.
pid_t start(Launch launch, const Pipe& output, const Pipe& errors) {
  std::vector<std::string>& command = launch.command;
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
  ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, launch.standard_input.c_str(), O_RDONLY, 0);
  std::string pwd = "PWD=" + launch.folder;
  std::vector<char*> variables;
  if (!launch.folder.empty()) {
    ::posix_spawn_file_actions_addchdir_np(&files, launch.folder.c_str());
    variables.push_back(pwd.data());
  }
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (launch.folder.empty() || !std::string_view{*variable}.starts_with("PWD="))
      variables.push_back(*variable);
  }
  variables.push_back(nullptr);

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
  const int reason = ::posix_spawnp(&child, words[0], &files, &attributes, words.data(), variables.data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  if (reason != 0) throw cannot_start(command[0], reason);
  return child;
}

/// Appends what one read gives, and says whether it gave anything. Closes the pipe at its end, which for a
/// terminal is an error.
bool read_some(Pipe& pipe, std::string& bytes) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = ::read(pipe.read_end.number(), buffer.data(), buffer.size());
  if (count == 0 || (count < 0 && errno == EIO)) pipe.read_end.reset();
  if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  return count > 0;
}

class Child {
 public:
  Child(const Launch& launch, bool on_a_terminal, std::atomic<pid_t>& running) : running_{running} {
    if (on_a_terminal) make_terminal(output_);
    running_ = process_ = start(launch, output_, errors_);
    output_.write_end.reset();
    errors_.write_end.reset();
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    kill_group();
    running_ = 0;
    ::waitpid(process_, nullptr, 0);
  }

  dojo::Run watch(const SignalWatch& signals, std::chrono::milliseconds timeout,
                  const OutputLimits& limits) && {
    bool ended = false;
    while (!signals.interrupted()) {
      const Clock::duration elapsed = stopwatch_.read();
      ended = ended || has_ended();
      const bool more = collect();
      if (run_.output.size() > limits.max_size) {
        return stop(Ending::flooded,
                    cli::format("passed the limit of {} MiB of output", limits.max_size >> 20));
      }
      // What a program printed in time is read to its end, unless something that it left goes on printing.
      if (ended && (!more || elapsed >= timeout + std::chrono::seconds{1})) break;
      if (ended) continue;
      if (elapsed >= timeout) {
        return stop(Ending::timed_out, cli::format("was still running after {} s",
                                                   std::chrono::duration<double>{timeout}.count()));
      }
      if (limits.is_enough && has_said_enough(limits.is_enough, elapsed))
        return stop(Ending::timed_out, "was stopped");
      std::array<pollfd, 3> watched{{{signals.descriptor(), POLLIN, 0},
                                     {output_.read_end.number(), POLLIN, 0},
                                     {errors_.read_end.number(), POLLIN, 0}}};
      ::poll(watched.data(), watched.size(), static_cast<int>(tick.count()));
    }
    return finish();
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
    return finish();
  }

  dojo::Run finish() {
    run_.suspended = std::chrono::duration_cast<std::chrono::milliseconds>(stopwatch_.suspended());
    return std::move(run_);
  }

  /// Acts one look late, so that a program which is about to end is judged on all that it prints.
  bool has_said_enough(const OutputTest& is_enough, Clock::duration elapsed) {
    if (elapsed < next_look_) return false;
    if (said_enough_) return true;
    said_enough_ = is_enough(run_.output);
    // Looking must not eat the time of a program that prints much.
    next_look_ =
        elapsed + 2 * tick + 4 * std::max<Clock::duration>(stopwatch_.read() - elapsed, elapsed / 16);
    return false;
  }

  Pipe output_;
  Pipe errors_;
  std::atomic<pid_t>& running_;
  pid_t process_ = 0;
  Stopwatch stopwatch_;
  Clock::duration next_look_{};
  bool said_enough_ = false;
  dojo::Run run_;
};

}  // namespace

dojo::Run run_child(const Launch& launch, const OutputLimits& limits, const SignalWatch& signals,
                    std::atomic<pid_t>& running) {
  const Descendants descendants;
  const std::chrono::microseconds before = cpu_time_of_children();
  dojo::Run run = Child{launch, limits.is_enough != nullptr, running}.watch(signals, launch.timeout, limits);
  run.cpu_time = cpu_time_of_children() - before;
  return run;
}

}  // namespace sagui::cli
