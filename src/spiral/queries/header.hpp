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
  bool reads_as_prose;   // and it has no symbol such as SZ, nor a name out of its usual place
};

/// Nothing if it is plainly no header, of this form or another.
std::optional<Header> read_header(std::string_view line, const Form& form);

/// Whether the line mentions all of the form's columns, but in another order, as `y (m), x (m)` does.
/// With `as_a_list`, no more than a separator and one word may stand between two of them.
bool mentions_another_order(std::string_view line, const Form& form, bool as_a_list);

/// For each column of the form, the names that it may have.
std::string accepted_names(const Form& form);

}  // namespace sagui::spiral
