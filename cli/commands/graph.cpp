#include "commands/commands.hpp"
#include "commands/formula_options.hpp"
#include "io/console.hpp"

namespace sagui::cli {
namespace {

Status run_graph(const Arguments& arguments) {
  std::optional<std::string_view> name;
  if (arguments.operands.size() > 1) name = arguments.operands[1];
  read_model(arguments).write_graph(print, name, arguments.value("--for"));
  return Status::answered;
}

}  // namespace

Command graph_command() {
  return {.summary =
              "Draw a file's dependencies and values as Graphviz DOT\n"
              "With a NAME it draws only what that name needs. Pipe it into 'dot -Tsvg'.",
          .operands = "FILE [NAME]",
          .least_operands = 1,
          .max_operands = 2,
          .options = with_file_options(
              {{"--for", "NAME", "Highlight the paths to this name, and fold all else into values"},
               sheet_option()}),
          .example =
              "$ printf 'total: price * 3\\nprice: 2\\n' | sagui graph - | grep -e '->'\n"
              "  \"price\" -> \"total\";\n",
          .run = run_graph};
}

}  // namespace sagui::cli
