// Monkey Math's cases: each step above humn alone, with small and with large numbers; each hard feature
// alone; and then random puzzles, up to the size of real ones.
#include <array>

#include "dojo/monkey/generator.hpp"
#include "dojo/monkey/puzzle_graph.hpp"
#include "dojo/monkey/rules.hpp"
#include "dojo/random_case.hpp"
#include "text/format.hpp"

namespace sagui::dojo {
namespace {

std::vector<Shape> boundary_shapes(bool hard) {
  constexpr std::array<Step, 7> steps{
      {{'+', true}, {'+', false}, {'-', true}, {'-', false}, {'*', true}, {'*', false}, {'/', true}}};
  constexpr std::array<HardFeatures, 5> features{{{.humn_on_the_right = true},
                                                  {.humn_in_a_divisor = true},
                                                  {.negative_values = true},
                                                  {.long_chain = true},
                                                  {.shared_monkeys = true}}};
  std::vector<Shape> shapes;
  shapes.reserve(2 * steps.size() + features.size());
  for (const Step& step : steps) {
    shapes.push_back({.lines = 5, .bits = 7, .hard = {.any_slope = hard}, .first_step = step});
  }
  for (const HardFeatures& feature : features) {
    if (hard) shapes.push_back({.lines = feature.shared_monkeys ? 200U : 15U, .bits = 10, .hard = feature});
  }
  for (const Step& step : steps) shapes.push_back({.lines = 5, .bits = max_bits - 6, .first_step = step});
  return shapes;
}

}  // namespace

std::string monkey_case(const Settings& settings, std::uint64_t index) {
  const std::vector<Shape> boundaries = boundary_shapes(settings.recipe.hard);
  const RandomCase place{settings, index, boundaries.size()};
  Random random = place.random();
  if (index < boundaries.size()) return puzzle_text(boundaries[index], random);

  Shape shape{.lines = place.grown(7, real_lines)};
  shape.bits = random.one_in(4) ? random.between(8, max_bits) : bits_for(shape.lines);
  if (settings.recipe.hard) shape.hard = HardFeatures::any(random);
  const bool full_size = shape.lines == real_lines && !settings.recipe.hard;
  return full_size && random.one_in(2) ? real_sized_puzzle(random.next()) : puzzle_text(shape, random);
}

std::string real_sized_puzzle(std::uint64_t seed) {
  Random random{seed};
  return puzzle_text({.lines = 2'300, .bits = max_bits, .real_ranges = true}, random);
}

std::string reach_of_puzzle(const Judge& judge, std::string_view /*first_input*/, const Trial& /*smallest*/) {
  constexpr std::uint64_t tries = 10;
  std::uint64_t passed = 0;
  for (std::uint64_t index = 0; index < tries; ++index) {
    const Verdict verdict = judge.attempt(real_sized_puzzle(judge.settings().recipe.seed + index)).verdict;
    if (verdict == Verdict::time_limit_exceeded) {
      return "A real-sized puzzle runs out of time. With a longer limit, it may be right on real inputs.";
    }
    if (verdict == Verdict::accepted) ++passed;
  }
  if (passed == 0) return "It fails real-sized puzzles too.";
  if (passed < tries) {
    return text::format("Of {} real-sized puzzles it passes {}, so it may be right on your own input.", tries,
                        passed);
  }
  return text::format("It passes real-sized puzzles ({0} of {0}), so it may well be right on real inputs.",
                      tries);
}

}  // namespace sagui::dojo
