// What to say about a Monkey Math fault: which numbers were judged, the known cause if there is one, and the
// explanation.
#include <algorithm>

#include "dojo/monkey/answers.hpp"
#include "dojo/monkey/parsed_puzzle.hpp"
#include "dojo/monkey/rules.hpp"
#include "sagui/monkey.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::dojo {
namespace {

std::string taken_as(int part, const std::string& actual, const std::string& expected) {
  if (expected.empty()) return "";
  if (actual.empty()) return text::format("No number was found for part {}.\n", part);
  return text::format("Taken as part {}: {}, which is {}.\n", part, text::whole_prefix(actual, 60),
                      actual == expected ? "right" : "wrong");
}

/// On a real-sized puzzle, where the right number cannot be printed by chance.
std::string printed_but_not_taken(const Judge& judge) {
  const Trial probe = judge.attempt(real_sized_puzzle(1));
  if (probe.verdict == Verdict::accepted) return "";
  const Answers right = answers_in(probe.expected, judge.settings().part);
  const bool ended = probe.run.ending == Run::Ending::returned;
  const Answers taken = ended ? answers_of(judge, probe) : Answers{};
  const auto remark = [&](int part, const std::string& number, const std::string& actual) -> std::string {
    if (number == actual || !is_printed(probe.run.output, number)) return "";
    return text::format(
        "On a real-sized puzzle it prints the right number for part {0}, but not where an answer is taken "
        "from. "
        "If that is its answer, print it last, after 'Part {0}:'.\n",
        part);
  };
  if (!ended && judge.settings().part != Part::one) return "";
  return remark(1, right.one, taken.one) + remark(2, right.two, taken.two);
}

/// A puzzle in which nothing can go wrong but the size of its values, which reach that many millions.
std::string probe_of(int millions) {
  return text::format(
      "root: sump + lucy\nsump: prod - humn\nprod: mill * many\nmill: kilo * gram\n"
      "humn: 5\nlucy: 7\nkilo: 1000\ngram: 1000\nmany: {}\n",
      millions);
}

bool overflows(const Judge& judge, const ParsedPuzzle& parsed) {
  const auto past_32_bits = [](std::int64_t value) { return value != static_cast<std::int32_t>(value); };
  // 1,001 millions fit 32 bits with a sign, and 4,300 millions do not even without one.
  return (std::ranges::any_of(parsed.one.of, past_32_bits) ||
          std::ranges::any_of(parsed.two.of, past_32_bits)) &&
         judge.passes(probe_of(1'001)) && !judge.passes(probe_of(4'300));
}

bool ignores_its_input(const Judge& judge, const Trial& failure) {
  // A small and a real-sized input, since a wrong solution may well give one output, such as 0, twice.
  return failure.run.read_input != true && judge.run(probe_of(2)).run.output == failure.run.output &&
         judge.run(real_sized_puzzle(1)).run.output == failure.run.output;
}

bool passes_under_truncation(const monkey::Puzzle& puzzle, const std::string& numeral) {
  try {
    const Real humn = Number::parse(numeral);
    return humn.rational()->is_integer() &&
           std::ranges::any_of(puzzle.truncating_solutions().pieces, [&humn](const Interval& run) {
             return (!run.from || *run.from <= humn) && (!run.to || humn <= *run.to);
           });
  } catch (const Error&) {
    return false;  // no number, or a puzzle whose truncating solutions cannot be listed
  }
}

}  // namespace

void explain_puzzle(const Judge& judge, Fault& fault) {
  const Trial& failure = fault.trial;
  const Part part = judge.settings().part;
  const monkey::Puzzle puzzle{Model{failure.input, {.file = "input", .context = {.max_threads = 1}}}};
  const ParsedPuzzle parsed = parse_puzzle(failure.input, part);
  const bool answered = failure.run.ending == Run::Ending::returned;
  const Answers expected = answers_in(failure.expected, part);
  const Answers actual = answered ? answers_of(judge, failure) : Answers{};

  if (answered) fault.remarks = taken_as(1, actual.one, expected.one) + taken_as(2, actual.two, expected.two);
  if (answered || (part == Part::one && is_printed(failure.run.output, expected.one))) {
    fault.remarks += printed_but_not_taken(judge);
  }
  fault.one_part_only = part == Part::both && actual.one.empty() != actual.two.empty();
  if (parsed.violations.any()) {
    fault.remarks += text::format("Unlike real inputs, this one has {}.\n", describe(parsed.violations));
  }

  if (answered && ignores_its_input(judge, failure)) {
    same_output_cause.record_in(fault);
  } else if (actual.two != expected.two && passes_under_truncation(puzzle, actual.two)) {
    fault.cause = text::format(
        "{} passes only under truncating division. Every division must come out exact.", actual.two);
  } else if (failure.verdict != Verdict::time_limit_exceeded && overflows(judge, parsed)) {
    overflow_cause.record_in(fault);
  }

  constexpr Index max_lines_explained = 60;
  if (parsed.graph.size() > max_lines_explained) return;
  if (actual.one != expected.one) fault.working += puzzle.explain_part1();
  if (actual.two != expected.two) fault.working += puzzle.explain_part2();
}

}  // namespace sagui::dojo
