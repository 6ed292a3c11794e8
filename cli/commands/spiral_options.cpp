#include "commands/spiral_options.hpp"

#include <algorithm>
#include <array>

#include "format.hpp"
#include "io/console.hpp"
#include "io/input_file.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {
namespace {

/// Empty unless every part is a whole number.
std::vector<spiral::Integer> split_integers(std::string_view typed, std::string_view separators) {
  std::vector<spiral::Integer> integers;
  while (true) {
    const std::size_t end = typed.find_first_of(separators);
    try {
      integers.emplace_back(text::trimmed(typed.substr(0, end)));
    } catch (const SyntaxError&) {
      return {};
    }
    if (end == std::string_view::npos) return integers;
    typed.remove_prefix(end + 1);
  }
}

spiral::Direction direction_of(std::string_view typed) {
  constexpr std::array<std::string_view, 4> names{"north", "east", "south", "west"};
  const auto index = std::ranges::find(names, typed) - names.begin();
  if (index < std::ssize(names)) return static_cast<spiral::Direction>(index);
  throw UsageError{"--first takes north, east, south or west, not " + text::quoted(typed)};
}

}  // namespace

std::vector<Option> with_spiral_options(std::vector<Option> options) {
  options.insert(options.end(),
                 {{"--first", "WAY", "The first step: north (the default), east, south or west"},
                  {"--clockwise", "", "Turn clockwise"},
                  {"--center", "X,Y", "Where the centre lies (default 0,0)"},
                  {"--start", "N", "The centre's number (default 1)"}});
  return options;
}

std::vector<spiral::Integer> integers_of(std::string_view option, std::string_view form,
                                         std::string_view typed) {
  std::vector<spiral::Integer> integers = split_integers(typed, ",");
  if (std::ssize(integers) == std::ranges::count(form, ',') + 1) return integers;
  throw UsageError{cli::format("{} takes {} in whole numbers, not {}", option, form, text::quoted(typed))};
}

spiral::BigSpiral spiral_of(const Arguments& arguments) {
  const auto center = integers_of("--center", "X,Y", arguments.value("--center").value_or("0,0"));
  return {.first = direction_of(arguments.value("--first").value_or("north")),
          .clockwise = arguments.has("--clockwise"),
          .center = {center[0], center[1]},
          .start = integers_of("--start", "N", arguments.value("--start").value_or("1"))[0]};
}

spiral::BigRect area_of(const Arguments& arguments, const spiral::BigSpiral& spiral, std::string_view forms) {
  if (arguments.operands.empty() != arguments.has("--rect")) {
    throw UsageError{arguments.operands.empty() ? "no area is given" : "two areas are given", forms};
  }
  if (const auto typed = arguments.value("--rect")) {
    const auto corners = integers_of("--rect", rect_option.value, *typed);
    return {{corners[0], corners[1]}, {corners[2], corners[3]}};
  }
  const auto sides = split_integers(arguments.operands[0], "xX");
  if (sides.empty() || sides.size() > 2) {
    throw UsageError{text::quoted(arguments.operands[0]) + " is not an area", forms};
  }
  return spiral::big_around(sides.front(), sides.back(), spiral);
}

Status answer_file(const std::string& path, spiral::QueryOptions options) {
  InputFile input{path};
  widen_pipes();
  options.file = input.name();
  options.on_note = [](const Note& note) { tell(note); };
  options.input_is_ready = [&input] { return input.is_ready(); };
  options.context.spread_threads = true;
  spiral::answer_queries(input.reader(), print, options);
  return Status::answered;
}

}  // namespace sagui::cli
