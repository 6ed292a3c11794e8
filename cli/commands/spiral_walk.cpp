#include "commands/commands.hpp"
#include "commands/spiral_options.hpp"
#include "format.hpp"
#include "io/console.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

Status print_rank(const spiral::Walk& walk, const std::string& typed) {
  const auto cell = integers_of("--rank", "X,Y", typed);
  const std::optional<std::uint64_t> rank = spiral::big_rank(walk, {cell[0], cell[1]});
  if (!rank) {
    tell(Note{{}, cli::format("cell {} is outside the area", text::quoted(typed))});
    return Status::none;
  }
  print(cli::format("{}\n", *rank));
  return Status::answered;
}

Status run(const Arguments& arguments) {
  arguments.refuse_together("--rank", {"--skip", "--count"});
  const spiral::BigSpiral chosen = spiral_of(arguments);
  const spiral::Walk walk =
      spiral::checked_walk(area_of(arguments, chosen), chosen,
                           arguments.has("--inward") ? spiral::Order::inward : spiral::Order::outward);
  if (const auto cell = arguments.value("--rank")) return print_rank(walk, *cell);
  widen_pipes();
  spiral::write_cells(
      walk.slice(arguments.number("--skip").value_or(0), arguments.number("--count").value_or(UINT64_MAX)),
      print);
  return Status::answered;
}

}  // namespace

Command spiral_walk_command() {
  return {.summary =
              "Print 'x y' of every cell of an area, in spiral order\n"
              "The area is a square of side W or a rectangle WxH around the centre, or any --rect.",
          .operands = "[W | WxH]",
          .max_operands = 1,
          .options = with_spiral_options({rect_option,
                                          {"--inward", "", "Go from the last cell to the first"},
                                          {"--skip", "K", "Leave out the first K cells, at no cost"},
                                          {"--count", "K", "Stop after K cells"},
                                          {"--rank", "X,Y", "Print how many cells come before that one"}}),
          .example =
              "$ sagui spiral walk 5x3 --skip 9 --count 2\n"
              "-2 1\n"
              "-2 0\n"
              "$ sagui spiral walk 5x3 --rank -2,1\n"
              "9\n",
          .run = run};
}

}  // namespace sagui::cli
