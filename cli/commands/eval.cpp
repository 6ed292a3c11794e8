#include "commands/commands.hpp"
#include "commands/formula_options.hpp"
#include "io/console.hpp"

namespace sagui::cli {
namespace {

Status run(const Arguments& arguments) {
  const Style style = style_of(arguments);
  const Model model = read_model(arguments);
  for (const Note& note : model.notes_on_conditions()) tell(note);
  const auto names = std::span{arguments.operands}.subspan(1);
  if (const Writer explanation = explanation_writer(arguments)) model.explain(names, explanation);
  model.write_values(names, print, style, format_of(arguments));
  return Status::answered;
}

}  // namespace

Command eval_command() {
  return {.summary =
              "Print the exact values of a file's formulas\n"
              "Without a NAME it prints every value, in file order. FILE may be - for standard input.",
          .operands = "FILE [NAME...]",
          .least_operands = 1,
          .max_operands = any_number,
          .options = with_answer_options({}),
          .example =
              "$ printf 'total: price * 3\\nprice: 0.10\\n' | sagui eval - total\n"
              "total = 0.3\n",
          .run = run};
}

}  // namespace sagui::cli
