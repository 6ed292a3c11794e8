#include "formula/lexer.hpp"

#include "number/numeral.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

struct Spelling {
  std::string_view text;
  Token::Kind kind;
};

// A spelling comes before those that it starts with.
constexpr Spelling spellings[] = {
    {"**", Token::caret},   {"==", Token::equal}, {"<=", Token::at_most}, {">=", Token::at_least},
    {"+", Token::plus},     {"-", Token::minus},  {"*", Token::times},    {"/", Token::slash},
    {"^", Token::caret},    {"(", Token::open},   {")", Token::close},    {",", Token::comma},
    {":", Token::colon},    {"=", Token::equal},  {"<", Token::less},     {">", Token::greater},
    {"×", Token::times},    {"÷", Token::slash},  {"−", Token::minus},    {"≤", Token::at_most},
    {"≥", Token::at_least},
};

constexpr auto kind_by_first_byte = [] {
  std::array<Token::Kind, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte)
    table[byte] = is_ascii_name_byte(static_cast<char>(byte)) ? Token::name : Token::stray;
  for (std::size_t byte = '0'; byte <= '9'; ++byte) table[byte] = Token::number;
  for (const Spelling& spelling : spellings) {
    if (spelling.text.size() == 1) table[static_cast<unsigned char>(spelling.text[0])] = spelling.kind;
  }
  table['\n'] = table['\r'] = table['#'] = Token::end;
  return table;
}();

}  // namespace

inline void Lexer::set(Token::Kind kind, Offset offset, std::size_t size) {
  token_.kind = kind;
  token_.offset = offset;
  token_.size = static_cast<Offset>(size);
}

void Lexer::start(Offset offset) {
  while (*source_.at(offset) == ' ') ++offset;
  const char* const at = source_.at(offset);
  const Token::Kind kind = kind_by_first_byte[static_cast<unsigned char>(*at)];
  if (kind == Token::name || !is_ascii(*at)) {
    const Name name = scan_name(at);
    token_.normal = name.normal;
    if (!name.text.empty()) return set(Token::name, offset, name.text.size());
  }
  if (kind == Token::number) return set(kind, offset, number::numeral_size(source_.from(at)));
  if (kind == Token::end) return set(kind, offset, 0);
  if (kind != Token::stray && at[1] != '=' && at[1] != '*') return set(kind, offset, 1);
  read_unusual(offset);
}

void Lexer::read_unusual(Offset offset) {
  const std::string_view rest = source_.from(source_.at(offset));
  if (text::blank_size(rest) > 0) return start(source_.offset_of(text::skip_blanks(rest).data()));
  if (const std::size_t size = number::numeral_size(rest); size > 0) return set(Token::number, offset, size);
  for (const Spelling& spelling : spellings) {
    if (rest.starts_with(spelling.text)) return set(spelling.kind, offset, spelling.text.size());
  }
  set(Token::stray, offset, text::first_character(rest).size);
}

Offset Lexer::skip_line() const {
  const char* const begin = source_.at(token_.offset);
  if (text::is_line_end(*begin)) return token_.offset;
  const char* end =
      begin + text::run_length([begin](std::size_t at) { return text::load(begin + at) > '\r'; });
  if (text::is_line_end(*end)) return source_.offset_of(end);  // plain ASCII needs no closer look
  while (!text::is_line_end(*end)) ++end;
  if (const std::size_t foreign = text::find_foreign_byte({begin, end}); foreign != std::string_view::npos) {
    throw text::not_utf8(source_.locate(source_.offset_of(begin + foreign)));
  }
  return source_.offset_of(end);
}

}  // namespace sagui::formula
