#include "spiral/queries/shape.hpp"

#include <algorithm>
#include <span>

#include "spiral/numeral.hpp"
#include "text/lines.hpp"

namespace sagui::spiral {
namespace {

constexpr std::string_view comment_opening = "# ";

/// Whether it would still be a comment with any other ASCII after its opening.
bool is_plain(std::string_view comment) {
  return comment.starts_with(comment_opening) &&
         std::ranges::all_of(comment, [](char byte) { return static_cast<signed char>(byte) > 0; });
}

bool is_word_byte(char byte) {
  return text::is_digit(byte) || static_cast<signed char>(byte) >= first_letter;
}

/// Whether other letters and digits could make it hold `#REF!` or `Err:502`.
bool resembles_failed_cell(std::string_view line) {
  std::size_t word_size = 0;
  for (const char byte : line) {
    if (byte == '#' || (byte == ':' && word_size == 3)) return true;
    word_size = is_word_byte(byte) ? word_size + 1 : 0;
  }
  return false;
}

void set_pattern(Shape& shape, std::string_view line, const Fields& fields, bool is_folded) {
  const char* const free_text =
      fields.comment.empty() ? line.data() + line.size() : fields.comment.data() + comment_opening.size();
  const auto is_in_number = [&fields](const char* at) {
    return std::ranges::any_of(std::span{fields.first}.first(fields.count), [at](std::string_view field) {
      return at >= field.data() && at < field.data() + field.size();
    });
  };
  for (std::size_t byte = 0; byte < Shape::longest_line; ++byte) {
    const auto allow = [&half = byte < 32 ? shape.front : shape.back, byte](char pattern,
                                                                            std::uint8_t slack) {
      half.pattern[byte % 32] = static_cast<std::uint8_t>(pattern ^ 0x80);
      half.slack[byte % 32] = slack ^ 0x80;
    };
    if (byte >= line.size()) {
      allow(0, 255);  // anything
    } else if (&line[byte] >= free_text && !text::is_line_end(line[byte])) {
      allow(127, 126);  // ASCII, but not NUL
    } else if (is_folded && is_word_byte(line[byte]) && !is_in_number(&line[byte])) {
      allow('0', folded_letter - '0');
    } else if (text::is_digit(line[byte])) {
      allow('0', 9);
    } else {
      allow(is_folded && line[byte] == ':' ? folded_colon : line[byte], 0);
    }
  }
}

}  // namespace

std::optional<Shape> shape_of(std::string_view line, const Fields& fields, bool is_signed,
                              bool has_other_columns) {
  const bool has_comment = !fields.comment.empty();
  if (line.size() > Shape::longest_line || (has_comment && !is_plain(fields.comment))) return std::nullopt;
  if (has_other_columns && resembles_failed_cell(line)) return std::nullopt;
  Shape shape{.is_query = fields.count > 0};
  bool is_common = shape.is_query && line.size() <= 32;
  for (std::size_t field = 0; field < fields.count; ++field) {
    const Numeral numeral{fields.first[field]};
    const std::size_t size = numeral.digits.size();
    // One vector reads 16 digits. A word has up to 20, and the 4 before those are read apart, without a sign.
    if (size > (is_signed ? 16 : 20) || (numeral.negative && !is_signed)) return std::nullopt;
    shape.ends[field] = static_cast<std::uint8_t>(numeral.digits.data() + size - line.data());
    for (std::size_t byte = 0; byte < 16; ++byte) {
      const std::size_t place = byte + size < 16 ? line.size() - 1 - 128 : shape.ends[field] + byte - 16;
      shape.places[16 * field + byte] = static_cast<std::uint8_t>(place);
    }
    shape.signs[field] = numeral.negative ? UINT64_MAX : 0;
    shape.top_digits[field] = size > 16 ? 0x0F0F'0F0FU << 8 * (20 - size) : 0;
    if (size > 16) is_common = false;
  }
  if (is_common) shape.unless_common = 0;
  set_pattern(shape, line, fields, has_other_columns);
  return shape;
}

}  // namespace sagui::spiral
