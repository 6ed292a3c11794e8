#if defined(__linux__) && !defined(SAGUI_PORTABLE)
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#include "machine/system.hpp"

namespace sagui::machine::system {

// Below this, clearing a whole huge page costs more than it saves.
bool is_mapped(std::size_t size) { return size >= huge_page / 4; }

std::span<std::byte> grow(std::span<std::byte> block, std::size_t size) {
  if (!is_mapped(size)) {
    void* const grown = std::realloc(block.data(), size);
    if (grown == nullptr) throw std::bad_alloc{};
    return {static_cast<std::byte*>(grown), size};
  }
  size = (size + huge_page - 1) / huge_page * huge_page;
  void* const grown = is_mapped(block.size())
                          ? ::mremap(block.data(), block.size(), size, MREMAP_MAYMOVE)
                          : ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (grown == MAP_FAILED) throw std::bad_alloc{};
  ::madvise(grown, size, MADV_HUGEPAGE);
  if (!is_mapped(block.size())) {
    std::ranges::copy(block, static_cast<std::byte*>(grown));
    std::free(block.data());
  }
  return {static_cast<std::byte*>(grown), size};
}

void release(std::span<std::byte> block) noexcept {
  if (is_mapped(block.size())) {
    ::munmap(block.data(), block.size());
  } else {
    std::free(block.data());
  }
}

void populate(std::span<std::byte> pages) noexcept {
  ::madvise(pages.data(), pages.size(), MADV_POPULATE_WRITE);
}

void move_to_another_core(std::jthread& thread) noexcept {
  cpu_set_t allowed;
  const int here = ::sched_getcpu();
  if (here < 0 || ::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(static_cast<unsigned>(here), &others);
  ::pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);  // fails if there is no other
  ::pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
}

}  // namespace sagui::machine::system
#endif
