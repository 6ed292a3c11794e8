// Ends the program with a message when GMP runs out of memory, where it would otherwise abort.
#pragma once

namespace sagui::cli {

/// GMP cannot be unwound, so this is the program's choice to make and not the library's.
void exit_when_gmp_runs_out();

[[noreturn]] void exit_out_of_memory() noexcept;

}  // namespace sagui::cli
