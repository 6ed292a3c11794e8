// JSON is written as it is made, a piece at a time. Only strings need care.
#pragma once

#include <string>
#include <string_view>

namespace sagui::text {

/// In quotes, with control characters escaped and U+FFFD for each piece that is not UTF-8.
std::string json_string(std::string_view text);

}  // namespace sagui::text
