#include "commands/commands.hpp"
#include "commands/formula_options.hpp"
#include "commands/table_options.hpp"
#include "io/console.hpp"

namespace sagui::cli {
namespace {

Status calculate(const Arguments& arguments, const Style& style) {
  const std::string& formula = arguments.operands[0];
  const Model model = model_without_a_file(arguments);
  Real value;
  try {
    if (wants_a_table(arguments) || arguments.has("--explain"))
      throw UsageError{"a table or an explanation needs a file of formulas",
                       "give the formula a name in a file"};
    value = model.evaluate(formula);
  } catch (const ValueError&) {
    throw;
  } catch (const Error&) {
    blame_a_missing_file(formula);
    throw;
  }
  print((arguments.has("--json") ? to_json(formula, value, style, model.context())
                                 : to_text(value, style, model.context())) +
        '\n');
  return Status::answered;
}

Status run_eval(const Arguments& arguments) {
  const Style style = style_of(arguments);
  if (arguments.operands.size() == 1 && !names_a_file(arguments.operands[0]))
    return calculate(arguments, style);
  const Model model = read_model(arguments);
  const std::vector<std::string> names{arguments.operands.begin() + 1, arguments.operands.end()};
  if (wants_a_table(arguments))
    return print_table(arguments, model, [&](const TableOptions& table) {
      return write_value_table(model, names, table, print);
    });
  for (const Note& note : model.notes_on_conditions()) tell(note);
  if (const Writer explanation = explanation_writer(arguments)) model.explain(names, explanation);
  model.write_values(names, print, style, format_of(arguments));
  return Status::answered;
}

}  // namespace

Command eval_command() {
  return {.summary =
              "Print the exact values of a file's formulas\n"
              "Without a NAME it prints every value, in file order. FILE may be an .xlsx workbook, or - for "
              "standard input.\n"
              "A lone argument that is not a file is a formula.",
          .operands = "FILE [NAME...] | FORMULA",
          .least_operands = 1,
          .max_operands = any_number,
          .options = with_table_options({}),
          .example =
              "$ printf 'total: price * 3\\nprice: 0.10\\n' | sagui eval - total\n"
              "total = 0.3\n"
              "$ sagui eval '2^0.5' --places 3\n"
              "≈ 1.414\n",
          .run = run_eval};
}

}  // namespace sagui::cli
