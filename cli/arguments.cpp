#include <charconv>

#include "command.hpp"
#include "format.hpp"
#include "sagui/text.hpp"

namespace sagui::cli {

std::span<const std::string> Arguments::values(std::string_view option) const {
  const auto found = options.find(option);
  return found == options.end() ? std::span<const std::string>{} : found->second;
}

std::optional<std::string> Arguments::value(std::string_view option) const {
  const auto given = values(option);
  return given.empty() ? std::nullopt : std::optional{given.front()};
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least,
                                               std::uint64_t most) const {
  const std::optional<std::string> typed = value(option);
  if (!typed) return std::nullopt;
  std::uint64_t parsed = 0;
  const char* const end = typed->data() + typed->size();
  const auto [stop, fault] = std::from_chars(typed->data(), end, parsed);
  if (fault != std::errc{} || stop != end || parsed < least || parsed > most) {
    throw UsageError{cli::format("{} takes a whole number from {} to {}{}, not {}", option, least,
                                 most < 1000 ? "" : "its limit of ", text::with_commas(most),
                                 text::quoted(*typed))};
  }
  return parsed;
}

void Arguments::refuse_together(std::string_view option,
                                std::initializer_list<std::string_view> others) const {
  for (const std::string_view other : others) {
    if (has(option) && has(other)) {
      throw UsageError{cli::format("{} cannot be used with {}", other, option), "leave out one of the two"};
    }
  }
}

}  // namespace sagui::cli
