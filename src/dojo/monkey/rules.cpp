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
  return usual != nullptr && !std::ranges::contains(names, usual) ? usual : name;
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

bool accepts(const Judge& judge, Trial& trial) {
  const Part part = judge.settings().part;
  const Answers right = answers_in(trial.expected, part);
  if (part == Part::one && trial.run.ending != Run::Ending::returned) {
    // What became of it in part 2 is not being judged.
    const std::size_t end = end_of_part_one(trial.run.output, right.one);
    if (end > 0) trial.run = {.output = trial.run.output.substr(0, end), .read_input = trial.run.read_input};
  }
  return trial.run.ending == Run::Ending::returned && answers_of(judge, trial) == right;
}

/// A real-sized puzzle has answers of 13 digits or more, so lines with small numbers only stand out as menus,
/// counts and the like. They are believed to be that only if, without them, the answers are right.
Asides learn_asides(const Judge& judge) {
  const Part part = judge.settings().part;
  Asides asides;
  for (const std::uint64_t seed : {1U, 2U}) {
    const Trial probe = judge.run(real_sized_puzzle(seed));
    const Answers right = answers_in(probe.expected, part);
    asides.merge(asides_in(probe.run.output));
    if (answers_in(probe.run.output, part, right, asides) != right) return {};
  }
  return asides;
}

}  // namespace

const Rules monkey_rules{monkey_case, tidy, answer, accepts, shrink_puzzle, explain_puzzle, reach_of_puzzle};

Answers answers_of(const Judge& judge, const Trial& trial) {
  const Part part = judge.settings().part;
  const Answers right = answers_in(trial.expected, part);
  if (!judge.asides) {
    Answers found = answers_in(trial.run.output, part, right);
    if (found == right) return found;
    judge.asides = learn_asides(judge);
  }
  return answers_in(trial.run.output, part, right, *judge.asides);
}

bool part_one_is_out(std::string_view input, std::string_view output) {
  return end_of_part_one(output, answers_in(answer(input, Part::one), Part::one).one) > 0;
}

}  // namespace sagui::dojo
