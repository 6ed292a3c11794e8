#include "dojo/spiral/rules.hpp"

#include "dojo/output_lines.hpp"
#include "sagui/spiral_text.hpp"
#include "spiral/numeral.hpp"
#include "spiral/queries/preamble.hpp"
#include "text/lines.hpp"

namespace sagui::dojo {
namespace {

std::string tidy(const File& file, Part /*unused*/, std::vector<Note>& notes) {
  const auto keep = [&notes](const Note& note) { notes.push_back(note); };
  if (spiral::answer_queries(file.text, {.file = file.name, .on_note = keep}).empty()) {
    throw text::empty_input(file.name, false, "queries before 0 0", "5 10");
  }
  return input_of(queries_of(file.text));
}

std::string answer(std::string_view input, Part /*unused*/) { return spiral::answer_queries(input); }

bool accepts(const Judge& /*unused*/, Trial& trial) {
  return trial.run.ending == Run::Ending::returned && !first_difference(trial.expected, trial.run.output);
}

}  // namespace

const Rules spiral_rules{spiral_case,     tidy, answer, accepts, shrink_queries, explain_queries,
                         reach_of_queries};

std::vector<Query> queries_of(std::string_view input) {
  const auto number = [](std::string_view field) { return spiral::Numeral{field}.word<std::uint64_t>(); };
  const spiral::QueryOptions options;
  spiral::Preamble preamble{spiral::kata_form, options};
  input = preamble.read(input);
  std::vector<Query> queries;
  for (std::size_t start = 0; start < input.size();) {
    const std::string_view line = text::line_around(input, start);
    start += line.size() + 1;
    const spiral::Fields fields = preamble.columns().split(line);
    if (fields.count == 0) continue;
    if (number(fields.first[0]) == 0U) break;
    queries.push_back({*number(fields.first[0]), *number(fields.first[1])});
  }
  return queries;
}

std::optional<Difference> first_difference(std::string_view expected, std::string_view actual) {
  actual = without_trailing_whitespace(actual);
  for (std::size_t index = 0; !expected.empty() || !actual.empty(); ++index) {
    const Difference lines{index, take_line(expected), take_line(actual)};
    if (lines.expected != lines.actual) return lines;
  }
  return std::nullopt;
}

}  // namespace sagui::dojo
