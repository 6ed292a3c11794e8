#include "formula/names.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <functional>
#include <memory>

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
  return {letter, letter || mark || category == UTF8PROC_CATEGORY_ND, !mark && is_stable(code)};
}

Key key_of_normal(std::string_view name) {
  if (name.size() > sizeof(Key)) return (std::hash<std::string_view>{}(name) & ~Key{0xC0}) | 0x80;
  Key word = 0;
  std::memcpy(&word, name.data(), name.size());
  return word;
}

}  // namespace

Name scan_unicode_name(const char* begin) {
  static const auto two_byte_roles = [] {
    std::array<Role, 0x800> roles{};
    for (char32_t code = 0x80; code < roles.size(); ++code) roles[code] = role_of(code);
    return roles;
  }();
  bool normal = true;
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
    if (!(end == begin ? role.starts : role.continues)) return {{begin, end}, normal};
    normal = normal && role.stable;
    end += size;
  }
}

std::string normalised(Name name) {
  if (name.normal) return std::string{name.text};
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.text.data()), std::ssize(name.text), &bytes,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{bytes, std::free};
  if (size < 0) throw std::bad_alloc{};  // the name is valid UTF-8, so nothing else can fail
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

Key general_key(Name name) {
  return name.normal ? key_of_normal(name.text) : key_of_normal(normalised(name));
}

bool same_name(const char* one, const char* other) {
  const auto may_continue = [](char byte) { return is_ascii_name_byte(byte) || !is_ascii(byte); };
  const std::size_t size = text::run_length([=](std::size_t at) {
    const text::Bytes bytes = text::load(one + at);
    return (bytes == text::load(other + at)) & (ascii_name_bytes(bytes) | (bytes < 0));
  });
  if (!may_continue(one[size]) && !may_continue(other[size])) return true;
  return normalised(scan_name(one)) == normalised(scan_name(other));
}

}  // namespace sagui::formula
