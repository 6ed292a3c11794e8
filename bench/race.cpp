// Runs commands in turn, after comparing their answers, and reports their median times.
//
//     race WORK CHECK INPUT COMMAND [NAME INPUT COMMAND]...
//
// The first command is Sagui's. Each gets INPUT as standard input and in place of {}, and is split into
// words as a shell would, but no shell runs. For each of the others it prints, separated by tabs: the work,
// its name, its seconds, Sagui's seconds, and Sagui's peak memory in KiB.
//
// CHECK is `same` (the outputs are equal), `answers` (the last word of each of Sagui's lines is in the
// others' output), `=TEXT` (Sagui's output holds the text) or `status` (they do different work, and only
// have to succeed). With `same-per-byte`, the others' times are scaled to the size of Sagui's input.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <span>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace {

using Clock = std::chrono::steady_clock;

struct Runner {
  std::string name;
  std::string input;
  std::string command;
  std::vector<double> seconds = {};
  long peak_kib = 0;

  void run(const std::string& output) {
    std::string line = command;
    for (std::size_t at = 0; (at = line.find("{}", at)) != std::string::npos;) line.replace(at, 2, input);
    wordexp_t words{};
    if (::wordexp(line.c_str(), &words, WRDE_NOCMD) != 0) throw std::runtime_error{"cannot split: " + line};
    posix_spawn_file_actions_t files{};
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                       0600);

    const auto start = Clock::now();
    pid_t child = 0;
    int status = 1;
    rusage usage{};
    if (::posix_spawnp(&child, words.we_wordv[0], &files, nullptr, words.we_wordv, environ) == 0) {
      ::wait4(child, &status, 0, &usage);
    }
    seconds.push_back(std::chrono::duration<double>{Clock::now() - start}.count());
    peak_kib = std::max(peak_kib, usage.ru_maxrss);
    ::posix_spawn_file_actions_destroy(&files);
    ::wordfree(&words);
    if (status != 0) throw std::runtime_error{"failed: " + line};
  }

  double median() {
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
  }
};

std::string contents(const std::string& path) {
  return (std::ostringstream{} << std::ifstream{path}.rdbuf()).str();
}

bool agrees(std::string_view check, const std::string& ours, const std::string& theirs) {
  if (check.starts_with("same")) {  // streamed: a child inherits this program's peak memory as its own
    std::ifstream one{ours};
    std::ifstream other{theirs};
    using Bytes = std::istreambuf_iterator<char>;
    return std::equal(Bytes{one}, Bytes{}, Bytes{other}, Bytes{});
  }
  if (check.starts_with('=')) return contents(ours).contains(check.substr(1));
  const std::string others = contents(theirs);
  std::ifstream lines{ours};
  int answers = 0;
  for (std::string line; std::getline(lines, line); ++answers) {
    if (!others.contains(line.substr(line.rfind(' ') + 1))) return false;
  }
  return answers > 0;
}

/// A baseline that disagrees is a failure. A peer that does, being any runner after the baseline, is left
/// out.
void compare(std::string_view check, std::vector<Runner>& runners) {
  const bool compared = check != "status";
  const std::string ours = compared ? "race-ours.txt" : "/dev/null";
  const std::string theirs = compared ? "race-theirs.txt" : "/dev/null";
  runners.front().run(ours);
  for (std::size_t index = runners.size() - 1; index > 0; --index) {
    try {
      runners[index].run(theirs);
      if (compared && !agrees(check, ours, theirs))
        throw std::runtime_error{"the answers differ: " + runners[index].name};
    } catch (const std::runtime_error& error) {
      if (index == 1) throw;
      std::fprintf(stderr, "race: leaving out a peer: %s\n", error.what());
      runners.erase(runners.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }
  for (Runner& runner : runners) runner.seconds.clear();
  std::filesystem::remove("race-ours.txt");
  std::filesystem::remove("race-theirs.txt");
}

void race(const std::vector<std::string>& words) {
  if (words.size() < 7 || (words.size() - 4) % 3 != 0) throw std::runtime_error{"wrong number of arguments"};
  std::vector<Runner> runners{{"sagui", words[2], words[3]}};
  for (std::size_t at = 4; at < words.size(); at += 3)
    runners.push_back({words[at], words[at + 1], words[at + 2]});
  compare(words[1], runners);

  constexpr int min_rounds = 11;  // on a shared host, a few short runs can all meet one busy moment
  const auto deadline = Clock::now() + std::chrono::seconds{2};
  for (int round = 0; round < min_rounds || Clock::now() < deadline; ++round) {
    for (Runner& runner : runners) runner.run("/dev/null");
  }
  Runner& sagui = runners.front();
  for (Runner& other : std::span{runners}.subspan(1)) {
    const auto size = [](const Runner& runner) {
      return static_cast<double>(std::filesystem::file_size(runner.input));
    };
    const double scale = words[1] == "same-per-byte" ? size(sagui) / size(other) : 1;
    std::printf("%s\t%s\t%.9f\t%.9f\t%ld\n", words[0].c_str(), other.name.c_str(), scale * other.median(),
                sagui.median(), sagui.peak_kib);
  }
}

}  // namespace

int main(int count, char** words) {
  try {
    race({words + 1, words + count});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "race: %s: %s\n", count > 1 ? words[1] : "", error.what());
    return 1;
  }
}
