// A cell as messages and explanations show it.
#pragma once

#include <functional>

#include "sagui/error.hpp"
#include "workbook/book.hpp"

namespace sagui::workbook {

/// `Loan!B3`.
std::string full_address_text(const Book& book, Address cell);
/// With its sheet, if there are several.
std::string address_text(const Book& book, Address cell);

/// The nearest text to its left, if there is one.
std::string_view label_of(const Book& book, Address cell);
/// The cell that a label names: the next to its right that is not blank.
std::optional<Address> labelled_by(const Book& book, Address label);

/// The shortest that gives the same double.
std::string number_text(double number);
/// `1800`, `TRUE`, `'Yes'`, `#N/A`.
std::string saved_text(const Book& book, const Cell& cell);

/// As it reads in that cell, without its `=`. Each reference to one cell's value is as `replace` gives it,
/// unless that is empty.
std::string formula_text(const Book& book, Address cell,
                         const std::function<std::string(Address)>& replace = {});

/// `Payment: =PMT(B3/12,B4,-B2)`.
std::string summary_of(const Book& book, Address cell);

/// Its excerpt is the summary.
Location location_of(const Book& book, const std::string& file, Address cell);

}  // namespace sagui::workbook
