#include "commands/commands.hpp"
#include "commands/formula_options.hpp"
#include "io/console.hpp"

namespace sagui::cli {
namespace {

Status run(const Arguments& arguments) {
  const std::optional<std::string> unknown = arguments.value("--for");
  if (!unknown) throw UsageError{"solve needs to know its unknown", "add --for NAME"};
  const Style style = style_of(arguments);
  const Model model = read_model(arguments);
  const auto bound = [&](const std::string& option) {
    const std::optional<std::string> typed = arguments.value(option);
    return typed ? std::optional{model.read_real(*typed, '<' + option + '>')} : std::nullopt;
  };
  const SolveOptions options{bound("--min"), bound("--max"), arguments.has("--integer"),
                             explanation_writer(arguments)};
  const Solutions solutions = model.solve(arguments.operands[1], *unknown, options);
  print(report(solutions, style, format_of(arguments), model.context()));
  if (const std::string undecided = undecided_text(solutions, style, model.context());
      !solutions.is_settled()) {
    throw UnsupportedError{undecided, "leave that part out with --min and --max, or rewrite the goal"};
  } else if (!undecided.empty()) {
    tell(Note{{}, undecided});
  }
  return solutions.pieces.empty() ? Status::none : Status::answered;
}

}  // namespace

Command solve_command() {
  return {.summary =
              "Find every value of one name that meets a goal\n"
              "GOAL is two expressions around =, <>, <, <=, > or >=, or the name of an equation.",
          .operands = "FILE GOAL --for NAME",
          .least_operands = 2,
          .max_operands = 2,
          .options = with_answer_options({{"--for", "NAME", "The unknown; its own definition is ignored"},
                                          {"--min", "A", "Only values of at least A"},
                                          {"--max", "B", "Only values of at most B"},
                                          {"--integer", "", "Only integers"}}),
          .example =
              "$ echo 'area: side * (side + 1)' | sagui solve - 'area = 12' --for side\n"
              "side = -4\n"
              "side = 3\n",
          .run = run};
}

}  // namespace sagui::cli
