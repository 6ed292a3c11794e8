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

  Kind kind = end;
  Offset offset = 0;
  Offset size = 0;
  Key key = 0;  ///< Of a name.

  [[nodiscard]] Offset end_offset() const { return offset + size; }
};

class Lexer {
 public:
  explicit Lexer(const Source& source) : source_{source} {}

  /// Reads the first token at or after a place.
  void start(Offset offset) {
    token_ = {.offset = offset};
    advance();
  }
  /// Reads the next token. At the end of the line it stays there.
  void advance();

  [[nodiscard]] const Token& token() const { return token_; }
  [[nodiscard]] const Token& previous() const { return previous_; }
  [[nodiscard]] std::string_view text(const Token& token) const {
    return {source_.at(token.offset), token.size};
  }
  [[nodiscard]] const Source& source() const { return source_; }

  /// Passes over the rest of the line from the current token, which must be UTF-8. Returns where it ends.
  [[nodiscard]] Offset skip_line() const;

 private:
  void read_unusual(const char* at);

  const Source& source_;
  Token token_;
  Token previous_;
};

}  // namespace sagui::formula
