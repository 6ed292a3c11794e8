// The one family of exceptions that the library throws, apart from std::bad_alloc.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sagui {

/// A place in the input.
struct Location {
  std::string file;
  std::uint64_t line = 0;    ///< From 1; 0 if the fault has no line.
  std::uint64_t column = 0;  ///< From 1, in characters.
  std::string excerpt;       ///< The line, clipped if long, with control characters escaped.
  std::size_t caret = 0;     ///< How many terminal cells of the excerpt lie before the place.

  /// `FILE:LINE:COLUMN`, or as much of it as is known.
  [[nodiscard]] std::string label() const;
};

/// `what()` is `FILE:LINE:COLUMN: error: cause`. All of its texts are safe to show on a terminal.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string_view cause, std::string_view fix = {});
  Error(Location where, std::string_view cause, std::string_view fix = {});

  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
  /// What to do about it; empty if there is nothing to suggest.
  [[nodiscard]] const std::string& fix() const noexcept { return fix_; }
  [[nodiscard]] const Location& location() const noexcept { return location_; }
  [[nodiscard]] std::uint64_t line() const noexcept { return location_.line; }
  [[nodiscard]] std::uint64_t column() const noexcept { return location_.column; }

  /// Gives a place to an error that has no line yet: arithmetic does not know whose line it is working on.
  void place_at(Location where);

  /// The whole message as the command prints it: the headline, the line, a caret and the fix.
  [[nodiscard]] std::string report(bool colour = false) const;

 private:
  Location location_;
  std::string cause_;
  std::string fix_;
};

/// The input is not UTF-8 text.
struct EncodingError : Error {
  using Error::Error;
};
/// A line does not follow the grammar, or the input is empty.
struct SyntaxError : Error {
  using Error::Error;
};
/// A name is undefined, defined twice, or not of the kind that the question needs.
struct NameError : Error {
  using Error::Error;
};
/// A definition needs itself.
struct CycleError : Error {
  using Error::Error;
};
/// A value is not allowed where it stands: a zero divisor, an even grid size, a cell outside the grid.
struct ValueError : Error {
  using Error::Error;
};
/// One of the documented limits is passed.
struct LimitError : Error {
  using Error::Error;
};
/// A goal that Sagui cannot solve completely, and so does not solve at all.
struct UnsupportedError : Error {
  using Error::Error;
};

/// Something that the user should know and that changes no answer, such as a skipped title.
struct Note {
  Location location;
  std::string text;

  /// `FILE:LINE:COLUMN: note: text`, with a newline.
  [[nodiscard]] std::string report() const;
};

}  // namespace sagui
