// Reads any bytes as a formula file: the kernel must agree with the general parser, and whatever is read
// must evaluate, explain and draw, or fail with a sagui::Error.
#include <cstdlib>

#include "../tests/support/readings.hpp"
#include "sagui/monkey.hpp"

namespace {

template <class Question>
void ask(const Question& question) {
  try {
    question();
  } catch (const sagui::Error& error) {
    if (error.report().find_first_of(std::string_view{"\0\x1b\r", 3}) != std::string::npos) std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sagui;
  const std::string_view text{reinterpret_cast<const char*>(data), size};
  if (test::reading_of(text, supported_instruction_set()) != test::reading_of(text, InstructionSet::portable))
    std::abort();
  const ModelOptions options{.truncate = text.size() % 4 == 0,
                             .decimal = static_cast<DecimalMark>(text.size() % 3),
                             .context = {.max_work = 5'000'000}};
  ask([&] {
    const Model model{text, options};
    const monkey::Puzzle puzzle{model};
    const Writer discard = [](std::string_view) {};
    ask([&] { model.write_values({}, discard); });
    ask([&] { (void)model.notes_on_conditions(); });
    ask([&] { model.explain({}, discard); });
    ask([&] { model.write_graph(discard); });
    ask([&] { model.write_graph(discard, {}, "humn"); });
    ask([&] {
      if (puzzle.part1() != puzzle.value("root")) std::abort();
    });
    ask([&] { (void)puzzle.part2(); });
    ask([&] { (void)puzzle.explain_part2(); });
    ask([&] { (void)puzzle.explain_trial(2); });
  });
  const std::size_t line_end = std::min(text.find('\n'), text.size());
  const std::string first_line{text.substr(0, line_end)};
  ask([&] { (void)Model{text.substr(line_end), options}.solve(first_line, "x"); });
  ask([&] { (void)Model{text.substr(line_end), options}.read_number(first_line); });
  ask([&] {
    ModelOptions with_setting = options;
    with_setting.settings = {first_line};
    Model{text.substr(line_end), with_setting}.explain({}, [](std::string_view) {});
  });
  return 0;
}
