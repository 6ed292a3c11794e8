// The one family of exceptions that the library throws, apart from std::bad_alloc.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace sagui {

/// A place in the input.
struct Location {
  std::string file;
  std::uint64_t line = 0;    ///< From 1; 0 if the fault has no line.
  std::uint64_t column = 0;  ///< From 1, in characters.
  std::string excerpt;       ///< The line, clipped if long, with control characters escaped.
  std::size_t caret = 0;     ///< How many terminal cells of the excerpt lie before the place.
  std::string cell = {};     ///< In a workbook: `Sheet1!B7`, whose row and column are those above.

  /// `FILE:LINE:COLUMN` or `FILE:CELL`, or as much of it as is known.
  [[nodiscard]] std::string label() const;
};

/// What went wrong, for a program to act on. The words of a message may change; its code does not.
enum class ErrorCode {
  other,

  // The usual code of each type of error
  encoding,
  syntax,
  name,
  cycle,
  value,
  limit,
  unsupported,
  cancelled,

  // EncodingError
  not_a_workbook,  ///< A spreadsheet that is damaged, encrypted or of another format.
  // SyntaxError
  ambiguous_number,  ///< Declaring the decimal mark may settle it.
  // NameError
  undefined_name,
  defined_twice,
  comparison_as_value,
  unknown_not_named,
  ambiguous_sheet,  ///< Naming a sheet may settle it.
  no_humn,          ///< Part 2 of a puzzle whose `root` does not depend on `humn`.
  // ValueError
  division_by_zero,
  outside_domain,
  not_rational,          ///< A Number was asked for, and the value is a Real.
  root_has_no_sides,     ///< Part 2 of a puzzle whose `root` has no operator.
  cell_before_start,     ///< A spiral's cell whose number is less than the centre's.
  answer_not_judgeable,  ///< A puzzle for the dojo with an answer that is not one integer under 2^62.
  saved_value_differs,   ///< A workbook's cell, from what Sagui computes.
  // LimitError
  work_limit,
  memory_limit,
  grid_limit,              ///< The kata's `SZ`.
  area_limit,              ///< The cells of a walk, or a side of a PNG.
  numbered_picture_limit,  ///< A side of a picture as text or SVG.
  primes_limit,
  degree_limit,
  piece_limit,
  // UnsupportedError
  undecidable,   ///< A comparison or a rounding that no precision settles.
  needs_bounds,  ///< A goal that may have infinitely many solutions.
};

/// `what()` is `FILE:LINE:COLUMN: error: cause`. All of its texts are safe to show on a terminal.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string_view cause, std::string_view fix = {}, ErrorCode code = ErrorCode::other);
  Error(Location where, std::string_view cause, std::string_view fix = {}, ErrorCode code = ErrorCode::other);

  [[nodiscard]] ErrorCode code() const noexcept { return code_; }
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
  /// What to do about it; empty if there is nothing to suggest.
  [[nodiscard]] const std::string& fix() const noexcept { return fix_; }
  [[nodiscard]] const Location& location() const noexcept { return location_; }
  [[nodiscard]] std::uint64_t line() const noexcept { return location_.line; }
  [[nodiscard]] std::uint64_t column() const noexcept { return location_.column; }

  /// Gives a place to an error that has no line yet: arithmetic does not know whose line it is working on.
  void place_at(Location where);
  /// Adds advice after any that the fix already has.
  void add_fix(std::string_view advice);

  /// The whole message: the headline, the line, a caret and the fix.
  [[nodiscard]] std::string report(bool colour = false) const;

 private:
  Location location_;
  std::string cause_;
  std::string fix_;
  ErrorCode code_;
};

/// An Error whose code is `usual`, unless it is given a more exact one.
template <ErrorCode usual>
struct ErrorOfKind : Error {
  explicit ErrorOfKind(std::string_view cause, std::string_view fix = {}, ErrorCode code = usual)
      : Error{cause, fix, code} {}
  ErrorOfKind(Location where, std::string_view cause, std::string_view fix = {}, ErrorCode code = usual)
      : Error{std::move(where), cause, fix, code} {}
};

/// The input is not UTF-8 text, or not a sound workbook.
using EncodingError = ErrorOfKind<ErrorCode::encoding>;
/// A line does not follow the grammar or has two readings, or the input is empty.
using SyntaxError = ErrorOfKind<ErrorCode::syntax>;
/// A name is undefined, defined twice, or not of the kind that the question needs.
using NameError = ErrorOfKind<ErrorCode::name>;
/// A definition needs itself.
using CycleError = ErrorOfKind<ErrorCode::cycle>;
/// A value is not allowed where it stands: a zero divisor, an even grid size, a cell outside the grid.
using ValueError = ErrorOfKind<ErrorCode::value>;
/// One of the documented limits is passed.
using LimitError = ErrorOfKind<ErrorCode::limit>;
/// A goal that Sagui cannot solve completely, and so does not solve at all.
using UnsupportedError = ErrorOfKind<ErrorCode::unsupported>;

/// The caller asked for a stop.
using CancelledError = ErrorOfKind<ErrorCode::cancelled>;

/// Something that the user should know and that changes no answer, such as a skipped title.
struct Note {
  Location location;
  std::string text;

  /// `FILE:LINE:COLUMN: note: text`, with a newline.
  [[nodiscard]] std::string report() const;
};

}  // namespace sagui
