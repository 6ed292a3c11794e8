// A solution's output as a judge reads it: CRLF, trailing spaces and blank lines at the end are no fault.
#pragma once

#include <algorithm>
#include <string_view>

namespace sagui::dojo {

constexpr std::string_view without_trailing_whitespace(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// Takes the first line off the text.
constexpr std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return without_trailing_whitespace(line);
}

}  // namespace sagui::dojo
