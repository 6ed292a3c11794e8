#include "formula/titles.hpp"

#include "formula/functions.hpp"
#include "formula/syntax_errors.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

using text::format;
using text::quoted;

/// Reads on from the first token after any `=`, signs and brackets that open a formula.
Lexer past_opening(const Source& source, Offset offset) {
  Lexer lexer{source, offset};
  if (lexer.token().kind == Token::equal) lexer.advance();
  const auto opens = [](Token::Kind kind) {
    return kind == Token::plus || kind == Token::minus || kind == Token::open || kind == Token::currency;
  };
  while (opens(lexer.token().kind)) lexer.advance();
  return lexer;
}

/// Whether the rest of the line starts and ends as a formula does, and every token between passes the test.
template <class Test>
bool has_only(Lexer lexer, const Test& test) {
  Token last;
  if (!lexer.token().starts_value()) return false;
  while (lexer.token().kind != Token::end) {
    last = lexer.token();
    lexer.advance();
    if (last.kind == Token::stray || last.kind == Token::colon || !test(last, lexer.token())) return false;
  }
  return last.ends_value();
}

}  // namespace

std::optional<Token> first_sign(const Source& source, Offset line) {
  for (Lexer lexer{source, line}; lexer.token().kind != Token::end; lexer.advance()) {
    const Token& token = lexer.token();
    const char* const at = source.at(token.offset);
    const bool in_time = token.offset > line && text::is_digit(at[-1]) && text::is_digit(at[1]);
    if (token.compares() || (token.kind == Token::colon && !in_time)) return token;
  }
  return std::nullopt;
}

bool looks_like_condition(const Source& source, Offset line) {
  const std::optional<Token> sign = first_sign(source, line);
  return sign && sign->offset > line && sign->compares() &&
         has_only(past_opening(source, line), [](const Token& token, const Token& next) {
           return !next.compares() || token.ends_value();  // `->` is an arrow
         });
}

SyntaxError not_a_definition(const Source& source, Offset line) {
  constexpr std::string_view rule = "a name is words of letters, digits and '_', and starts with no digit";
  Lexer lexer{source, line};
  const Token first = lexer.token();
  lexer.advance();
  const std::optional<Token> sign = first_sign(source, line);
  for (Lexer rest{source, line}; sign && sign->kind > Token::equal && rest.token().kind != Token::end;
       rest.advance()) {
    if (rest.token().kind == Token::stray || rest.token().kind == Token::semicolon)
      return unexpected(rest, "a condition of numbers, names and operators");
  }
  const Offset fault = first.kind == Token::name ? lexer.token().offset : line;
  if (sign && sign->offset > line) {
    const std::string_view name{source.at(line), source.at(sign->offset)};
    return {source.locate(fault), quoted(name.substr(0, name.find_last_not_of(" \t") + 1)) + " is not a name",
            format("{}; units and remarks go after a #", rule)};
  }
  return {
      source.locate(fault),
      (first.kind == Token::name ? "expected ':' or '=' after the name " : "expected a name, but found ") +
          quoted(lexer.text(first)),
      format("a line is 'name: formula' or a comparison, where {}; a comment starts with #", rule)};
}

bool gives_a_number(const Source& source, Offset line) {
  const std::optional<Token> sign = first_sign(source, line);
  if (!sign || sign->offset == line) return false;  // `== 2024 ==` is a heading
  const std::string_view after = text::skip_spaces(source.from(source.at(sign->end_offset())));
  const std::size_t capitals = after.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  const bool has_code = capitals == 3 || (capitals < 3 && after[capitals] == '$');  // `USD 5`, `US$ 5`
  Lexer lexer = past_opening(source, source.offset_of(after.data() + (has_code ? capitals : 0)));
  if (lexer.token().kind == Token::stray && lexer.token().size > 1) lexer.advance();  // an unknown currency
  return lexer.token().kind == Token::number || lexer.token().kind == Token::date;
}

bool gives_a_formula(const Graph& graph, Offset line) {
  const std::optional<Token> sign = first_sign(graph.source(), line);
  if (!sign || sign->offset == line) return false;
  const bool is_arrow =
      *graph.source().at(sign->offset - 1) == '-' || *graph.source().at(sign->end_offset()) == '>';
  for (Lexer lexer{graph.source(), line}; sign->compares() && !is_arrow && lexer.token().kind != Token::end;
       lexer.advance()) {
    if (lexer.token().kind == Token::name && graph.find(lexer.text(lexer.token())) != no_node) return true;
  }
  const Lexer lexer = past_opening(graph.source(), sign->end_offset());
  return has_only(lexer, [&](const Token& token, const Token& next) {
    return token.kind != Token::name || graph.find(lexer.text(token)) != no_node ||
           (next.kind == Token::open && Function{lexer.text(token)}.exists());
  });
}

Note title_note(const Source& source, std::span<const Offset> titles) {
  constexpr std::size_t max_named = 10;
  std::string lines;
  for (const Offset title : titles.first(std::min(titles.size(), max_named))) {
    lines += (lines.empty() ? "" : ", ") + quoted(text::line_around(source.from(source.at(title)), 0));
  }
  if (titles.size() > max_named)
    lines += format(" and {} more", text::with_commas(titles.size() - max_named));
  return {source.locate(titles.front()), "skipped as a title: " + lines};
}

}  // namespace sagui::formula
