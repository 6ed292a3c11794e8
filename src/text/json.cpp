#include "text/json.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::text {
namespace {

/// Unicode recommends one U+FFFD for all the bytes of a character that was cut short. Bytes are the start of
/// a character if continuation bytes would complete them.
std::size_t invalid_size(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && first_character(std::string{text.substr(0, size + 1)} + "\x80\x80").valid)
    ++size;
  return size;
}

}  // namespace

std::string json_string(std::string_view text) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(text, is_plain) - text.begin());
  std::string json = "\"";
  json += text.substr(0, plain);
  text.remove_prefix(plain);
  while (!text.empty()) {
    const Character next = first_character(text);
    if (const std::size_t brief = std::string_view{"\"\\\n\r\t"}.find(text[0]);
        brief != std::string_view::npos) {
      json.append({'\\', "\"\\nrt"[brief]});
    } else if (!next.valid || is_invisible(next.code)) {
      const auto code = static_cast<unsigned>(next.valid ? next.code : 0xFFFD);
      json += code > 0xFFFF ? std::string{text.substr(0, next.size)} : format("\\u{:04x}", code);
    } else {
      json += text.substr(0, next.size);
    }
    text.remove_prefix(next.valid ? next.size : invalid_size(text));
  }
  json += '"';
  return json;
}

}  // namespace sagui::text
