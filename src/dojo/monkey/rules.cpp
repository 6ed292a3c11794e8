#include "dojo/monkey/rules.hpp"

#include <algorithm>
#include <tuple>

#include "dojo/monkey/answers.hpp"
#include "dojo/monkey/parsed_puzzle.hpp"
#include "sagui/monkey.hpp"
#include "text/format.hpp"

namespace sagui::dojo {
namespace {

/// Sagui also finds `ROOT` and `Humn`, but a solution knows the two in lower case only.
std::string usual_spelling(const std::string& name, const std::vector<std::string>& names) {
  const char* const usual = name == "ROOT" || name == "Root"   ? "root"
                            : name == "HUMN" || name == "Humn" ? "humn"
                                                               : nullptr;
  return usual != nullptr && std::ranges::count(names, usual) == 0 ? usual : name;
}

std::string tidy(const File& file, Part part, std::vector<Note>& notes) {
  const monkey::Puzzle puzzle{Model{file.text, {.file = file.name, .context = {.max_threads = 1}}}};
  notes = puzzle.model().notes();
  // Asked of the file itself, so that an error has its line. A solution needs humn's number even for part 2.
  std::ignore = puzzle.part1_value();
  if (part != Part::one) std::ignore = puzzle.part2_solutions();

  const std::vector<std::string> names = puzzle.names();
  std::string text;
  for (const std::string& name : names) {
    const monkey::Job job = puzzle.job(name);
    const std::string own = usual_spelling(name, names);
    if (job.number ? !is_word(*job.number) : own == "humn") {
      throw ValueError{Location{.file = file.name},
                       text::format("'{}' must yell an integer within the limit of 2^62", name)};
    }
    text += job.number ? text::format("{}: {}\n", own, job.number->to_string())
                       : text::format("{}: {} {} {}\n", own, usual_spelling(job.left, names),
                                      static_cast<char>(job.op), usual_spelling(job.right, names));
  }
  parse_puzzle(text, part, file.name);  // refuses answers that are not whole
  return text;
}

std::string answer(std::string_view input, Part part) {
  const monkey::Puzzle puzzle{Model{input, {.context = {.max_threads = 1}}}};
  if (part != Part::both) return (part == Part::one ? puzzle.part1() : puzzle.part2()) + '\n';
  return text::format("Part 1: {}\nPart 2: {}\n", puzzle.part1(), puzzle.part2());
}

bool accepts(std::string_view expected, std::string_view output, Part part) {
  const Answers right = answers_in(expected, part);
  return answers_in(output, part, right) == right;
}

}  // namespace

const Rules monkey_rules{monkey_case, tidy, answer, accepts, shrink_puzzle, explain_puzzle};

}  // namespace sagui::dojo
