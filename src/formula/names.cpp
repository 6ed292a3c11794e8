#include "formula/names.hpp"

#include <utf8proc.h>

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

Key key_of_normal(std::string_view name) {
  if (name.size() > sizeof(Key)) return (std::hash<std::string_view>{}(name) & ~Key{0xC0}) | 0x80;
  Key word = 0;
  std::memcpy(&word, name.data(), name.size());
  return word;
}

}  // namespace

Name scan_unicode_name(const char* begin) {
  constexpr std::size_t longest_character = 4;
  bool normal = true;
  const char* end = begin;
  while (true) {
    while (is_ascii_name_byte(*end)) ++end;
    if (is_ascii(*end)) break;
    const text::Character next = text::first_character({end, longest_character});
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(next.code));
    const bool letter = (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
                        category == UTF8PROC_CATEGORY_NL;
    const bool mark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
    if (!next.valid || !(letter || (end != begin && (mark || category == UTF8PROC_CATEGORY_ND)))) break;
    normal = normal && !mark && is_stable(next.code);
    end += next.size;
  }
  return {{begin, end}, normal};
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
  std::size_t size = 0;
  while (one[size] == other[size] && may_continue(one[size])) ++size;
  if (!may_continue(one[size]) && !may_continue(other[size])) return true;
  return normalised(scan_name(one)) == normalised(scan_name(other));
}

}  // namespace sagui::formula
