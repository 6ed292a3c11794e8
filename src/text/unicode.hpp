// UTF-8: decoding, validation, and making users' text safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sagui/text.hpp"

namespace sagui::text {

struct Character {
  char32_t code;
  std::size_t size;  // in bytes; 1 for an invalid byte
  bool valid;
};

/// The first character of a text that is not empty.
Character first_character(std::string_view text);

/// Whether it is a control or a format character, which a terminal would act on or hide.
bool is_invisible(char32_t code);

/// The offset of the first byte that UTF-8 text cannot hold, or npos. NUL counts: it betrays UTF-16.
std::size_t find_foreign_byte(std::string_view text);

/// Valid text in Normalization Form C, in O(n log n).
std::string to_nfc(std::string_view text);

std::string lower_case(std::string_view text);

/// What is left of a name when letter case, spaces and underscores are forgiven.
std::string loosely(std::string_view name);

/// Printable, and fit to stand between tags.
std::string markup_escaped(std::string_view words);

/// The longest start of the text that has at most `size` bytes and does not end inside a character.
std::string_view whole_prefix(std::string_view text, std::size_t size);

/// How many terminal cells a printable text fills.
std::size_t display_width(std::string_view text);

constexpr bool is_continuation_byte(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace sagui::text
