// Shorthands for tests of formula files.
#pragma once

#include <gmpxx.h>

#include <string>
#include <string_view>

#include "sagui/model.hpp"

namespace sagui::test {

/// The exact value of one expression, as a fraction.
inline std::string value_of(const std::string& expression, const ModelOptions& options = {}) {
  return Model{"it: " + expression, options}.value("it").to_string();
}

/// The solutions for x as `solve` prints them, on one line.
inline std::string solutions_of(std::string_view file, std::string_view goal,
                                const SolveOptions& options = {}, const Style& style = {}) {
  std::string line;
  for (const char byte : to_text(Model{file}.solve(goal, "x", options), style))
    line += byte == '\n' ? ';' : byte;
  line.pop_back();
  return line;
}

inline Number to_number(const mpq_class& value) { return Number::parse(value.get_str()); }
inline mpq_class to_mpq(const Number& value) { return mpq_class{value.to_string()}; }

inline std::string repeated(std::string_view piece, std::size_t times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

/// `a1: ...` to `aN: ...`, where each `@` of the formula stands for the name before.
inline std::string chain(std::size_t length, std::string_view formula) {
  std::string text;
  for (std::size_t link = 1; link <= length; ++link) {
    text += 'a' + std::to_string(link) + ": ";
    for (const char byte : formula) text += byte == '@' ? 'a' + std::to_string(link - 1) : std::string{byte};
    text += '\n';
  }
  return text;
}

}  // namespace sagui::test
