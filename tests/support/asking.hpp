// Questions about a workbook's bytes, which give their answer or their error as text.
#pragma once

#include "sagui/model.hpp"
#include "support/shell.hpp"
#include "support/workbooks.hpp"

namespace sagui::test {

inline std::string value_in(const std::string& book, const std::string& name,
                            const std::vector<std::string>& settings = {}) try {
  return Model{book, {.settings = settings}}.value(name).to_string();
} catch (const Error& error) {
  return error.report();
}

inline std::string solutions_in(const std::string& book, const std::string& goal, const std::string& unknown,
                                const SolveOptions& options = {}) try {
  return report(Model{book}.solve(goal, unknown, options), {}, Format::text);
} catch (const Error& error) {
  return error.report();
}

inline std::string notes_on(const std::string& book, const std::string& name,
                            const std::vector<std::string>& settings = {}) {
  std::string notes;
  (void)Model{book, {.settings = settings, .on_note = [&notes](const Note& note) { notes += note.report(); }}}
      .real(name);
  return notes;
}

}  // namespace sagui::test
