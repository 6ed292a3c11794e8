#include "commands/commands.hpp"
#include "commands/spiral_options.hpp"

namespace sagui::cli {
namespace {

Status run_spiral(const Arguments& arguments) {
  return answer_file(
      arguments.operands.empty() ? "-" : arguments.operands[0],
      {.query = arguments.has("--reverse") ? spiral::Query::kata_reverse : spiral::Query::kata});
}

}  // namespace

Command spiral_command() {
  return {.summary =
              "Answer the spiral kata: the line and column of cell P on a grid of side SZ\n"
              "Reads lines 'SZ P' from FILE or standard input, up to '0 0' or the end. SZ is odd.\n"
              "See also 'sagui spiral xy', 'index', 'walk' and 'draw'.",
          .operands = "[FILE]",
          .max_operands = 1,
          .options = {{"--reverse", "", "Read lines 'SZ LINE COLUMN', up to '0 0 0', and print the cell"}},
          .example =
              "$ echo '5 10' | sagui spiral\n"
              "Line = 5, column = 4.\n"
              "$ echo '5 5 4' | sagui spiral --reverse\n"
              "10\n",
          .run = run_spiral};
}

}  // namespace sagui::cli
