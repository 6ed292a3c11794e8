#include "commands/commands.hpp"
#include "commands/spiral_options.hpp"
#include "format.hpp"
#include "io/console.hpp"

namespace sagui::cli {
namespace {

Status run_spiral_xy(const Arguments& arguments) {
  const spiral::BigSpiral chosen = spiral_of(arguments);
  if (reads_standard_input(arguments))
    return answer_file("-", {.query = spiral::Query::xy, .spiral = chosen});
  for (const std::string& cell : arguments.operands) {
    const spiral::BigPoint point = spiral::big_point_of(spiral::Integer{cell}, chosen);
    print(cli::format("{} {}\n", point.x.text(), point.y.text()));
  }
  return Status::answered;
}

}  // namespace

Command spiral_xy_command() {
  return {.summary =
              "Print the point 'x y' of each cell number, of any size\n"
              "x runs east and y north. Without N, reads a number a line from standard input.",
          .operands = "[N...]",
          .max_operands = any_number,
          .options = with_spiral_options(),
          .example =
              "$ sagui spiral xy 10\n"
              "1 2\n"
              "$ sagui spiral xy --first east 1024\n"
              "-15 16\n",
          .run = run_spiral_xy};
}

}  // namespace sagui::cli
