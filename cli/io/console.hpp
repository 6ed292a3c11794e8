// Standard output, for answers, and standard error, for everything else.
#pragma once

#include <string_view>

#include "sagui/error.hpp"

namespace sagui::cli {

struct IoError : Error {
  using Error::Error;
};

/// The error for a system call that has just failed: "cannot read 'x': Is a directory".
IoError system_failure(std::string_view action, std::string_view object);

/// Writes all of the bytes, or throws an IoError that names the file.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// Writes to standard output at once, unbuffered. A closed pipe ends the program quietly.
void print(std::string_view answer);

/// For a command that streams: where standard input or output is a pipe, lets it hold whole blocks.
void widen_pipes() noexcept;

/// Writes to standard error.
void tell(std::string_view message) noexcept;
void tell(const Error& error);
void tell(const Note& note);
/// For notes that should follow the answer or the error. Each is told once.
void tell_later(const Note& note);
void tell_what_is_left() noexcept;

/// Whether the descriptor is a terminal and NO_COLOR is unset.
bool wants_colour(int descriptor);

}  // namespace sagui::cli
