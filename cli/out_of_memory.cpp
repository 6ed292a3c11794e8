#include "out_of_memory.hpp"

#include <NTL/tools.h>
#include <gmp.h>

#include <cstdlib>

#include "command.hpp"
#include "io/console.hpp"

namespace sagui::cli {
namespace {

/// Allocates nothing.
[[noreturn]] void exit_with(const char* cause) noexcept {
  for (const char* const piece : {"sagui: error: ", cause, "\n"}) tell(piece);
  std::_Exit(static_cast<int>(Status::failed));
}

void* checked(void* block) {
  if (block == nullptr) exit_out_of_memory();
  return block;
}

}  // namespace

void exit_instead_of_aborting() {
  mp_set_memory_functions(
      [](std::size_t size) { return checked(std::malloc(size)); },
      [](void* block, std::size_t, std::size_t size) { return checked(std::realloc(block, size)); }, nullptr);
  NTL::ErrorMsgCallback = exit_with;
}

void exit_out_of_memory() noexcept { exit_with("out of memory"); }

}  // namespace sagui::cli
