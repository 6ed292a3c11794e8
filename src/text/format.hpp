// fmt's formatting, compiled once instead of in every file that builds a message.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>

namespace sagui::text {

std::string vformat(fmt::string_view pattern, fmt::format_args values);

template <class... Values>
std::string format(fmt::format_string<const Values&...> pattern, const Values&... values) {
  return text::vformat(pattern, fmt::make_format_args(values...));
}

/// `1,000,000`, for limits and counts in messages.
std::string with_commas(std::uint64_t count);

}  // namespace sagui::text
