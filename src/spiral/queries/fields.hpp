// The grammar of a line of queries, where no header says more:
//
//   line      = fence | { separator | field } [ "#" comment ]
//   separator = space | "," | ";"
//   field     = '"' text '"' | text without a separator or "#"
//
// Empty fields do not count, and a spreadsheet's failed cell is no comment.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "spiral/queries/form.hpp"

namespace sagui::spiral {

/// Views into the line, without quotes.
struct Fields {
  enum class Fault { none, failed_cell, open_quote, row_length, row_or_comment };

  std::size_t count = 0;
  std::array<std::string_view, max_fields + 1> first;  // one more, to point at a field too many
  std::string_view last;                               // or the field at fault
  std::string_view comment;                            // with its "#"; all of a fence line
  Fault fault = Fault::none;

  static Fields at_fault(Fault fault, std::string_view field) { return {.last = field, .fault = fault}; }

  void add(std::string_view field) {
    if (count < first.size()) first[count] = field;
    last = field;
    ++count;
  }
};

/// Whether the fields may be groups of thousands, as those of `1,000` and `1 000` may.
bool may_be_one_number(const Fields& fields);

/// Splits a line that has no line end. Any text splits; whether the fields are numbers is asked later.
Fields split_fields(std::string_view line);

}  // namespace sagui::spiral
