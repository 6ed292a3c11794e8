// The check from end to end: try cases until one fails, shrink it, and explain it.
#include "dojo/judge.hpp"
#include "dojo/monkey/rules.hpp"
#include "dojo/spiral/rules.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"

namespace sagui::dojo {
namespace {

const Rules& rules_of(Kata kata) { return kata == Kata::spiral ? spiral_rules : monkey_rules; }

Fault examine(const Rules& rules, const Judge& judge, Trial failure) {
  Fault fault{.lines_before = text::count_line_ends(failure.input)};
  // A program that is stopped may only be slow to start.
  if (failure.run.read_input == false && failure.verdict != Verdict::time_limit_exceeded) {
    fault.trial = std::move(failure);
    unread_cause.record_in(fault);
    if (fault.trial.verdict == Verdict::runtime_error) {
      fault.cause.clear();  // it may be a missing file, but as well a syntax error
      fault.remarks = "That was before it read any input.\n";
    }
    return fault;
  }
  const std::string first_input = failure.input;
  Search search{judge, std::move(failure)};
  rules.shrink(search);
  fault.trial = search.smallest();
  fault.out_of_time = search.was_cut_short();
  rules.explain(judge, fault);
  judge.tell("trying inputs like the real ones");
  if (!fault.input_unread) fault.reach = rules.reach(judge, first_input, fault.trial);
  return fault;
}

/// An input that is pasted has no last newline, and one saved on Windows has CRLF. A solution that was
/// written for such a file is right on it, so it gets the first form on which it passes, or at least stops
/// crashing.
std::optional<LineEnds> line_ends_that_suit(const Rules& rules, const Settings& settings,
                                            const Solution& solution, const Trial& failure) {
  if (settings.recipe.kata != Kata::monkey || failure.run.read_input == false) return std::nullopt;
  for (const LineEnds ends : {LineEnds{false, false}, LineEnds{true, false}, LineEnds{true, true}}) {
    const Verdict verdict = Judge{rules, settings, solution, ends}.attempt(failure.input).verdict;
    const bool now_answers = verdict == Verdict::wrong_answer && failure.verdict != verdict;
    if (verdict == Verdict::accepted || now_answers) return ends;
    if (verdict == Verdict::time_limit_exceeded) break;
  }
  return std::nullopt;
}

/// The verdict is on the tidied file, as with every reader. That the solution trips over the form in which
/// the file was saved is still worth knowing.
void try_as_saved(const Rules& rules, const Judge& judge, const Solution& solution, Trial tidied,
                  Report& report) {
  const Settings& settings = judge.settings();
  if (settings.input->text == tidied.input) return;
  tidied.run = solution(settings.input->text);
  if (rules.accepts(judge, tidied)) return;
  report.notes.push_back({{.file = settings.input->name},
                          "the solution passes a tidied copy, but fails on the file as it is saved; look for "
                          "CRLF, a byte-order mark, extra lines or a missing last line or newline"});
}

}  // namespace

std::string expected_output(Kata kata, std::string_view input) {
  return rules_of(kata).answer(input, Part::both);
}

Report check(const Settings& settings, const Solution& solution) {
  if (settings.cases == 0) throw ValueError{"a check needs at least one case"};
  const Rules& rules = rules_of(settings.recipe.kata);
  std::optional<Judge> judge{std::in_place, rules, settings, solution};
  const std::uint64_t cases = settings.input ? 1 : settings.cases;
  Report report;
  if (!settings.input) report.seed = settings.recipe.seed;
  bool is_timed = false;
  while (report.cases < cases && !report.fault) {
    judge->tell(text::format("case {} of {}", report.cases + 1, cases));
    Trial trial = judge->attempt(settings.input ? rules.tidy(*settings.input, settings.part, report.notes)
                                                : rules.make_case(settings, report.cases));
    if (++report.cases == 1 && trial.verdict != Verdict::accepted) {
      if (const auto ends = line_ends_that_suit(rules, settings, solution, trial)) {
        report.notes.push_back(
            {.text = "the solution needs an input with " + ends->describe() + ", so it is given that"});
        trial = judge.emplace(rules, settings, solution, *ends).attempt(std::move(trial.input));
      }
    }
    is_timed = trial.run.cpu_time.has_value();
    if (trial.verdict != Verdict::accepted) {
      report.fault = examine(rules, *judge, std::move(trial));
    } else if (settings.input) {
      try_as_saved(rules, *judge, solution, std::move(trial), report);
    }
  }
  if (!report.fault && is_timed && !settings.input && settings.recipe.kata == Kata::spiral) {
    Growth growth = growth_of_time(*judge);
    report.growth = std::move(growth.sentence);
    if (growth.failure) {
      ++report.cases;
      report.fault = examine(rules, *judge, std::move(*growth.failure));
    }
  }
  return report;
}

bool answers_follow_input(const Settings& settings, const Solution& solution) {
  const Rules& rules = rules_of(settings.recipe.kata);
  const Trial first = Judge{rules, settings, solution}.attempt(rules.make_case(settings, 0));
  if (first.verdict == Verdict::accepted) return first.run.read_input != false;
  if (first.run.read_input == false || first.verdict == Verdict::time_limit_exceeded) return false;
  const Judge judge{rules, settings, solution,
                    line_ends_that_suit(rules, settings, solution, first).value_or(LineEnds{})};
  const auto answers_to = [&](std::uint64_t index) -> std::optional<std::string> {
    const Trial trial = judge.attempt(rules.make_case(settings, index));
    // A file that is only shown, such as a banner, changes the output too.
    const bool echoed = trial.run.output.contains(trial.input);
    if (trial.run.ending != Run::Ending::returned || echoed) return std::nullopt;
    if (settings.recipe.kata == Kata::spiral) return trial.run.output;
    const Answers answers = answers_of(judge, trial);
    return answers.one + ' ' + answers.two;
  };
  // The same input twice, since a timing differs whatever is read.
  const std::optional<std::string> answers = answers_to(0);
  if (!answers || answers_to(0) != answers) return false;
  return answers_to(1).value_or(*answers) != *answers || answers_to(2).value_or(*answers) != *answers;
}

}  // namespace sagui::dojo
