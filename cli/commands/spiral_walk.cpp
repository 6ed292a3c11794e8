#include "sagui/spiral_walk.hpp"
#include "commands/commands.hpp"
#include "commands/spiral_options.hpp"
#include "format.hpp"
#include "io/console.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

spiral::WalkOptions walk_of(const Arguments& arguments) {
  constexpr std::string_view forms = "give one of W, WxH, --rect X0,Y0,X1,Y1 and --radius R, such as 5x3";
  spiral::WalkOptions walk{
      .spiral = spiral_of(arguments),
      .order = arguments.has("--inward") ? spiral::Order::inward : spiral::Order::outward,
      .nearest_first = arguments.has("--nearest-first")};
  if (const auto radius = arguments.value("--radius")) {
    if (!arguments.operands.empty() || arguments.has("--rect"))
      throw UsageError{"two areas are given", forms};
    walk.area = spiral::BigDisc{integers_of("--radius", "R", *radius)[0]};
  } else {
    walk.area = area_of(arguments, walk.spiral, forms);
  }
  return walk;
}

Status print_rank(const spiral::WalkOptions& walk, const std::string& typed) {
  const auto cell = integers_of("--rank", "X,Y", typed);
  const std::optional<std::uint64_t> rank = spiral::rank_in_walk(walk, {cell[0], cell[1]});
  if (!rank) {
    tell(Note{{}, cli::format("cell {} is outside the area", text::quoted(typed))});
    return Status::none;
  }
  print(cli::format("{}\n", *rank));
  return Status::answered;
}

Status run_spiral_walk(const Arguments& arguments) {
  arguments.refuse_together("--rank", {"--skip", "--count"});
  const spiral::WalkOptions walk = walk_of(arguments);
  if (const auto cell = arguments.value("--rank")) return print_rank(walk, *cell);
  widen_pipes();
  spiral::write_walk(walk, print, arguments.number("--skip").value_or(0),
                     arguments.number("--count").value_or(UINT64_MAX));
  return Status::answered;
}

}  // namespace

Command spiral_walk_command() {
  return {.summary =
              "Print 'x y' of every cell of an area, in spiral order or nearest first\n"
              "The area is a square of side W, a rectangle WxH or a disc around the centre, or any --rect.",
          .operands = "[W | WxH]",
          .max_operands = 1,
          .options = with_spiral_options(
              {rect_option,
               {"--radius", "R", "The area is the disc of cells at most R from the centre"},
               {"--nearest-first", "", "Order by distance from the centre, with ties in spiral order"},
               {"--inward", "", "Go from the last cell to the first"},
               {"--skip", "K", "Leave out the first K cells"},
               {"--count", "K", "Stop after K cells"},
               {"--rank", "X,Y", "Print how many cells come before that one"}}),
          .example =
              "$ sagui spiral walk 5x3 --skip 9 --count 2\n"
              "-2 1\n"
              "-2 0\n"
              "$ sagui spiral walk 5x3 --rank -2,1\n"
              "9\n"
              "$ sagui spiral walk --radius 8 --nearest-first --skip 4 --count 2\n"
              "1 0\n"
              "-1 1\n",
          .run = run_spiral_walk};
}

}  // namespace sagui::cli
