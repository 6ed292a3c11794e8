// Cuts one line into tokens.
#pragma once

#include "formula/names.hpp"
#include "formula/node.hpp"
#include "formula/source.hpp"

namespace sagui::formula {

struct Token {
  enum Kind : std::uint8_t {
    end,  ///< The end of the line, or the start of its comment.
    name,
    number,
    date,         ///< In any spelling, a wrong one too.
    superscript,  ///< An exponent such as `⁻³`.
    currency,
    plus,
    minus,
    times,
    slash,
    caret,
    open,
    close,
    comma,
    semicolon,
    colon,
    equal,  ///< The comparisons are in the order of Op.
    not_equal,
    less,
    at_most,
    greater,
    at_least,
    stray,  ///< Any other character.
  };

  Offset offset = 0;
  Offset size = 0;
  Kind kind = end;
  bool normal = true;  ///< Of a name: it is normalised. Of a number: it is a few digits and nothing else.

  [[nodiscard]] Offset end_offset() const { return offset + size; }
  [[nodiscard]] bool compares() const { return kind >= equal && kind <= at_least; }
  [[nodiscard]] bool starts_value() const {
    return kind == name || kind == number || kind == date || kind == currency || kind == open;
  }
  [[nodiscard]] bool ends_value() const {
    return (starts_value() && kind != open) || kind == superscript || kind == close;
  }
};

/// Code that runs for every line reads the token's fields and does not copy it whole: a wide load of fields
/// that were just stored one by one stalls the processor.
class Lexer {
 public:
  /// Reads the first token at or after a place.
  Lexer(const Source& source, Offset offset) : source_{source} { start(offset); }

  void start(Offset offset);
  /// Reads the next token. At the end of the line it stays there.
  void advance() {
    previous_ = token_.offset;
    start(token_.end_offset());
  }

  /// Lengthens a number over the commas that group its thousands, and says whether there were any. Only the
  /// parser knows that they do not separate arguments.
  bool take_comma_groups();

  /// If a function's name such as `norm.s.dist` starts there, moves to the bracket after it.
  std::optional<Token> take_dotted_name(Offset offset);

  [[nodiscard]] const Token& token() const { return token_; }
  /// These two read an earlier token again.
  [[nodiscard]] Token token_at(Offset offset) const { return Lexer{source_, offset}.token(); }
  [[nodiscard]] Token previous() const { return token_at(previous_); }
  [[nodiscard]] std::string_view text(const Token& token) const {
    return {source_.at(token.offset), token.size};
  }
  [[nodiscard]] Key key(const Token& name) const { return key_of({text(name), name.normal}); }
  [[nodiscard]] const Source& source() const { return source_; }

  /// Passes over the rest of the line from the current token, which must be UTF-8. Returns where it ends.
  [[nodiscard]] Offset skip_line() const;

 private:
  void set(Token::Kind kind, Offset offset, std::size_t size);
  void read_number(Offset offset);
  void read_unusual(Offset offset);

  const Source& source_;
  Token token_;
  Offset previous_ = 0;
};

/// The value of a Token::superscript.
Number superscript_value(std::string_view text);

}  // namespace sagui::formula
