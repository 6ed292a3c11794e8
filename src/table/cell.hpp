// A cell's text as a number, as spreadsheets save it: `1.250,50`, `R$ 12`, `7.5 %`, `2024-01-15`, `TRUE`.
#pragma once

#include <string_view>

#include "sagui/number.hpp"

namespace sagui::table {

struct Notation {
  DecimalMark mark;  ///< Undeclared if nothing shows which it is.
  /// What shows it. Commas between the cells only suggest the point, as some spreadsheets always write them.
  enum class Evidence { doubtful, commas, semicolons, cells, declared } evidence;
  bool takes_dates = true;
  bool takes_truths = true;
};

/// Throws an Error that names the cause. If the cell has a currency sign, it must be `currency`, unless that
/// is empty.
Number read_cell(std::string_view cell, Notation notation, std::string_view currency);

/// A view that lasts; empty if it has none.
std::string_view currency_of(std::string_view cell);

/// The mark that can only be the decimal one in that cell, if any.
DecimalMark mark_shown_by(std::string_view cell);

bool looks_like_a_number(std::string_view cell);

}  // namespace sagui::table
