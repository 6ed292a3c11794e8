// The ways in which people's own puzzle inputs are saved, and on which their solutions come to rely.
#pragma once

#include <string>
#include <string_view>

namespace sagui::dojo {

struct LineEnds {
  bool crlf = false;
  bool after_the_last = true;

  /// The text must end in a newline.
  [[nodiscard]] std::string applied_to(std::string_view text) const {
    if (!after_the_last) text.remove_suffix(1);
    std::string result;
    for (const char byte : text) {
      if (crlf && byte == '\n') result += '\r';
      result += byte;
    }
    return result;
  }

  [[nodiscard]] std::string describe() const {
    return std::string{crlf ? "CRLF" : ""} + (crlf && !after_the_last ? " and " : "") +
           (after_the_last ? "" : "no newline after the last line");
  }
};

}  // namespace sagui::dojo
