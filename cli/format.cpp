#define FMT_HEADER_ONLY
#include "format.hpp"

#include <fmt/format.h>

namespace sagui::cli {

std::string vformat(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

}  // namespace sagui::cli
