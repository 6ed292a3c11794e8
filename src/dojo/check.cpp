// The check from end to end: try cases until one fails, shrink it, and explain it.
#include <algorithm>
#include <array>

#include "dojo/judge.hpp"
#include "dojo/monkey/rules.hpp"
#include "dojo/spiral/rules.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"

namespace sagui::dojo {
namespace {

const Rules& rules_of(Kata kata) { return kata == Kata::spiral ? spiral_rules : monkey_rules; }

/// In the words of the C library, Java, Python, Go and Node.js.
bool misses_a_file(const Run& run) {
  constexpr std::array complaints{"No such file", "NoSuchFile", "FileNotFound", "no such file"};
  return std::ranges::any_of(
      complaints, [&run](const char* words) { return run.errors.find(words) != std::string::npos; });
}

Fault examine(const Rules& rules, const Judge& judge, Trial failure) {
  Fault fault{.lines_before = text::count_line_ends(failure.input)};
  Search search{judge, std::move(failure)};
  rules.shrink(search);
  fault.trial = search.smallest();
  fault.out_of_time = search.was_cut_short();
  rules.explain(judge, fault);
  if (misses_a_file(fault.trial.run)) missing_file_cause.record_in(fault);
  return fault;
}

/// The verdict is on the tidied file, as with every reader. That the solution trips over the form in which
/// the file was saved is still worth knowing.
void try_as_saved(const Rules& rules, const Settings& settings, const Solution& solution, const Trial& tidied,
                  Report& report) {
  if (settings.input->text == tidied.input) return;
  const Run run = solution(settings.input->text);
  if (run.ending == Run::Ending::returned && rules.accepts(tidied.expected, run.output, settings.part))
    return;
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
  const Judge judge{rules, settings, solution};
  const std::uint64_t cases = settings.input ? 1 : settings.cases;
  Report report;
  if (!settings.input) report.seed = settings.recipe.seed;
  while (report.cases < cases && !report.fault) {
    judge.tell(text::format("case {} of {}", report.cases + 1, cases));
    Trial trial = judge.attempt(settings.input ? rules.tidy(*settings.input, settings.part, report.notes)
                                               : rules.make_case(settings, report.cases));
    ++report.cases;
    if (trial.verdict != Verdict::accepted) {
      report.fault = examine(rules, judge, std::move(trial));
    } else if (settings.input) {
      try_as_saved(rules, settings, solution, trial, report);
    }
  }
  return report;
}

}  // namespace sagui::dojo
