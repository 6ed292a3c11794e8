#include "text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "text/format.hpp"
#include "text/lines.hpp"

namespace sagui::text {

bool is_invisible(char32_t code) {
  if (code >= ' ' && code <= '~') return false;
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

Character first_character(std::string_view text) {
  if (static_cast<signed char>(text.front()) >= 0) return {static_cast<char32_t>(text.front()), 1, true};
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                 static_cast<utf8proc_ssize_t>(text.size()), &code);
  if (size <= 0) return {static_cast<unsigned char>(text.front()), 1, false};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size), true};
}

std::size_t find_foreign_byte(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (static_cast<signed char>(text[at]) > 0) {
      ++at;
      continue;
    }
    const Character next = first_character(text.substr(at));
    if (!next.valid || next.code == 0) return at;
    at += next.size;
  }
  return std::string_view::npos;
}

std::string lower_case(std::string_view text) {
  std::string lower;
  for (Character next{}; !text.empty(); text.remove_prefix(next.size)) {
    next = first_character(text);
    std::array<utf8proc_uint8_t, 4> bytes{static_cast<utf8proc_uint8_t>(text[0])};
    const utf8proc_ssize_t size =
        next.valid
            ? utf8proc_encode_char(utf8proc_tolower(static_cast<utf8proc_int32_t>(next.code)), bytes.data())
            : 1;
    lower.append(bytes.begin(), bytes.begin() + size);
  }
  return lower;
}

std::string loosely(std::string_view name) {
  std::string key;
  for (; !(name = skip_spaces(name)).empty(); name.remove_prefix(1)) {
    if (name[0] != '_' && static_cast<unsigned char>(name[0]) >= ' ') key += name[0];
  }
  const bool is_ascii =
      std::ranges::all_of(key, [](char byte) { return static_cast<signed char>(byte) > 0; });
  return lower_case(is_ascii ? key : to_nfc(key));
}

// These are the stages of utf8proc_map(), which has two faults: it orders marks by bubble sort, and in
// version 2.8 its composing drops U+11A7 after a Hangul syllable. That letter composes with nothing, so the
// text is composed in the stretches that it starts.
std::string to_nfc(std::string_view text) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  std::vector<utf8proc_int32_t> codes;
  while (!text.empty()) {
    const Character next = first_character(text);
    std::array<utf8proc_int32_t, 4> parts{};  // no canonical decomposition is longer
    const utf8proc_ssize_t count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(next.code),
                                                           parts.data(), parts.size(), options, nullptr);
    codes.insert(codes.end(), parts.begin(), parts.begin() + count);
    text.remove_prefix(next.size);
  }
  const auto combining_class = [](utf8proc_int32_t code) {
    return utf8proc_get_property(code)->combining_class;
  };
  for (auto marks = codes.begin(); marks != codes.end();) {
    const auto end = std::ranges::find(marks, codes.end(), 0, combining_class);
    if (end - marks > 1) std::ranges::stable_sort(marks, end, {}, combining_class);
    marks = end == marks ? end + 1 : end;
  }
  std::string composed;
  for (auto begin = codes.begin(); begin != codes.end();) {
    const auto end = std::find(begin + 1, codes.end(), 0x11A7);
    for (const utf8proc_int32_t code :
         std::span{begin, begin + utf8proc_normalize_utf32(&*begin, end - begin, options)}) {
      std::array<utf8proc_uint8_t, 4> bytes{};
      composed.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
    }
    begin = end;
  }
  return composed;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Character next = first_character(text);
    const auto code = static_cast<unsigned>(next.code);
    if (next.valid && !is_invisible(next.code)) {
      shown += text.substr(0, next.size);
    } else {
      shown += next.size == 1 ? format("\\x{:02X}", code) : format("\\u{{{:04X}}}", code);
    }
    text.remove_prefix(next.size);
  }
  return shown;
}

std::string markup_escaped(std::string_view words) {
  std::string xml;
  for (const char byte : printable(words))
    xml += byte == '<' ? "&lt;" : byte == '>' ? "&gt;" : byte == '&' ? "&amp;" : std::string{byte};
  for (const std::string_view banned : {"\uFFFE", "\uFFFF"}) {  // by XML
    for (std::size_t at = 0; (at = xml.find(banned, at)) != std::string::npos;) xml.replace(at, 3, "\uFFFD");
  }
  return xml;
}

std::string_view whole_prefix(std::string_view text, std::size_t size) {
  if (text.size() <= size) return text;
  while (size > 0 && is_continuation_byte(text[size])) --size;
  return text.substr(0, size);
}

std::string Quote::operator()(std::string_view text) const {
  constexpr std::size_t longest = 60;
  return format("'{}{}'", printable(whole_prefix(text, longest)), text.size() > longest ? "..." : "");
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character next = first_character(text);
    width +=
        static_cast<std::size_t>(std::max(0, utf8proc_charwidth(static_cast<utf8proc_int32_t>(next.code))));
    text.remove_prefix(next.size);
  }
  return width;
}

}  // namespace sagui::text
