#include "text/lines.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::text {
namespace {

std::string shown(std::string_view part) {
  std::string spaced{part};
  std::ranges::replace(spaced, '\t', ' ');
  return printable(spaced);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  text = skip_spaces(text);
  while (!text.empty() && !is_digit(text.back())) {
    std::size_t start = text.size() - 1;
    while (start > 0 && is_continuation_byte(text[start])) --start;
    if (space_size(text.substr(start)) != text.size() - start) break;
    text = text.substr(0, start);
  }
  return text;
}

std::string_view line_around(std::string_view text, std::size_t offset) {
  std::size_t begin = offset;
  std::size_t end = offset;
  while (begin > 0 && !is_line_end(text[begin - 1])) --begin;
  while (end < text.size() && !is_line_end(text[end])) ++end;
  return text.substr(begin, end - begin);
}

std::uint64_t count_line_ends(std::string_view text) {
  std::uint64_t count = 0;
  char previous = 0;
  for (const char byte : text) {
    count += byte == '\r' || (byte == '\n' && previous != '\r') ? 1 : 0;
    previous = byte;
  }
  return count;
}

Location locate(std::string_view file, std::string_view text, std::size_t offset, std::uint64_t first_line) {
  constexpr std::size_t context = 60;  // bytes shown on each side of the place
  const std::string_view line = line_around(text, offset);
  const auto begin = static_cast<std::size_t>(line.data() - text.data());
  std::string_view before = line.substr(0, offset - begin);
  const std::string_view after = line.substr(offset - begin);
  if (constexpr std::string_view mark = "\uFEFF"; before.starts_with(mark)) before.remove_prefix(mark.size());

  Location where{.file = printable(file), .line = first_line + count_line_ends(text.substr(0, begin))};
  where.column =
      1 + before.size() - static_cast<std::size_t>(std::ranges::count_if(before, is_continuation_byte));
  if (before.size() > context) {
    before.remove_prefix(whole_prefix(before, before.size() - context).size());
    where.excerpt = "...";
  }
  where.excerpt += shown(before.substr(before.size() - std::min(before.size(), 2 * context)));
  where.caret = display_width(where.excerpt);
  where.excerpt += shown(whole_prefix(after, context)) + (after.size() > context ? "..." : "");
  return where;
}

EncodingError not_utf8(Location where) { return {std::move(where), "not UTF-8 text; save it as UTF-8"}; }

SyntaxError empty_input(std::string_view file, bool has_title, std::string_view wanted,
                        std::string_view example) {
  return {Location{.file = printable(file)},
          has_title ? format("the input is empty but for a title: it has no {}", wanted)
                    : format("the input is empty: it has no {}", wanted),
          format("write one a line, such as '{}'", example)};
}

}  // namespace sagui::text
