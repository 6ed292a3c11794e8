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
    table[byte] = ascii_name_bytes[byte] ? Token::name : Token::stray;
  for (std::size_t byte = '0'; byte <= '9'; ++byte) table[byte] = Token::number;
  for (const Spelling& spelling : spellings) {
    if (spelling.text.size() == 1) table[static_cast<std::size_t>(spelling.text[0])] = spelling.kind;
  }
  table['\n'] = table['\r'] = table['#'] = Token::end;
  return table;
}();

Token name_token(Name name, Offset offset) {
  return {Token::name, offset, static_cast<Offset>(name.text.size()), key_of(name)};
}

}  // namespace

void Lexer::advance() {
  previous_ = token_;
  const char* at = source_.at(token_.end_offset());
  while (*at == ' ') ++at;
  const Offset offset = source_.offset_of(at);
  const Token::Kind kind = kind_by_first_byte[static_cast<unsigned char>(*at)];
  if (kind == Token::name) {
    token_ = name_token(scan_name(at), offset);
  } else if (kind == Token::number) {
    token_ = {kind, offset, static_cast<Offset>(number::numeral_size(source_.from(at)))};
  } else if (kind == Token::end) {
    token_ = {kind, offset, 0};
  } else if (kind != Token::stray && at[1] != '=' && at[1] != '*') {
    token_ = {kind, offset, 1};
  } else {
    read_unusual(at);
  }
}

void Lexer::read_unusual(const char* at) {
  const std::string_view rest = source_.from(at);
  const Offset offset = source_.offset_of(at);
  if (text::blank_size(rest) > 0) {
    const Token before = previous_;
    start(source_.offset_of(text::skip_blanks(rest).data()));
    previous_ = before;
  } else if (const Name name = scan_name(at); !name.text.empty()) {
    token_ = name_token(name, offset);
  } else if (const std::size_t size = number::numeral_size(rest); size > 0) {
    token_ = {Token::number, offset, static_cast<Offset>(size)};
  } else {
    const auto* const spelling =
        std::ranges::find_if(spellings, [rest](const Spelling& each) { return rest.starts_with(each.text); });
    token_ = spelling != std::end(spellings)
                 ? Token{spelling->kind, offset, static_cast<Offset>(spelling->text.size())}
                 : Token{Token::stray, offset, static_cast<Offset>(text::first_character(rest).size)};
  }
}

Offset Lexer::skip_line() const {
  const char* const begin = source_.at(token_.offset);
  const char* end = begin;
  while (static_cast<signed char>(*end) > '\r') ++end;  // plain ASCII, which needs no closer look
  if (text::is_line_end(*end)) return source_.offset_of(end);
  while (!text::is_line_end(*end)) ++end;
  if (const std::size_t foreign = text::find_foreign_byte({begin, end}); foreign != std::string_view::npos) {
    throw text::not_utf8(source_.locate(source_.offset_of(begin + foreign)));
  }
  return source_.offset_of(end);
}

}  // namespace sagui::formula
