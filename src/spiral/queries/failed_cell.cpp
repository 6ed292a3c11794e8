#include "spiral/queries/failed_cell.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::spiral {
namespace {

/// The translations of `#N/A` have no closing mark to tell them from a comment such as `#TODO`.
constexpr std::array<std::string_view, 14> not_available{
    "#N/A", "#GETTING_DATA", "#N/D", "#ND",  "#NV",  "#N/V",      "#N/B",
    "#I/T", "#I/K",          "#Н/Д", "#Δ/Υ", "#YOK", "#HIÁNYZIK", "#NENÍ_K_DISPOZICI"};

bool is_in_capitals(std::string_view word) {
  bool has_capital = false;
  while (!word.empty()) {
    const text::Character next = text::first_character(word);
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(next.code));
    if (category == UTF8PROC_CATEGORY_LL) return false;
    has_capital = has_capital || category == UTF8PROC_CATEGORY_LU;
    word.remove_prefix(next.size);
  }
  return has_capital;
}

/// A number too wide for its column shows as `####`. Only a number beside it tells it from a ruled line.
bool is_hidden_number(std::string_view text) {
  const std::size_t end = text.find_first_not_of('#');
  if (end < 3 || end == std::string_view::npos) return false;
  const std::size_t next = text.find_first_not_of("#,;\t\"-", end);
  return next != std::string_view::npos && text::is_digit(text[next]) &&
         text.substr(0, next).find_first_of(",;\t") != std::string_view::npos;
}

}  // namespace

std::string_view failed_cell(std::string_view text) {
  if (text.starts_with("Err:") && text.size() > 4 && text::is_digit(text[4])) {
    return text.substr(0, text.find_first_not_of("0123456789", 4));
  }
  if (!text.starts_with('#')) return {};
  if (is_hidden_number(text)) return text.substr(0, text.find_first_not_of('#'));
  const auto ends_cell = [](std::string_view rest) {
    return rest.empty() || text::space_size(rest) > 0 || rest[0] == ',' || rest[0] == ';' || rest[0] == '"' ||
           rest[0] == '#';
  };
  std::size_t size = 1;
  while (!ends_cell(text.substr(size))) ++size;
  const std::string_view cell = text.substr(0, size);
  const bool has_failed = cell.ends_with('!') || cell.ends_with('?')
                              ? is_in_capitals(cell)
                              : std::ranges::contains(not_available, cell);
  return has_failed ? cell : "";
}

}  // namespace sagui::spiral
