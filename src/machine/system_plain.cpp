#if !defined(__linux__) || defined(SAGUI_PORTABLE)
#include <cstdlib>
#include <new>

#include "machine/system.hpp"

namespace sagui::machine::system {

bool is_mapped(std::size_t /*size*/) { return false; }

std::span<std::byte> grow(std::span<std::byte> block, std::size_t size) {
  void* const grown = std::realloc(block.data(), size);
  if (grown == nullptr) throw std::bad_alloc{};
  return {static_cast<std::byte*>(grown), size};
}

void release(std::span<std::byte> block) noexcept { std::free(block.data()); }

void populate(std::span<std::byte> /*pages*/) noexcept {}

void move_to_another_core(std::jthread& /*thread*/) noexcept {}

}  // namespace sagui::machine::system
#endif
