// The dojo: inputs for both katas, and a judge for anyone's solution to them.
//
//   const auto solution = [](std::string_view input) { return dojo::Run{.output = my_solution(input)}; };
//   const dojo::Report report = dojo::check({.recipe = {.kata = dojo::Kata::spiral}}, solution);
//
// No state is kept between calls, so they may be made from several threads.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sagui/context.hpp"
#include "sagui/error.hpp"
#include "sagui/stream.hpp"

namespace sagui::dojo {

enum class Kata { spiral, monkey };

/// Which inputs to make. Within a release, the same recipe gives the same bytes on every platform.
struct Recipe {
  Kata kata = Kata::spiral;
  std::uint64_t seed = 1;
  bool hard = false;               ///< Adds what the statement allows but real inputs lack.
  std::uint32_t max_sz = 999'999;  ///< No spiral grid is larger. From 1.
};

constexpr std::uint64_t most_lines = 50'000'000;

/// Writes a valid input of about `lines` lines: by default 100 queries, or 2,300 monkeys. Time is linear; a
/// spiral takes constant memory, and a monkey 28 bytes. Throws a LimitError unless 1 <= lines <= most_lines.
/// The context is for cancelling, since a whole puzzle is built before the Writer is first called.
void generate(const Recipe& recipe, std::optional<std::uint64_t> lines, const Writer& writer,
              const Context& context = {.max_work = unlimited_work});

/// What `sagui spiral` or `sagui monkey` prints for an input, in linear time. Throws an Error for a bad one.
std::string expected_output(Kata kata, std::string_view input);

/// What a solution did with one input.
struct Run {
  enum class Ending { returned, failed, timed_out, flooded };

  std::string output;
  std::string errors;  ///< The end of its standard error.
  Ending ending = Ending::returned;
  std::string failure;  ///< How it failed or why it was stopped: "exited with status 3".

  // What follows is optional, and lets a report say more.
  std::optional<bool> read_input;                     ///< Whether it read any of its input, if that is known.
  std::optional<std::chrono::microseconds> cpu_time;  ///< Shows how time grows with the spiral's size.
  std::chrono::milliseconds suspended{};  ///< A pause, which is not taken from the shrinking time.
};

/// Whether a Monkey Math solution that is still running has printed its part 1 for this input. In a check of
/// that part alone it may then be stopped, as `timed_out`: what follows the answer is not judged.
bool part_one_is_out(std::string_view input, std::string_view output);

/// Runs the solution on an input. What it throws ends the check.
using Solution = std::function<Run(std::string_view input)>;

struct File {
  std::string name;
  std::string text;
};

enum class Part { both, one, two };

struct Settings {
  Recipe recipe;
  std::uint64_t cases = 100;  ///< Boundary cases come first, then random ones, small before large.
  Part part = Part::both;     ///< Of Monkey Math.
  std::optional<File> input;  ///< The one case to try, instead of generated ones.
  /// No attempt at shrinking starts later than this after the fault; half of it after a timeout.
  std::chrono::milliseconds shrinking_time{7'000};
  std::function<void(std::string)> on_progress;  ///< If set, told what is being done: "case 12 of 100".
};

enum class Verdict { accepted, wrong_answer, runtime_error, time_limit_exceeded };

/// `AC`, `WA`, `RE` or `TLE`.
std::string_view to_string(Verdict verdict);

/// One input, and how the solution fared on it.
struct Trial {
  Verdict verdict = Verdict::accepted;
  std::string input;
  std::string expected;
  Run run;
};

/// The smallest failing input that was found, and what can be said about it. A text may be empty.
struct Fault {
  Trial trial;
  std::uint64_t lines_before = 0;  ///< Of the input that failed first.
  bool out_of_time = false;        ///< Shrinking was cut short.
  std::string remarks;             ///< Lines on how the outputs differ, and on what is unusual in the input.
  std::string cause;               ///< If it is a known one.
  std::string working;             ///< The grid, or the steps to the answers.
  bool one_part_only = false;      ///< Both parts were asked for, and the solution gave one number.
  bool input_unread = false;       ///< The solution did not read the input that it was given.
  std::string reach;               ///< Whether inputs like the real ones fail too.
};

struct Report {
  std::uint64_t cases = 0;            ///< How many were tried, the failing one included.
  std::optional<std::uint64_t> seed;  ///< Nothing for the user's own file.
  std::optional<Fault> fault;
  std::vector<Note> notes;  ///< About the user's own file, and the line ends that the solution needs.
  std::string growth;       ///< How an accepted spiral solution's time grows with SZ, if its runs are timed.

  [[nodiscard]] Verdict verdict() const { return fault ? fault->trial.verdict : Verdict::accepted; }
  /// For a person; safe to show on a terminal, with long inputs and outputs clipped.
  [[nodiscard]] std::string to_text() const;
  /// One line: `{"verdict": ..., "cases": ...}`, and after a fault `input`, `expected` and `actual`.
  [[nodiscard]] std::string to_json() const;
};

/// Tries the solution, one case at a time, and shrinks the first fault. Throws an Error if `settings.input`
/// is not a valid input whose answers are single integers. To cancel a check, throw from the Solution.
Report check(const Settings& settings, const Solution& solution);

/// Whether the solution's answers, right or wrong, come from the input that it is given. It takes a few runs.
bool answers_follow_input(const Settings& settings, const Solution& solution);

}  // namespace sagui::dojo
