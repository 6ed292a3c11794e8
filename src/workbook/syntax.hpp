// A cell's formula as a tree. From loosest to tightest: comparisons, `&`, `+ -`, `* /`, `^`, `%`, signs, `:`.
// All group from the left, so `-2^2` is 4 and `2^3^2` is 64.
#pragma once

#include <stdexcept>

#include "formula/op.hpp"
#include "workbook/book.hpp"

namespace sagui::workbook {

/// Thrown for what Sagui does not compute. It says what that is: "the function IRR".
struct Uncomputable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Expression {
  enum class Kind : std::uint8_t {
    omitted,  ///< An argument that is left empty.
    number,
    boolean,
    text,
    error,
    reference,
    name,
    external,  ///< Of another file, with no saved copy.
    negation,
    percentage,
    operations,  ///< Each part after the first has the operation that takes it in.
    concatenation,
    span,  ///< `:` between references that are not both addresses.
    call,
    array,  ///< Its parts are rows, whose parts are constants.
  };

  Kind kind = Kind::omitted;
  formula::Op op = {};
  double number = 0;
  std::string text = {};  ///< A function's name is in capitals, and has no `_xlfn.`.
  std::vector<Expression> parts = {};
  // Of a reference or a name:
  std::optional<std::uint32_t> sheet = {};
  Area area = {};
  /// Where it is in the formula's text. Only a plain address ends in its area.
  std::uint32_t begin = 0;
  std::uint32_t area_begin = 0;
  std::uint32_t end = 0;

  /// The cells of a reference in a formula that was written at `origin` and stands at `cell`.
  [[nodiscard]] Range range(Address origin, Address cell) const {
    return area.moved(origin, cell).on(sheet.value_or(cell.sheet));
  }
};

/// Throws Uncomputable for text that it cannot read. Sheets and tables are looked up at once.
Expression parse_formula(const Book& book, std::string_view text, Address origin);

/// Takes the comparison that opens the text, as in a criterion.
std::optional<formula::Op> take_comparison(std::string_view& text);

}  // namespace sagui::workbook
