#include "commands/commands.hpp"
#include "commands/dojo_options.hpp"
#include "format.hpp"
#include "io/console.hpp"
#include "io/progress.hpp"

namespace sagui::cli {
namespace {

/// Each pair is named after its seed, which alone gives that input again.
void write_pairs(const dojo::Recipe& first, std::optional<std::uint64_t> lines, const Arguments& arguments) {
  const std::uint64_t count = arguments.number("--count", 1, 1'000'000).value_or(10);
  const auto named = [&](std::uint64_t index) {
    progress::describe(cli::format("pair {} of {}", index + 1, count));
    return TestCase{.folder = *arguments.value("--dir"),
                    .name = cli::format("{}-{:03}", arguments.operands[0], first.seed + index)};
  };
  const auto generated = [&](std::uint64_t index) {
    TestCase test = named(index);
    dojo::Recipe recipe = first;
    recipe.seed += index;
    dojo::generate(recipe, lines, [&test](std::string_view piece) { test.input += piece; });
    test.output = dojo::expected_output(recipe.kata, test.input);
    return test;
  };
  // A pass of its own, so that a refusal leaves the folder as it was.
  for (std::uint64_t index = 0; index < count && !arguments.has("--force"); ++index) {
    if (named(index).exists()) generated(index).refuse_to_replace();
  }
  for (std::uint64_t index = 0; index < count; ++index) generated(index).save();
}

Status run_gen(const Arguments& arguments) {
  const dojo::Recipe recipe = recipe_of(arguments);
  const std::optional<std::uint64_t> lines = arguments.number("--size", 1, dojo::most_lines);
  if (arguments.has("--dir")) {
    write_pairs(recipe, lines, arguments);
  } else if (arguments.has("--count")) {
    throw UsageError{"--count needs --dir", "add --dir FOLDER, or use --size for the number of lines"};
  } else if (arguments.has("--force")) {
    throw UsageError{"--force needs --dir", "add --dir FOLDER, or leave it out"};
  } else {
    dojo::generate(recipe, lines, print);
  }
  return Status::answered;
}

}  // namespace

Command gen_command() {
  return {.summary = "Write a valid input for either kata, or a folder of test cases.",
          .operands = "spiral|monkey",
          .least_operands = 1,
          .max_operands = 1,
          .options = {{"--size", "N", "About N lines (default: 100 queries, or 2,300 monkeys)"},
                      seed_option,
                      hard_option,
                      max_sz_option,
                      {"--dir", "D", "Write pairs D/NAME.in and D/NAME.out, one for each seed from S on"},
                      {"--count", "K", "How many pairs (default: 10)"},
                      force_option},
          .example = R"($ sagui gen spiral --size 2
857039 577662438931
60097 3411988176
0 0
$ sagui gen monkey --dir cases --count 1 && ls cases
monkey-001.in
monkey-001.out
)",
          .run = run_gen};
}

}  // namespace sagui::cli
