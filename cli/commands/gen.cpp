#include "commands/commands.hpp"
#include "io/console.hpp"
#include "sagui/dojo.hpp"

namespace sagui::cli {
namespace {

Status run(const Arguments& arguments) {
  dojo::Recipe recipe{.kata = arguments.operands[0] == "spiral" ? dojo::Kata::spiral : dojo::Kata::monkey};
  recipe.seed = arguments.number("--seed").value_or(recipe.seed);
  recipe.hard = arguments.has("--hard");
  dojo::generate(recipe, arguments.number("--size", 1, dojo::most_lines), print);
  return Status::answered;
}

}  // namespace

Command gen_command() {
  return {.summary = "Write a valid input for either kata.",
          .operands = "spiral|monkey",
          .least_operands = 1,
          .most_operands = 1,
          .options = {{"--size", "N", "About N lines (default: 100 queries, 2,300 monkeys)"},
                      {"--seed", "S", "The same seed gives the same bytes (default: 1)"},
                      {"--hard", "", "Add what the statement allows but real inputs lack"}},
          .example = "$ sagui gen spiral --size 2\n...\n0 0\n",
          .run = run};
}

}  // namespace sagui::cli
