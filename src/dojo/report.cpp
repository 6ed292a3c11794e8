// A check's report, for people and for programs.
#include "dojo/output_lines.hpp"
#include "sagui/dojo.hpp"
#include "text/format.hpp"
#include "text/json.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::dojo {
namespace {

std::string counted(std::uint64_t count, std::string_view noun) {
  return text::format("{} {}{}", text::with_commas(count), noun, count == 1 ? "" : "s");
}

/// The text under a heading: indented, printable, and without the middle of a long one.
std::string block(std::string_view heading, std::string_view body, std::size_t max_shown) {
  constexpr std::size_t widest = 200;
  body = without_trailing_whitespace(body);
  std::string shown = text::format("{}:\n{}", heading, body.empty() ? "  (nothing)\n" : "");
  const auto count = static_cast<std::size_t>(std::ranges::count(body, '\n')) + 1;
  const std::size_t left_out = count > max_shown + 1 ? count - max_shown : 0;
  for (std::size_t index = 0; !body.empty(); ++index) {
    const std::string_view line = take_line(body);
    if (index < max_shown / 2 || index >= max_shown / 2 + left_out) {
      shown += text::format("  {}{}\n", text::printable(text::whole_prefix(line, widest)),
                            line.size() > widest ? "..." : "");
    } else if (index == max_shown / 2) {
      shown += text::format("  ({} more)\n", counted(left_out, "line"));
    }
  }
  return shown;
}

std::string shrinking_of(const Fault& fault) {
  const std::uint64_t lines = text::count_line_ends(fault.trial.input);
  std::string sentence;
  if (lines < fault.lines_before) {
    sentence =
        text::format(" Shrunk from {} to {}.", counted(fault.lines_before, "line"), text::with_commas(lines));
  }
  return fault.out_of_time ? sentence + " A smaller input may fail too." : sentence;
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  switch (verdict) {
    case Verdict::wrong_answer: return "WA";
    case Verdict::runtime_error: return "RE";
    case Verdict::time_limit_exceeded: return "TLE";
    default: return "AC";
  }
}

std::string Report::to_text() const {
  const std::string origin = seed ? text::format("seed {}", *seed) : "your file";
  if (!fault) {
    return text::format("AC: {} passed ({}).\n{}{}", counted(cases, "case"), origin, growth,
                        growth.empty() ? "" : "\n");
  }

  const auto& [verdict, input, expected, run] = fault->trial;
  std::string page =
      text::format("{} on case {} ({}).{}\n\n", to_string(verdict), cases, origin, shrinking_of(*fault));
  page += block("Input", input, 60) + block("Expected", expected, 12) + block("Actual", run.output, 12);
  if (!run.errors.empty()) page += block("Standard error", run.errors, 12);

  std::string findings =
      run.failure.empty() ? "" : text::format("The program {}.\n", text::printable(run.failure));
  findings += fault->remarks;
  if (!fault->cause.empty()) findings += text::format("Cause: {}\n", fault->cause);
  if (!fault->reach.empty()) findings += fault->reach + '\n';
  for (const std::string& paragraph : {findings, fault->working}) {
    if (!paragraph.empty()) page += '\n' + paragraph;
  }
  return page;
}

std::string Report::to_json() const {
  std::string object = text::format(R"({{"verdict": "{}", "cases": {})", to_string(verdict()), cases);
  if (fault) {
    const Trial& trial = fault->trial;
    constexpr std::size_t start_of_a_flood = 1 << 16;
    const bool stopped =
        trial.run.ending == Run::Ending::flooded || trial.run.ending == Run::Ending::timed_out;
    object += text::format(R"(, "input": {}, "expected": {}, "actual": {})", text::json_string(trial.input),
                           text::json_string(trial.expected),
                           text::json_string(stopped ? text::whole_prefix(trial.run.output, start_of_a_flood)
                                                     : trial.run.output));
  }
  return object + "}\n";
}

}  // namespace sagui::dojo
