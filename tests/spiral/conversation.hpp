// All that a stream of queries gives, as one text, so that two ways of reading can be held equal.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>

#include "sagui/spiral_text.hpp"

namespace sagui::spiral::test {

/// The notes, the answers and the error. `read_size` says how many bytes each read gives at most.
inline std::string conversation(
    std::string_view input, QueryOptions options,
    const std::function<std::size_t()>& read_size = [] { return SIZE_MAX; }) {
  std::string notes;
  std::string rest;
  options.on_note = [&notes](const Note& note) { notes += note.report(); };
  const auto reader = [&](std::span<char> buffer) {
    const std::size_t size = input.copy(buffer.data(), std::min(buffer.size(), read_size()));
    input.remove_prefix(size);
    return size;
  };
  try {
    answer_queries(reader, [&rest](std::string_view answers) { rest += answers; }, options);
  } catch (const Error& error) {
    rest += error.report();
  }
  return notes + rest;
}

}  // namespace sagui::spiral::test
