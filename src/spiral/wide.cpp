#include "spiral/wide.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

#include "spiral/numeral.hpp"

namespace sagui::spiral {
namespace {

constexpr std::uint64_t nineteen_digits = 10'000'000'000'000'000'000U;  // the largest power of ten in a word

}  // namespace

std::optional<Wide> wide(std::string_view numeral, std::size_t max_length) {
  const Numeral parts{numeral};
  if (parts.digits.size() > max_length) return std::nullopt;
  constexpr std::size_t tail = 19;
  const std::string_view high = parts.digits.substr(0, std::max(parts.digits.size(), tail) - tail);
  const auto word = [](std::string_view digits) { return Numeral{digits}.word<std::uint64_t>().value_or(0); };
  const Wide value = Wide{word(high)} * nineteen_digits + word(parts.digits.substr(high.size()));
  return parts.negative ? -value : value;
}

formula::Steps<Wide> rough_steps(Wide count) {
  // A double's root is right to 52 bits, and one step of Newton's method doubles that.
  Wide root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(count))) + 1;
  root = (root + count / root) / 2;
  return {root, count - root * root};
}

void write_wide(Wide value, text::Output& output) {
  if (value < 0) output << '-';
  const Wide size = value < 0 ? -value : value;
  if (size <= UINT64_MAX) {
    output << static_cast<std::uint64_t>(size);
    return;
  }
  output << static_cast<std::uint64_t>(size / nineteen_digits);
  std::array<char, 19> low{};
  const char* const end =
      std::to_chars(low.data(), low.data() + low.size(), static_cast<std::uint64_t>(size % nineteen_digits))
          .ptr;
  const std::string_view digits{low.data(), end};
  output << std::string_view{"0000000000000000000"}.substr(digits.size()) << digits;
}

}  // namespace sagui::spiral
