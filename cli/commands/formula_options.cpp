#include "commands/formula_options.hpp"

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

}  // namespace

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

Model read_model(const Arguments& arguments) {
  InputFile input{arguments.operands.empty() ? "-" : arguments.operands.front()};
  const std::span<const std::string> settings = arguments.values("--set");
  Model model{input.reader(),
              input.size(),
              {.file = input.name(),
               .settings = {settings.begin(), settings.end()},
               .truncate = arguments.has("--truncate"),
               .unlimited = arguments.has("--no-limit"),
               .decimal = decimal_of(arguments),
               .context = {.spread_threads = true},
               .settings_label = "<--set>"}};
  for (const Note& note : model.notes()) tell(note);
  return model;
}

Style style_of(const Arguments& arguments) {
  Style style{.exact = arguments.has("--exact"), .decimal = decimal_of(arguments)};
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
