// How bytes enter and leave the library, which does no input or output of its own.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

namespace sagui {

/// Fills the start of the buffer and returns how many bytes it gave: 0 only at the end. It may throw.
using Reader = std::function<std::size_t(std::span<char>)>;

/// Takes the next piece of the output. Pieces come in order, one call at a time. It may throw.
using Writer = std::function<void(std::string_view)>;

}  // namespace sagui
