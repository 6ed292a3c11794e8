#include "commands/commands.hpp"
#include "commands/spiral_options.hpp"
#include "io/console.hpp"

namespace sagui::cli {
namespace {

Status run_spiral_index(const Arguments& arguments) {
  const spiral::BigSpiral chosen = spiral_of(arguments);
  if (reads_standard_input(arguments))
    return answer_file("-", {.query = spiral::Query::index, .spiral = chosen});
  const std::vector<spiral::Integer> coordinates(arguments.operands.begin(), arguments.operands.end());
  if (coordinates.size() % 2 != 0) {
    throw UsageError{"the last X has no Y", "give coordinates in pairs, as in 'sagui spiral index -2 1'"};
  }
  for (std::size_t x = 0; x < coordinates.size(); x += 2) {
    print(spiral::big_number_of({coordinates[x], coordinates[x + 1]}, chosen).text() + '\n');
  }
  return Status::answered;
}

}  // namespace

Command spiral_index_command() {
  return {.summary =
              "Print the cell number at each point, of any size\n"
              "x runs east and y north. Without X Y, reads a point a line from standard input.",
          .operands = "[X Y...]",
          .max_operands = any_number,
          .options = with_spiral_options(),
          .example =
              "$ sagui spiral index -2 1\n"
              "14\n",
          .run = run_spiral_index};
}

}  // namespace sagui::cli
