// fmt::format, compiled once. Only fmt's headers are used, since Debian has no static archive of it.
#pragma once

#include <fmt/core.h>

#include <string>

namespace sagui::cli {

std::string vformat(fmt::string_view pattern, fmt::format_args values);

template <class... Values>
std::string format(fmt::format_string<const Values&...> pattern, const Values&... values) {
  return cli::vformat(pattern, fmt::make_format_args(values...));
}

}  // namespace sagui::cli
