#include "commands/commands.hpp"
#include "commands/formula_options.hpp"
#include "io/console.hpp"
#include "text/json.hpp"
#include "text/output.hpp"

namespace sagui::cli {
namespace {

Status run(const Arguments& arguments) {
  const Style style = style_of(arguments);
  const bool json = arguments.has("--json");
  const Model model = read_model(arguments);
  for (const Note& note : model.notes_on_conditions()) tell(note);
  const auto names = std::span{arguments.operands}.subspan(1);
  const auto budget = open_budget(arguments);
  if (const Writer working = working_writer(arguments)) model.explain(names, working);

  text::Output out{print};
  if (json) out << R"({"values": {)";
  std::string_view separator;
  model.for_each_value(names, [&](std::string_view name, const Number& value) {
    if (json) {
      out << std::exchange(separator, ", ") << text::json_string(name) << ": " << to_json(value, style);
    } else {
      out << to_text(name, value, style) << '\n';
    }
  });
  if (json) out << "}}\n";
  out.flush();
  return Status::answered;
}

}  // namespace

Command eval_command() {
  return {.summary =
              "Print the exact values of a file's formulas\n"
              "Without a NAME it prints every value, in file order. FILE may be - for standard input.",
          .operands = "FILE [NAME...]",
          .least_operands = 1,
          .most_operands = any_number,
          .options = with_answer_options({}),
          .example =
              "$ printf 'total: price * 3\\nprice: 0.10\\n' | sagui eval - total\n"
              "total = 0.3\n",
          .run = run};
}

}  // namespace sagui::cli
