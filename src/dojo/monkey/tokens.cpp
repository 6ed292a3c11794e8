#include "dojo/monkey/tokens.hpp"

#include <fast_float/fast_float.h>
#include <algorithm>
#include <cmath>

namespace sagui::dojo {
namespace {

bool is_thousands_comma(std::string_view line, std::size_t at) {
  if (line[at] != ',') return false;
  const std::size_t start = line.substr(0, at).find_last_not_of("0123456789") + 1;
  const std::size_t end = std::min(line.find_first_not_of("0123456789", at + 1), line.size());
  return start < at && at - start <= 3 && end - at == 4;
}

/// In lower case, without colours, and with the micro sign of a timing as `u`.
std::string plain(std::string_view line) {
  std::string result;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char byte = line[at];
    if (line.substr(at, 2) == "\x1b[") {
      at = std::min(line.find_first_not_of("0123456789;", at + 2), line.size());
    } else if (is_among(line.substr(at, 2), "\u00B5 \u03BC")) {
      result += 'u';
      ++at;
    } else if (!is_thousands_comma(line, at)) {
      result += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
  }
  return result;
}

/// The size of the numeral that opens the text, or 0: `-7`, `301.0`, `3.4e+12`, `7/2`, or a clock's
/// `0:00:01`.
std::size_t numeral_size(std::string_view text) {
  const auto digits_after = [text](std::size_t at, std::initializer_list<std::string_view> marks) {
    for (const std::string_view mark : marks) {
      const std::size_t start = at + mark.size();
      if (text.substr(at).starts_with(mark) && start < text.size() && text::is_digit(text[start])) {
        return std::min(text.find_first_not_of("0123456789", start), text.size());
      }
    }
    return at;
  };
  const std::size_t whole = digits_after(0, {"", "-"});
  if (whole == 0) return 0;
  const std::size_t minutes = digits_after(whole, {":"});
  const std::size_t seconds = digits_after(minutes, {":"});
  return digits_after(digits_after(seconds > minutes ? seconds : whole, {".", "/"}), {"e", "e+", "e-"});
}

/// Floating-point solutions print a whole number as `301.0` or `3.01e+02`.
std::string normalised(const std::string& numeral) {
  double value = 0;
  const char* const end = numeral.data() + numeral.size();
  const auto [stop, fault] = fast_float::from_chars(numeral.data(), end, value);
  const bool exact =
      fault == std::errc{} && stop == end && std::abs(value) < 0x1p53 && value == std::trunc(value);
  return exact ? std::to_string(static_cast<std::int64_t>(value)) : numeral;
}

}  // namespace

std::vector<std::string> tokens_of(std::string_view raw_line) {
  const std::string lowered = plain(raw_line);
  std::string_view line = lowered;
  std::vector<std::string> tokens;
  while (!line.empty()) {
    const auto letters =
        static_cast<std::size_t>(std::ranges::find_if_not(line, text::is_lower) - line.begin());
    const bool joined = is_among(line.substr(0, letters), "parta partb partone parttwo");
    const std::size_t size = joined ? 4 : letters > 0 ? letters : numeral_size(line);
    if (size > 0) tokens.emplace_back(line.substr(0, size));
    if (size > letters) tokens.back() = normalised(tokens.back());
    const bool hyphen = size > 0 && line.substr(size).starts_with('-');  // `part-1` has no minus sign
    line.remove_prefix(std::max<std::size_t>(size, 1) + (hyphen ? 1 : 0));
  }
  return tokens;
}

bool is_among(std::string_view token, std::string_view words) {
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find(' '));
    if (word == token) return true;
    words.remove_prefix(std::min(words.size(), word.size() + 1));
  }
  return false;
}

}  // namespace sagui::dojo
