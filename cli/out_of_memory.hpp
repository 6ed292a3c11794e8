// Ends the program with a message when GMP or NTL runs out of memory, where they would otherwise abort.
#pragma once

namespace sagui::cli {

/// Neither can be unwound, so this is the program's choice to make and not the library's.
void exit_instead_of_aborting();

[[noreturn]] void exit_out_of_memory() noexcept;

}  // namespace sagui::cli
