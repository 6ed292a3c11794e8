#include "text/json.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::text {

std::string json_string(std::string_view text) {
  std::string json = "\"";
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
    text.remove_prefix(next.size);
  }
  return json + '"';
}

}  // namespace sagui::text
