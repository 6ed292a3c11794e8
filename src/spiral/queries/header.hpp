// Reads a line as the names of columns.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "spiral/queries/columns.hpp"

namespace sagui::spiral {

struct Header {
  Columns columns;
  std::string fault;     // why it cannot be obeyed, such as a missing column; empty if it can
  bool may_be_sentence;  // as "Cell numbers" may: only spaces separate its names from other words
};

/// Nothing if it is plainly no header, of this form or another.
std::optional<Header> read_header(std::string_view line, const Form& form);

/// Whether the line mentions all of the form's columns, but in another order, as `y (m), x (m)` does.
/// With `alone`, it may have no other word.
bool mentions_another_order(std::string_view line, const Form& form, bool alone);

}  // namespace sagui::spiral
