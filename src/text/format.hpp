// fmt's formatting, compiled once instead of in every file that builds a message.
#pragma once

#include <fmt/core.h>

#include <string>

#include "sagui/text.hpp"

namespace sagui::text {

std::string vformat(fmt::string_view pattern, fmt::format_args values);

/// An object, so that a call with a std::string does not also find std::format.
inline constexpr auto format = []<class... Values>(fmt::format_string<const Values&...> pattern,
                                                   const Values&... values) {
  return text::vformat(pattern, fmt::make_format_args(values...));
};

}  // namespace sagui::text
