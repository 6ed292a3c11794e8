#include "formula/names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <functional>

#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

/// Ranges whose letters and digits NFC leaves alone: Latin, Greek, Cyrillic, Hebrew, Arabic, kana, Han and
/// Hangul syllables. Names made of these skip normalisation.
bool is_stable(char32_t code) {
  return (code < 0x900 && code != 0x374) || (code >= 0x1E00 && code < 0x1F00) ||
         (code >= 0x3040 && code < 0xD800);
}

struct Role {
  bool starts = false;
  bool continues = false;
  bool stable = false;
};

Role role_of(char32_t code) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  const bool letter = (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
                      category == UTF8PROC_CATEGORY_NL;
  const bool mark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
  const bool joiner = code == U'\u200C' || code == U'\u200D';  // part of the spelling of Persian and Sinhala
  return {letter, letter || mark || joiner || category == UTF8PROC_CATEGORY_ND, !mark && is_stable(code)};
}

/// The end of the word that starts here, which is empty if none does. Clears `normal` unless it is in NFC.
const char* skip_word(const char* begin, bool& normal) {
  static const auto two_byte_roles = [] {
    std::array<Role, 0x800> roles{};
    for (char32_t code = 0x80; code < roles.size(); ++code) roles[code] = role_of(code);
    return roles;
  }();
  for (const char* end = begin;;) {
    while (is_ascii_name_byte(*end)) ++end;
    Role role;
    std::size_t size = 2;
    if ((end[0] & 0xE0) == 0xC0 && text::is_continuation_byte(end[1])) {
      role = two_byte_roles[static_cast<std::size_t>((end[0] & 0x1F) << 6 | (end[1] & 0x3F))];
    } else if (!is_ascii(*end)) {
      const text::Character next = text::first_character({end, 4});
      if (next.valid) role = role_of(next.code);
      size = next.size;
    }
    if (!(end == begin ? role.starts : role.continues)) return end;
    normal = normal && role.stable;
    end += size;
  }
}

Key key_of_normal(std::string_view name) {
  if (name.size() > sizeof(Key)) return (std::hash<std::string_view>{}(name) & ~Key{0xC0}) | 0x80;
  Key word = 0;
  std::memcpy(&word, name.data(), name.size());
  return word;
}

}  // namespace

Name scan_general_name(const char* begin) {
  bool normal = true;
  const char* end = skip_word(begin, normal);
  while (end != begin) {
    const char* word = end;
    while (const std::size_t size = text::space_size({word, 4})) word += size;
    const char* const word_end = word == end ? word : skip_word(word, normal);
    if (word_end == word) break;
    normal = normal && word == end + 1 && *end == ' ';
    end = word_end;
  }
  return {{begin, end}, normal};
}

std::vector<std::string_view> words_of(std::string_view name) {
  std::vector<std::string_view> words;
  while (!(name = text::skip_spaces(name)).empty()) {
    std::size_t size = 1;
    while (size < name.size() && text::space_size(name.substr(size)) == 0) ++size;
    words.push_back(name.substr(0, size));
    name.remove_prefix(size);
  }
  return words;
}

std::string normalised(Name name) {
  if (name.normal) return std::string{name.text};
  std::string spaced;
  for (const std::string_view word : words_of(name.text))
    spaced.append(spaced.empty() ? "" : " ").append(word);
  return std::ranges::all_of(spaced, is_ascii) ? spaced : text::to_nfc(spaced);
}

Key general_key(Name name) {
  return name.normal ? key_of_normal(name.text) : key_of_normal(normalised(name));
}

bool same_name(const char* one, const char* other) {
  const std::size_t size = text::run_length([=](std::size_t at) {
    const text::Bytes bytes = text::load(one + at);
    return (bytes == text::load(other + at)) & (ascii_name_bytes(bytes) | (bytes < 0) | (bytes == ' '));
  });
  if (!may_continue_name(one + size) && !may_continue_name(other + size)) return true;
  return normalised(scan_name(one)) == normalised(scan_name(other));
}

}  // namespace sagui::formula
