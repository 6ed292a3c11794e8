// Names: where one ends, when two are the same, and the key that stands for one in the table.
// A name is one or more words of letters, digits and `_`. Only the first cannot start with a digit.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "text/bytes.hpp"
#include "text/lines.hpp"

namespace sagui::formula {

/// A name of up to eight bytes is its own key. A longer one has a hash, marked by a first byte with which
/// no UTF-8 text starts; equal hashes must still be confirmed against the text.
using Key = std::uint64_t;
static_assert(std::endian::native == std::endian::little);

constexpr bool is_hashed(Key key) { return (key & 0xC0) == 0x80; }

struct Name {
  std::string_view text;  ///< As it was typed; empty where no name starts.
  bool normal = true;     ///< Known to be as normalised() gives it.
};

constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

constexpr bool is_ascii_name_byte(char byte) {
  return byte == '_' || text::is_digit(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

inline text::Bytes ascii_name_bytes(text::Bytes bytes) {
  return (bytes == '_') | ((bytes >= '0') & (bytes <= '9')) |
         (((bytes | 0x20) >= 'a') & ((bytes | 0x20) <= 'z'));
}

// These take places in a Source, whose padding lets them read ahead.

Name scan_general_name(const char* begin);
Key general_key(Name name);
bool same_name(const char* one, const char* other);

/// False if a name that reaches this place surely ends here.
inline bool may_continue_name(const char* at) {
  while (*at == ' ' || *at == '\t') ++at;
  return is_ascii_name_byte(*at) || !is_ascii(*at);
}

/// The name at a place that holds no ASCII digit.
inline Name scan_name(const char* begin) {
  const char* const end =
      begin + text::run_length([begin](std::size_t at) { return ascii_name_bytes(text::load(begin + at)); });
  return may_continue_name(end) ? scan_general_name(begin) : Name{{begin, end}};
}

inline Key key_of(Name name) {
  if (!name.normal || name.text.size() > sizeof(Key)) return general_key(name);
  Key word = 0;
  std::memcpy(&word, name.text.data(), sizeof word);
  return word & ~Key{0} >> 8 * (sizeof(Key) - name.text.size());
}

/// In Unicode NFC, with one space between words.
std::string normalised(Name name);

std::vector<std::string_view> words_of(std::string_view name);

}  // namespace sagui::formula
