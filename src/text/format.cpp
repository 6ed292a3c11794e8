#define FMT_HEADER_ONLY
#include "text/format.hpp"

#include <fmt/format.h>

namespace sagui::text {

std::string vformat(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

std::string with_commas(std::uint64_t count) { return fmt::to_string(fmt::group_digits(count)); }

}  // namespace sagui::text
