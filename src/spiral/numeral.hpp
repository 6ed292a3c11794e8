// Whole numbers as people write them: an optional sign, then decimal digits.
#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>

#include "sagui/error.hpp"
#include "text/lines.hpp"

namespace sagui::spiral {

struct Numeral {
  bool negative = false;
  std::string_view digits;

  /// Splits off the sign. The rest may be anything.
  constexpr explicit Numeral(std::string_view text) : digits{text} {
    constexpr std::string_view typeset_minus = "−";
    if (text.starts_with('-') || text.starts_with('+')) {
      negative = text[0] == '-';
      digits.remove_prefix(1);
    } else if (text.starts_with(typeset_minus)) {
      negative = true;
      digits.remove_prefix(typeset_minus.size());
    }
  }

  [[nodiscard]] constexpr bool is_whole() const {
    return !digits.empty() && std::ranges::all_of(digits, [](char byte) { return text::is_digit(byte); });
  }

  /// Whether it was meant as a number, whole or not: `5`, `5.0`, `1e6`, `1_000`.
  [[nodiscard]] bool looks_numeric() const;

  /// The value, if it is whole and fits.
  template <std::integral Word>
  [[nodiscard]] std::optional<Word> word() const {
    std::uint64_t size = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, fault] = std::from_chars(digits.data(), end, size);
    const std::uint64_t most = std::signed_integral<Word> ? std::uint64_t{INT64_MAX} + (negative ? 1 : 0)
                                                          : (negative ? 0 : UINT64_MAX);
    if (fault != std::errc{} || stop != end || size > most) return std::nullopt;
    return static_cast<Word>(negative ? 0 - size : size);
  }
};

/// The error for a text that is no whole number.
SyntaxError not_whole(std::string_view text, Location where = {});

}  // namespace sagui::spiral
