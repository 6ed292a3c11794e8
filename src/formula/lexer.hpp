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
    plus,
    minus,
    times,
    slash,
    caret,
    open,
    close,
    comma,
    colon,
    equal,
    less,
    at_most,
    greater,
    at_least,
    stray,  ///< Any other character.
  };

  Offset offset = 0;
  Offset size = 0;
  Kind kind = end;
  bool normal = true;  ///< Of a name.

  [[nodiscard]] Offset end_offset() const { return offset + size; }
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
  void read_unusual(Offset offset);

  const Source& source_;
  Token token_;
  Offset previous_ = 0;
};

}  // namespace sagui::formula
