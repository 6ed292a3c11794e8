#include <algorithm>
#include <charconv>
#include <filesystem>

#include "commands/commands.hpp"
#include "commands/dojo_options.hpp"
#include "format.hpp"
#include "hints.hpp"
#include "io/console.hpp"
#include "io/fixed_file.hpp"
#include "io/input_file.hpp"
#include "io/mirror.hpp"
#include "io/progress.hpp"
#include "io/runner.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

std::chrono::milliseconds timeout_of(const Arguments& arguments) {
  const std::string typed = arguments.value("--timeout").value_or("2");
  const char* const end = typed.data() + typed.size();
  double seconds = 0;
  const bool whole = std::from_chars(typed.data(), end, seconds, std::chars_format::fixed).ptr == end;
  if (whole && seconds >= 0.001 && seconds <= 86'400) {
    return std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>{seconds});
  }
  throw UsageError{"--timeout takes seconds, from 0.001 to its limit of 86,400, not " + text::quoted(typed),
                   "write a number such as 10 or 0.5"};
}

dojo::File read_whole(const std::string& path) {
  InputFile file{path};
  dojo::File whole{.name = file.name()};
  std::vector<char> buffer(1 << 16);
  while (const std::size_t count = file.read(buffer)) {
    if (whole.text.append(buffer.data(), count).size() > std::size_t{256} << 20) {
      throw LimitError{Location{.file = whole.name}, "the file passes the limit of 256 MiB for a check"};
    }
  }
  return whole;
}

dojo::Settings settings_of(const Arguments& arguments, std::chrono::milliseconds timeout) {
  arguments.refuse_together("--input", {"--seed", "--cases"});
  dojo::Settings settings{.recipe = recipe_of(arguments), .on_progress = progress::describe};
  settings.cases = arguments.number("--cases", 1, 1'000'000).value_or(settings.cases);
  if (const auto part = arguments.number("--part", 1, 2))
    settings.part = *part == 1 ? dojo::Part::one : dojo::Part::two;
  if (const auto path = arguments.value("--input")) settings.input = read_whole(*path);
  settings.shrinking_time = std::max(settings.shrinking_time, 3 * timeout);
  return settings;
}

/// The pair is named after its input, so that it never replaces another fault's.
void save(const dojo::Trial& trial, const Arguments& arguments) {
  const TestCase test{
      .folder = *arguments.value("--save"),
      .name = cli::format("{}-{:012x}", arguments.operands[0], std::hash<std::string>{}(trial.input) >> 16),
      .input = trial.input,
      .output = trial.expected};
  if (!arguments.has("--force")) test.refuse_to_replace();
  test.save();
  tell(Note{.text = cli::format("saved {0}.in and {0}.out in '{1}'", test.name, test.folder)});
}

std::optional<std::string> input_name_of(const Arguments& arguments) {
  std::optional<std::string> name = arguments.value("--as");
  std::error_code missing;
  if (name && (!std::filesystem::path{*name}.lexically_normal().has_filename() ||
               std::filesystem::is_directory(*name, missing))) {
    throw UsageError{"--as takes the path of a file, not " + text::quoted(*name),
                     "write it as the solution does, as in --as input.txt"};
  }
  return name;
}

dojo::Solution solution_of(const Runner& runner, dojo::Part part) {
  return [&runner, part](std::string_view input) {
    if (part != dojo::Part::one) return runner.run(input);
    return runner.run(input,
                      [input](std::string_view output) { return dojo::part_one_is_out(input, output); });
  };
}

dojo::Report check(const Arguments& arguments) {
  const std::chrono::milliseconds timeout = timeout_of(arguments);
  const dojo::Settings settings = settings_of(arguments, timeout);
  const std::optional<std::string> given = input_name_of(arguments);
  dojo::Report report =
      dojo::check(settings, solution_of(Runner{arguments.program, timeout, given}, settings.part));
  if (!report.fault) return report;
  if (auto note = given ? note_on_mirror(*given, arguments.program) : std::nullopt) {
    report.notes.push_back(std::move(*note));
  }
  if (!report.fault->input_unread || arguments.has("--json")) return report;
  const auto is_the_input = [&](const std::string& name) {
    return name != given &&
           dojo::answers_follow_input(settings,
                                      solution_of(Runner{arguments.program, timeout, name}, settings.part));
  };
  advise_on_input(*report.fault,
                  find_fixed_file(arguments.program, report.fault->trial.run.errors, is_the_input), given);
  return report;
}

Status run_check(const Arguments& arguments) {
  if (arguments.program.empty()) {
    throw UsageError{"the command to check is missing",
                     "put it after --, as in 'sagui check spiral -- ./solution'"};
  }
  if (arguments.operands.size() > 1)
    throw UsageError{"unexpected argument " + text::quoted(arguments.operands[1])};
  if (arguments.has("--force") && !arguments.has("--save")) {
    throw UsageError{"--force needs --save", "add --save FOLDER, or leave it out"};
  }
  const dojo::Report report = check(arguments);
  for (const Note& note : report.notes) tell(note);
  print(arguments.has("--json") ? report.to_json() : with_hints(report).to_text());
  if (!report.fault) return Status::answered;
  if (arguments.has("--save")) save(report.fault->trial, arguments);
  return Status::none;
}

}  // namespace

Command check_command() {
  return {.summary =
              "Test your own solution to either kata, and shrink the input on which it fails.\n"
              "The input comes on standard input, as a file wherever an argument holds {}, or by --as.\n"
              "The verdict is AC, WA, RE or TLE; the exit status is 1 for any but AC.",
          .operands = "spiral|monkey -- COMMAND...",
          .least_operands = 1,
          .max_operands = any_number,  // run_check() has better advice for a forgotten --
          .runs_program = true,
          .options = {{"--as", "PATH", "Give the input as the file that the solution opens; yours is kept"},
                      hard_option,
                      {"--part", "1|2", "Judge only that part of Monkey Math"},
                      {"--timeout", "SECONDS", "For each run of the command (default: 2)"},
                      seed_option,
                      {"--cases", "K", "How many inputs to try, boundaries first (default: 100)"},
                      max_sz_option,
                      {"--input", "FILE", "Try, and shrink, your own file instead"},
                      {"--save", "D", "Write the failing pair as D/NAME.in and D/NAME.out"},
                      force_option,
                      {"--json", "", "Print the verdict as JSON"}},
          .example = R"($ sagui check monkey --cases 20 --as input.txt -- sagui monkey input.txt
AC: 20 cases passed (seed 1).
$ sagui check spiral --json -- false
{"verdict": "RE", "cases": 1, "input": "1 1\n0 0\n", "expected": "Line = 1, column = 1.\n", "actual": ""}
)",
          .run = run_check};
}

}  // namespace sagui::cli
