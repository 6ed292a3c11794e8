#include "formula/commas.hpp"

#include "formula/notation.hpp"
#include "number/numeral.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

using text::format;
using text::quoted;

/// The numeral that a reader who uses those marks would see at a place.
std::string_view read_with(number::Marks marks, const Source& source, Offset number) {
  const std::string_view rest = source.from(source.at(number));
  return rest.substr(0, number::numeral_size(rest, marks));
}

/// With `_` for each group mark, and the source's own decimal mark.
std::string respelt(std::string_view numeral, number::Marks marks, const Source& source) {
  std::string spelling{numeral};
  for (char& byte : spelling)
    byte = byte == marks.group ? '_' : byte == marks.decimal ? source.decimal_char() : byte;
  return spelling;
}

/// Once a decimal comma is rewritten as a point, it would show that all points are decimal.
bool may_have_thousands_points(std::string_view text) {
  for (std::size_t point = text.find('.', 1); point != std::string_view::npos;
       point = text.find('.', point + 1)) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", point + 1), text.size());
    if (text::is_digit(text[point - 1]) && end == point + 4) return true;
  }
  return false;
}

/// For the mark that follows the number. The fix offers each reading that goes past the mark.
SyntaxError ambiguous_mark(const Source& source, Offset number, bool may_separate) {
  const Offset mark = Lexer{source, number}.token().end_offset();
  const char byte = *source.at(mark);
  const number::Marks as_decimal = byte == ',' ? number::comma_marks : number::point_marks;
  const number::Marks as_group = byte == ',' ? number::point_marks : number::comma_marks;
  const std::string_view decimal = read_with(as_decimal, source, number);
  const std::string_view grouped = read_with(as_group, source, number);
  const std::string_view word = byte == ',' ? "comma" : "point";

  std::string_view whole = source.from(source.at(number));
  whole = whole.substr(0, whole.find_first_not_of("0123456789.,_", mark - number));
  whole = whole.substr(0, whole.find_last_not_of(".,_") + 1);
  const bool undeclared = source.decimal() == DecimalMark::undeclared;
  SyntaxError error{source.locate(mark),
                    undeclared || may_separate
                        ? format("the {} in {} is ambiguous", word, quoted(whole))
                        : format("the {} in {} does not fit the declared decimal mark", word, quoted(whole)),
                    {},
                    undeclared ? ErrorCode::ambiguous_number : ErrorCode::syntax};
  const bool offers_decimal = decimal.size() > mark - number && decimal.size() >= grouped.size() &&
                              (undeclared || decimal.size() > grouped.size());
  if (offers_decimal) {
    error.add_fix(format("write {} if it is a decimal {}",
                         quoted(plainly_decimal(respelt(decimal, as_decimal, source))), word));
  }
  if (offers_decimal && undeclared && byte == ',' && !whole.contains('.') &&
      may_have_thousands_points(source.text(source.file()))) {
    error.add_fix("then also write '_' for each point in the file that groups thousands");
  }
  if (grouped.size() > mark - number) {
    error.add_fix(format("write {} if it groups thousands", quoted(respelt(grouped, as_group, source))));
  }
  if (may_separate) error.add_fix("if it separates arguments, put a space after it");
  if (error.fix().empty())
    error.add_fix("a number has one decimal mark, and before it groups of three digits");
  return error;
}

bool is_mark_between_digits(const Lexer& lexer) {
  const char* const at = lexer.source().at(lexer.token().offset);
  return (*at == ',' || *at == '.') && lexer.token().offset > 0 && text::is_digit(at[-1]) &&
         text::is_digit(at[1]) && lexer.previous().kind == Token::number;
}

}  // namespace

std::optional<SyntaxError> misplaced_mark(const Lexer& lexer) {
  if (!is_mark_between_digits(lexer)) return std::nullopt;
  return ambiguous_mark(lexer.source(), lexer.previous().offset, false);
}

void ArgumentSeparators::see(const Lexer& lexer) {
  const Source& source = lexer.source();
  const std::string_view after = source.from(source.at(lexer.token().end_offset()));
  if (lexer.token().kind == Token::semicolon) {
    any_semicolon_ = true;
  } else {
    ++commas_;
    any_spaced_comma_ = any_spaced_comma_ || text::space_size(after) > 0;
  }
  if (any_semicolon_ && commas_ > 0) {
    if (const auto error =
            between_digits_ ? ambiguous_mark(source, *between_digits_, false) : misplaced_mark(lexer))
      throw SyntaxError{*error};
    throw SyntaxError{source.locate(lexer.token().offset),
                      "this call separates arguments with both ',' and ';'", "use one of the two"};
  }
  if (!is_mark_between_digits(lexer)) return;

  const Token number = lexer.previous();
  const bool is_whole = lexer.text(number).find_first_not_of("0123456789_") == std::string_view::npos;
  const bool three_digits = after.find_first_not_of("0123456789") == 3;
  const bool undeclared = source.decimal() == DecimalMark::undeclared;
  // With a declared point, it can only be grouping.
  if (!undeclared && read_with(number::point_marks, source, number.offset).size() == number.size) return;
  // A point before the comma settles it, unless only thousands make sense of it: 1.234,05.
  if (after[0] == '0' && text::is_digit(after[1]) && !before_leading_zero_ &&
      (is_whole || read_with(number::comma_marks, source, number.offset).size() > number.size)) {
    before_leading_zero_ = number.offset;
  }
  if (is_whole && !between_digits_) between_digits_ = number.offset;
  if (is_whole && three_digits && !before_three_digits_) before_three_digits_ = number.offset;
}

void ArgumentSeparators::check(const Source& source, bool count_is_valid, bool one_fewer_is_valid) const {
  std::optional<Offset> suspect = before_leading_zero_;
  if (!suspect && one_fewer_is_valid) {
    suspect = before_three_digits_;
    if (!suspect && (commas_ == 1 || any_spaced_comma_ || !count_is_valid)) suspect = between_digits_;
  }
  if (suspect) throw ambiguous_mark(source, *suspect, count_is_valid);
}

}  // namespace sagui::formula
