#include "commands/commands.hpp"
#include "commands/formula_options.hpp"
#include "commands/table_options.hpp"
#include "io/console.hpp"
#include "io/output_file.hpp"

namespace sagui::cli {
namespace {

SolveOptions options_of(const Arguments& arguments, const Model& model) {
  const auto bound = [&](const std::string& option) {
    const std::optional<std::string> typed = arguments.value(option);
    return typed ? std::optional{model.read_real(*typed, '<' + option + '>')} : std::nullopt;
  };
  return {.min = bound("--min"),
          .max = bound("--max"),
          .integer = arguments.has("--integer"),
          .working = explanation_writer(arguments),
          .step = number_option(arguments, "--step", model),
          .maximize = arguments.value("--maximize").value_or(""),
          .minimize = arguments.value("--minimize").value_or(""),
          .nearest = arguments.has("--nearest"),
          .notes = style_of(arguments)};
}

Status answer(const Arguments& arguments, const Model& model, const std::string& goal) {
  const std::string unknown = arguments.value("--for").value_or("");
  const SolveOptions options = options_of(arguments, model);
  if (wants_a_table(arguments)) {
    return print_table(arguments, model, [&](const TableOptions& table) {
      return write_solution_table(model, goal, unknown, options, table, print);
    });
  }
  const Style& style = *options.notes;
  Solutions solutions;
  try {
    solutions = model.solve(goal, unknown, options);
  } catch (LimitError& error) {
    if (error.code() == ErrorCode::work_limit && !options.nearest)
      error.add_fix("narrow the search with --nearest, or with --min and --max");
    throw;
  }
  print(report(solutions, style, format_of(arguments), model.context()));
  for (const std::string& note : solutions.notes) tell(Note{{}, note});
  if (const std::optional<std::string> path = arguments.value("--plot")) {
    OutputFile plot{*path};
    model.write_plot(plot.writer(), goal, options, solutions, style);
    plot.commit();
  }
  const std::string undecided = undecided_text(solutions, style, model.context());
  if (!solutions.is_settled())
    throw UnsupportedError{undecided, "leave that part out with --min and --max, or rewrite the goal"};
  if (!undecided.empty()) tell(Note{{}, undecided});
  return solutions.pieces.empty() ? Status::none : Status::answered;
}

Status run_solve(const Arguments& arguments) {
  arguments.refuse_together("--step", {"--integer"});
  arguments.refuse_together("--maximize", {"--minimize"});
  if (const std::optional<std::string> plot = arguments.value("--plot");
      plot && !plot->ends_with(".svg") && !plot->ends_with(".SVG"))
    throw UsageError{"a plot is an SVG file, and its name must end in .svg"};
  const std::vector<std::string>& operands = arguments.operands;
  if (operands.empty() && !arguments.has("--maximize") && !arguments.has("--minimize"))
    throw UsageError{"solve needs a goal, or a file with conditions", "see 'sagui solve --help'"};
  if (operands.size() == 2 || (operands.size() == 1 && names_a_file(operands[0])))
    return answer(arguments, read_model(arguments), operands.size() == 2 ? operands[1] : "");
  try {
    return answer(arguments, model_without_a_file(arguments), operands.empty() ? "" : operands[0]);
  } catch (const Error&) {
    if (!operands.empty()) blame_a_missing_file(operands[0]);
    throw;
  }
}

}  // namespace

Command solve_command() {
  return {
      .summary =
          "Find every value of one name that meets a goal, or that gives an optimum\n"
          "GOAL is two expressions around =, <>, <, <=, > or >=, or the name of an equation.\n"
          "Without one, the file's conditions are the goal. A lone argument that is not a file is a goal.\n"
          "FILE may be an .xlsx workbook, whose cells are named by address, defined name or label.",
      .operands = "[FILE] [GOAL] [--for NAME]",
      .max_operands = 2,
      .options =
          with_table_options({{"--for", "NAME", "The unknown, if it is not the one undefined name"},
                              {"--min", "A", "Only values of at least A"},
                              {"--max", "B", "Only values of at most B"},
                              {"--step", "S", "Only multiples of S, such as 0.01 for whole cents"},
                              {"--integer", "", "Only integers"},
                              {"--maximize", "EXPR", "Only the values that give the greatest EXPR"},
                              {"--minimize", "EXPR", "Only the values that give the least EXPR"},
                              {"--nearest", "", "Only the solution nearest to the unknown's own value"},
                              {"--plot", "F.svg", "Draw the goal against the unknown"}}),
      .example =
          "$ sagui solve 'side * (side + 1) = 12'\n"
          "side = -4\n"
          "side = 3\n"
          "$ echo 'net: charge - round(charge * 2.9% + 0.30, 2)' | sagui solve - 'net = 250' --step 0.01\n"
          "charge = 257.78\n",
      .run = run_solve};
}

}  // namespace sagui::cli
