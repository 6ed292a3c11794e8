#include "formula/lexer.hpp"

#include "formula/dates.hpp"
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
    {"**", Token::caret},    {"<>", Token::not_equal}, {"!=", Token::not_equal}, {"==", Token::equal},
    {"<=", Token::at_most},  {">=", Token::at_least},  {"+", Token::plus},       {"-", Token::minus},
    {"*", Token::times},     {"/", Token::slash},      {"^", Token::caret},      {"(", Token::open},
    {")", Token::close},     {",", Token::comma},      {":", Token::colon},      {"=", Token::equal},
    {"<", Token::less},      {">", Token::greater},    {"×", Token::times},      {"÷", Token::slash},
    {"−", Token::minus},     {"≤", Token::at_most},    {"≥", Token::at_least},   {"≠", Token::not_equal},
    {";", Token::semicolon}, {"$", Token::currency},   {"R$", Token::currency},  {"€", Token::currency},
    {"£", Token::currency},  {"⩽", Token::at_most},    {"⩾", Token::at_least},   {"≦", Token::at_most},
    {"≧", Token::at_least},  {"：", Token::colon},
};

struct Superscript {
  std::size_t size = 0;
  std::int64_t value = 0;
};

Superscript scan_superscript(std::string_view text) {
  constexpr std::array<std::string_view, 10> digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  constexpr std::int64_t too_long = 1'000'000'000'000;  // a further digit is a token too many, and an error
  const bool negative = text.starts_with("⁻");
  Superscript found;
  for (std::size_t at = negative || text.starts_with("⁺") ? std::string_view{"⁻"}.size() : 0;;) {
    const auto digit = std::ranges::find_if(
        digits, [&](std::string_view each) { return text.substr(at).starts_with(each); });
    if (digit == digits.end() || found.value >= too_long) break;
    found = {at += digit->size(), found.value * 10 + (digit - digits.begin())};
  }
  return {found.size, negative ? -found.value : found.value};
}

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
  if (const std::size_t size = source_.cell_name_size(offset); size > 0) [[unlikely]] {
    token_.normal = true;
    return set(Token::name, offset, size);
  }
  const char* const at = source_.at(offset);
  const Token::Kind kind = kind_by_first_byte[static_cast<unsigned char>(*at)];
  if (kind == Token::name || !is_ascii(*at)) {
    const Name name = scan_name(at);
    token_.normal = name.normal;
    if (!name.text.empty() && (at[1] != '$' || at[0] != 'R'))
      return set(Token::name, offset, name.text.size());
    return read_unusual(offset);
  }
  if (kind == Token::number) return read_number(offset);
  if (kind == Token::end) return set(kind, offset, 0);
  if (kind != Token::stray && at[1] != '=' && at[1] != '*' && at[1] != '>') return set(kind, offset, 1);
  read_unusual(offset);
}

void Lexer::read_number(Offset offset) {
  constexpr std::size_t max_plain_digits = 18;
  const char* const begin = source_.at(offset);
  const char* end = begin;
  while (text::is_digit(*end)) ++end;
  const bool surely_ends = *end == ')' || text::is_line_end(*end) || (*end == ' ' && end[1] != '%');
  token_.normal = surely_ends && end != begin && end <= begin + max_plain_digits;
  if (token_.normal) return set(Token::number, offset, static_cast<std::size_t>(end - begin));

  const std::string_view rest = source_.from(begin);
  const bool comma = source_.decimal() == DecimalMark::comma;
  const std::size_t size = number::numeral_size(rest, comma ? number::comma_marks : number::Marks{});
  const char next = rest[size];
  const std::size_t date = next == '-' || next == '/' || next == '.' || !is_ascii(next) ? date_size(rest) : 0;
  set(date > 0   ? Token::date
      : size > 0 ? Token::number
                 : Token::stray,
      offset, date > 0 ? date : std::max<std::size_t>(size, 1));
}

bool Lexer::take_comma_groups() {
  const auto size =
      static_cast<Offset>(number::numeral_size(source_.from(source_.at(token_.offset)), number::point_marks));
  return std::exchange(token_.size, size) != size;
}

std::optional<Token> Lexer::take_dotted_name(Offset offset) {
  Offset end = offset;
  while (is_ascii_name_byte(*source_.at(end)) || *source_.at(end) == '.') ++end;
  if (end <= token_.offset || token_at(end).kind != Token::open) return std::nullopt;
  start(end);
  return Token{offset, end - offset, Token::name};
}

void Lexer::read_unusual(Offset offset) {
  const std::string_view rest = source_.from(source_.at(offset));
  if (text::space_size(rest) > 0) return start(source_.offset_of(text::skip_spaces(rest).data()));
  if (rest[0] == '.') return read_number(offset);
  for (const Spelling& spelling : spellings) {
    if (rest.starts_with(spelling.text)) return set(spelling.kind, offset, spelling.text.size());
  }
  if (const std::size_t size = scan_superscript(rest).size; size > 0)
    return set(Token::superscript, offset, size);
  set(Token::stray, offset, text::first_character(rest).size);
}

Number superscript_value(std::string_view text) { return scan_superscript(text).value; }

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
