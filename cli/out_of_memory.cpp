#include "out_of_memory.hpp"

#include <gmp.h>

#include <cstdlib>

#include "command.hpp"
#include "io/console.hpp"

namespace sagui::cli {
namespace {

void* checked(void* block) {
  if (block == nullptr) exit_out_of_memory();
  return block;
}

}  // namespace

void exit_when_gmp_runs_out() {
  mp_set_memory_functions(
      [](std::size_t size) { return checked(std::malloc(size)); },
      [](void* block, std::size_t, std::size_t size) { return checked(std::realloc(block, size)); }, nullptr);
}

void exit_out_of_memory() noexcept {
  tell("sagui: error: out of memory\n");
  std::_Exit(static_cast<int>(Status::failed));
}

}  // namespace sagui::cli
