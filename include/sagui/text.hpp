// What a front end needs to treat its users' text, and to word its messages, as the library does.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sagui::text {

/// The text with control, invisible and direction-changing characters and invalid bytes written as escapes.
std::string printable(std::string_view text);

/// `'text'`, printable and clipped to a length that suits a message. It is not a function, so that a call
/// with a std::string does not find std::quoted instead.
inline constexpr struct Quote {
  std::string operator()(std::string_view text) const;
} quoted;

/// The text without the tabs and spaces, no-break ones included, at its ends.
std::string_view trimmed(std::string_view text);

/// `1,000,000`, for limits and counts in messages.
std::string with_commas(std::uint64_t count);

}  // namespace sagui::text
