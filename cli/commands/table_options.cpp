#include "commands/table_options.hpp"

#include <unistd.h>

#include "commands/formula_options.hpp"
#include "format.hpp"
#include "io/console.hpp"
#include "io/input_file.hpp"
#include "io/progress.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

Range range_of(const std::string& typed, const Model& model) {
  const std::size_t equals = typed.find('=');
  const std::size_t first = typed.find(':', equals);
  const std::size_t second = typed.rfind(':');
  if (first == std::string::npos || first == second) {
    throw UsageError{"--vary takes NAME=FROM:TO:STEP, not " + text::quoted(typed),
                     "write it like price=10:20:2"};
  }
  const auto number = [&](std::size_t after, std::size_t end) {
    return model.read_number(typed.substr(after + 1, end - after - 1), "<--vary>");
  };
  return {std::string{text::trimmed(std::string_view{typed}.substr(0, equals))}, number(equals, first),
          number(first, second), number(second, typed.size())};
}

}  // namespace

Status print_table(const Arguments& arguments, const Model& model,
                   const std::function<TableCounts(const TableOptions&)>& write) {
  for (const char* const option : {"--rows", "--vary"})
    arguments.refuse_together(option, {"--json", "--explain", "--plot"});
  TableOptions options{
      .style = style_of(arguments),
      .for_a_terminal = ::isatty(STDOUT_FILENO) != 0,
      .on_note = [](const Note& note) { tell(note); },
      .on_progress = [](std::uint64_t rows) { progress::describe(text::with_commas(rows) + " rows"); }};
  for (const std::string& typed : arguments.values("--vary")) options.vary.push_back(range_of(typed, model));
  std::optional<InputFile> input;
  if (const std::optional<std::string> path = arguments.value("--rows")) {
    options.rows = input.emplace(*path).reader();
    options.file = input->name();
  }
  const TableCounts counts = write(options);
  if (counts.failed + counts.without_solution == 0) return Status::answered;
  const auto part = [](std::uint64_t count, std::string_view what) {
    return count > 0 ? cli::format("{} {}, ", text::with_commas(count), what) : "";
  };
  tell(Note{{},
            cli::format("{}{}of {} row{}; the column 'note' says why", part(counts.failed, "failed"),
                        part(counts.without_solution, "had no solution"), text::with_commas(counts.rows),
                        counts.rows == 1 ? "" : "s")});
  if (counts.ambiguous > 0)
    tell(Note{
        {}, "for the ambiguous numbers, declare the decimal mark, with --decimal point or --decimal comma"});
  return counts.failed > 0 ? Status::failed : Status::none;
}

}  // namespace sagui::cli
