#include "dojo/monkey/decorations.hpp"

#include <algorithm>
#include <array>

#include "dojo/monkey/tokens.hpp"

namespace sagui::dojo {
namespace {

using Line = std::vector<std::string>;

/// A log's `2022-12-21 10:11:12`, or the same with slashes.
void drop_time_stamp(Line& line) {
  const auto clock = std::ranges::find_if(line, [](auto& token) { return token.contains(':'); });
  if (clock == line.end() || clock - line.begin() < 2 || clock - line.begin() > 3) return;
  const bool from_a_year = std::min(line[0].size(), line[0].find('/')) == 4;
  if (from_a_year && std::all_of(line.begin(), clock, is_number)) line.erase(line.begin(), clock + 1);
}

/// `Day 21.1` and `21a` name a part.
void spell_out_label(Line& line) {
  const auto day = line.begin() + (!line.empty() && is_among(line[0], "day dia") ? 1 : 0);
  if (line.end() - day < 2) return;
  if (is_among(*day, "21.1 21.2 21/1 21/2")) {
    *day = day->substr(3);
    line.insert(day, "part");
  } else if (*day == "21" && is_among(day[1], "a b")) {
    *day = "part";
  }
}

void drop_dates(Line& line) {
  for (std::size_t at = line.size(); at-- > 1;) {
    const bool day = is_among(line[at - 1], "day dia") && line[at] == "21";
    if (day || (is_among(line[at - 1], "aoc year code") && line[at] == "2022")) {
      const auto date = line.begin() + static_cast<std::ptrdiff_t>(--at);
      line.erase(date, date + 2);
    }
  }
}

/// In `1) Part 1  2) Part 2  3) Quit`, what follows a label is the next choice.
void drop_menu(Line& line) {
  constexpr std::array<std::string_view, 6> choices{"1", "part parte", "1 one", "2", "part parte", "2 two"};
  auto [start, end] = std::ranges::search(line, choices, is_among);
  while (line.end() - end >= 2 && end->size() == 1 && is_number(*end) && !is_number(end[1])) end += 2;
  line.erase(start, end);
}

}  // namespace

std::vector<std::string> plain_tokens_of(std::string_view raw_line) {
  Line line = tokens_of(raw_line);
  drop_time_stamp(line);
  spell_out_label(line);
  drop_dates(line);
  drop_menu(line);
  return line;
}

}  // namespace sagui::dojo
