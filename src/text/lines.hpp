// What every reader agrees on: where lines end, what is a space, and which lines say nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "sagui/error.hpp"

namespace sagui::text {

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }

/// LF, CR and CRLF each end a line.
constexpr bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

/// The size in bytes of the space that opens the text, or 0. Tabs and no-break spaces count, and so does a
/// byte-order mark, which lands in the middle of files that were joined.
constexpr std::size_t space_size(std::string_view text) {
  if (text.empty()) return 0;
  if (text[0] == ' ' || text[0] == '\t') return 1;
  if (static_cast<unsigned char>(text[0]) < 0xC2) return 0;
  for (const std::string_view space : {"\u00A0", "\u202F", "\u2007", "\uFEFF"}) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

constexpr std::string_view skip_spaces(std::string_view text) {
  while (const std::size_t size = space_size(text)) text.remove_prefix(size);
  return text;
}

/// Whether a line, its indentation skipped, opens or closes a Markdown code block.
constexpr bool is_fence(std::string_view line) { return line.starts_with("```") || line.starts_with("~~~"); }

/// The line, without its end, that holds the byte at `offset`.
std::string_view line_around(std::string_view text, std::size_t offset);

/// How many lines end in the text.
std::uint64_t count_line_ends(std::string_view text);

/// The place of the byte at `offset` in a text whose first line has the number `first_line`.
/// It counts lines from the start, so call it only on failure.
Location locate(std::string_view file, std::string_view text, std::size_t offset,
                std::uint64_t first_line = 1);

EncodingError not_utf8(Location where);

/// The error for an input that holds no `wanted` ("queries"), with an example of one.
SyntaxError empty_input(std::string_view file, bool has_title, std::string_view wanted,
                        std::string_view example);

}  // namespace sagui::text
