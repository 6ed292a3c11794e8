#include "sagui/error.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui {
namespace {

std::string headline(const Location& where, std::string_view severity, std::string_view message) {
  return text::format("{}: {}: {}", where.label(), severity, message);
}

}  // namespace

std::string Location::label() const {
  const std::string name = file.empty() ? "sagui" : text::printable(file);
  if (!cell.empty()) return name + ':' + text::printable(cell);
  return line == 0 ? name : text::format("{}:{}:{}", name, line, column);
}

Error::Error(std::string_view cause, std::string_view fix, ErrorCode code)
    : Error{Location{}, cause, fix, code} {}

Error::Error(Location where, std::string_view cause, std::string_view fix, ErrorCode code)
    : std::runtime_error{headline(where, "error", text::printable(cause))},
      location_{std::move(where)},
      cause_{text::printable(cause)},
      fix_{text::printable(fix)},
      code_{code} {}

void Error::place_at(Location where) {
  if (location_.line == 0) *this = Error{std::move(where), cause_, fix_, code_};
}

void Error::add_fix(std::string_view advice) {
  if (!fix_.empty() && !advice.empty()) fix_ += fix_.ends_with('?') ? " Or " : "; ";
  fix_ += text::printable(advice);
}

std::string Error::report(bool colour) const {
  const auto red = [colour](std::string_view word) {
    return colour ? text::format("\x1b[1;31m{}\x1b[0m", word) : std::string{word};
  };
  std::string message = headline(location_, red("error"), cause_) + '\n';
  if (location_.line != 0) {
    message += text::format("  {}\n  {}{}\n", location_.excerpt, std::string(location_.caret, ' '), red("^"));
  }
  if (!fix_.empty()) message += text::format("  fix: {}\n", fix_);
  return message;
}

std::string Note::report() const { return headline(location, "note", text::printable(text)) + '\n'; }

}  // namespace sagui
