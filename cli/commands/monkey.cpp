#include "sagui/monkey.hpp"

#include "commands/commands.hpp"
#include "commands/formula_options.hpp"
#include "format.hpp"
#include "io/console.hpp"

namespace sagui::cli {
namespace {

class Answers {
 public:
  explicit Answers(const Arguments& arguments)
      : style_{style_of(arguments)},
        only_part_{arguments.number("--part", 1, 2)},
        json_{arguments.has("--json")},
        explanation_{explanation_writer(arguments)},
        puzzle_{read_model(arguments)} {}

  Status print_all() {
    const bool has_part1 = puzzle_.has_part1();
    const std::string one =
        only_part_ == 1 || (!only_part_ && has_part1) ? attempt(1, &Answers::part1) : "null";
    const std::string two = only_part_ != 1 ? attempt(2, &Answers::part2) : "null";
    if (json_) print(cli::format("{{\"part1\": {}, \"part2\": {}}}\n", one, two));
    return status_;
  }

 private:
  std::string part1() {
    const Number value = puzzle_.part1_value();
    if (explanation_) explanation_(puzzle_.explain_part1());
    return json_ ? to_json(value, style_) : value.to_string();
  }

  std::string part2() {
    const Solutions solutions = puzzle_.part2_solutions(explanation_);
    if (solutions.pieces.empty()) status_ = std::max(status_, Status::none);
    const Context& context = puzzle_.model().context();
    return json_ ? to_json(solutions, style_, context) : monkey::to_answer(solutions, style_, context);
  }

  /// One part's failure does not stop the other, and a fault that they share is told once.
  std::string attempt(int number, std::string (Answers::*part)()) {
    std::string answer;
    try {
      answer = (this->*part)();
    } catch (const IoError&) {
      throw;
    } catch (const Error& error) {
      if (std::exchange(last_error_, error.what()) != error.what()) tell(error);
      status_ = Status::failed;
      return "null";
    }
    if (!json_) print(only_part_ ? answer + '\n' : cli::format("Part {}: {}\n", number, answer));
    return answer;
  }

  Style style_;
  std::optional<std::uint64_t> only_part_;
  bool json_;
  Writer explanation_;
  monkey::Puzzle puzzle_;
  Status status_ = Status::answered;
  std::string last_error_;
};

Status run_monkey(const Arguments& arguments) {
  arguments.refuse_together("--try", {"--json", "--explain", "--truncate", "--digits", "--exact"});
  if (!arguments.has("--try")) return Answers{arguments}.print_all();
  if (arguments.number("--part", 1, 2) == 1)
    throw UsageError{"--try tests an answer to part 2, not to part 1"};
  const monkey::Puzzle puzzle{read_model(arguments)};
  const Number tried = *number_option(arguments, "--try", puzzle.model());
  print(puzzle.explain_trial(tried));
  return puzzle.is_answer(tried) ? Status::answered : Status::none;
}

}  // namespace

Command monkey_command() {
  return {
      .summary =
          "Answer Monkey Math (Advent of Code 2022, day 21)\n"
          "Part 1 is the value of root. Part 2 is every humn at which root's two operands are equal.",
      .operands = "[FILE]",
      .max_operands = 1,
      .options = with_answer_options(
          {{"--part", "1|2", "Print that part's answer alone"},
           {"--try", "N", "Show root's operands at humn = N, with exact and with truncating division"}}),
      .example =
          "$ printf 'root: half + five\\nhalf: humn / two\\nhumn: 8\\ntwo: 2\\nfive: 5\\n' | sagui monkey\n"
          "Part 1: 9\n"
          "Part 2: 10\n",
      .run = run_monkey};
}

}  // namespace sagui::cli
