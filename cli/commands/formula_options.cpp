#include "commands/formula_options.hpp"

#include <filesystem>

#include "format.hpp"
#include "io/console.hpp"
#include "io/input_file.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

DecimalMark decimal_of(const Arguments& arguments) {
  const std::optional<std::string> typed = arguments.value("--decimal");
  if (!typed) return DecimalMark::undeclared;
  if (typed == "point" || typed == "comma") return typed == "point" ? DecimalMark::point : DecimalMark::comma;
  throw UsageError{"--decimal takes point or comma, not " + text::quoted(*typed)};
}

ModelOptions model_options(const Arguments& arguments) {
  const std::span<const std::string> settings = arguments.values("--set");
  return {.settings = {settings.begin(), settings.end()},
          .truncate = arguments.has("--truncate"),
          .unlimited = arguments.has("--no-limit"),
          .decimal = decimal_of(arguments),
          .context = {.spread_threads = true},
          .settings_label = "<--set>",
          .sheet = arguments.value("--sheet").value_or(""),
          .on_note = tell_later};
}

}  // namespace

Option sheet_option() {
  return {"--sheet", "NAME", "In a workbook, the sheet of each name that does not give one"};
}

std::vector<Option> with_file_options(std::vector<Option> own) {
  own.insert(own.end(),
             {{"--set", "NAME=EXPR", "Replace a definition or supply a missing one; repeatable", true},
              {"--decimal", "point|comma", "Declare the decimal mark; the other one then groups thousands"},
              {"--truncate", "", "Round every / toward zero, as C++ and Go do"},
              {"--no-limit", "", "Lift the limit of about half a minute's big-number work"}});
  return own;
}

std::vector<Option> with_answer_options(std::vector<Option> own) {
  own.insert(own.end(), {{"--explain", "", "Show the steps (on standard error, with --json)"},
                         {"--json", "", "Print the answer as JSON"},
                         {"--digits", "N", "Significant digits of a rounded value; 15 by default"},
                         {"--exact", "", "Print fractions whole, and irrationals with their polynomials"}});
  return with_file_options(std::move(own));
}

std::vector<Option> with_table_options(std::vector<Option> own) {
  own.insert(own.end(), {{"--rows", "F.csv", "Ask once for each row, whose columns set names, and print CSV"},
                         {"--vary", "NAME=FROM:TO:STEP",
                          "Ask once for each of those values, and print CSV; repeatable", true},
                         {"--places", "N", "Round to N decimal places"},
                         {"--percent", "", "Print hundredths, with %"},
                         sheet_option()});
  return with_answer_options(std::move(own));
}

bool names_a_file(const std::string& operand) {
  std::error_code unreadable;
  return operand == "-" || std::filesystem::exists(std::filesystem::symlink_status(operand, unreadable));
}

void blame_a_missing_file(const std::string& operand) {
  if (operand.find_first_not_of("0123456789.,-") == std::string::npos) return;  // a numeral, or a date
  const bool is_one_word = operand.find_first_of(" ()+*^=<>%") == std::string::npos &&
                           !operand.contains("\xE2\x89");  // ≤, ≥ and ≠
  if (is_one_word || operand.ends_with(".txt") || operand.ends_with(".xlsx") || operand.ends_with(".xlsm"))
    (void)InputFile{operand};
}

Model read_model(const Arguments& arguments) {
  const std::string path = arguments.operands.empty() ? "-" : arguments.operands.front();
  if (path == "-" && arguments.value("--rows") == "-")
    throw UsageError{"the formulas and the rows cannot both come from standard input"};
  InputFile input{path};
  ModelOptions options = model_options(arguments);
  options.file = input.name();
  Model model{input.reader(), input.size(), options};
  for (const Note& note : model.notes()) tell(note);
  return model;
}

Model model_without_a_file(const Arguments& arguments) {
  return Model::without_text(model_options(arguments));
}

Style style_of(const Arguments& arguments) {
  arguments.refuse_together("--places", {"--digits"});
  Style style{.exact = arguments.has("--exact"),
              .decimal = decimal_of(arguments),
              .percent = arguments.has("--percent")};
  if (const auto places = arguments.number("--places", 0, max_digits))
    style.places = static_cast<std::int64_t>(*places);
  if (const auto digits = arguments.number("--digits", 1, max_digits)) {
    style.digits = static_cast<std::int64_t>(*digits);
  }
  return style;
}

Format format_of(const Arguments& arguments) { return arguments.has("--json") ? Format::json : Format::text; }

std::optional<Number> number_option(const Arguments& arguments, std::string_view option, const Model& model) {
  const std::optional<std::string> typed = arguments.value(option);
  return typed ? std::optional{model.read_number(*typed, cli::format("<{}>", option))} : std::nullopt;
}

Writer explanation_writer(const Arguments& arguments) {
  if (!arguments.has("--explain")) return {};
  if (arguments.has("--json")) return [](std::string_view text) { tell(text); };
  return print;
}

}  // namespace sagui::cli
