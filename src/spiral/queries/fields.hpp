// The one grammar of a line of queries:
//
//   line      = fence | { separator | field } [ "#" comment ]
//   separator = blank | "," | ";"
//   field     = '"' text '"' | text without a separator or "#"
//
// Empty fields do not count, and a spreadsheet's "#N/A" at the start of a line is a field.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace sagui::spiral {

inline constexpr std::size_t most_fields = 3;

/// Views into the line, without quotes.
struct Fields {
  std::size_t count = 0;
  std::array<std::string_view, most_fields + 1> first;  // one more, to point at a field too many
  std::string_view last;
  std::string_view comment;  // with its "#"; all of a fence line

  /// Whether it is a title or a header, if it stands above the first query.
  [[nodiscard]] bool could_be_title() const;
};

/// Splits a line that has no line end. Any text splits; whether the fields are numbers is asked later.
Fields split_fields(std::string_view line);

}  // namespace sagui::spiral
