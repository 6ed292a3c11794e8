#if defined(__linux__) && !defined(SAGUI_PORTABLE)
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdlib>
#include <new>

#include "machine/system.hpp"

namespace sagui::machine::system {

namespace {

// glibc gives the top of its heap back to the system beyond 128 KiB, so a program that solves puzzle after
// puzzle would fault the same pages in each time. A few blocks of each middle size are kept instead: under 4
// MiB in all.
constexpr std::size_t smallest_kept = 4096;
constexpr std::size_t smallest_mapped =
    huge_page / 4;  // below it, clearing a huge page costs more than it saves
using Spares = std::array<std::atomic<void*>, 6>;

/// For a size that is a power of two.
Spares& spares_of(std::size_t size) {
  static constinit std::array<Spares, std::bit_width(smallest_mapped / smallest_kept) - 1> by_size{};
  return by_size[static_cast<std::size_t>(std::countr_zero(size / smallest_kept))];
}

bool is_kept(std::size_t size) {
  return size >= smallest_kept && size < smallest_mapped && std::has_single_bit(size);
}

void* allocate(std::size_t size) {
  if (is_mapped(size))
    return ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (is_kept(size)) {
    for (std::atomic<void*>& spare : spares_of(size)) {
      if (void* const block =
              spare.load(std::memory_order_relaxed) != nullptr ? spare.exchange(nullptr) : nullptr)
        return block;
    }
  }
  return std::malloc(size);
}

}  // namespace

bool is_mapped(std::size_t size) { return size >= smallest_mapped; }

std::span<std::byte> grow(std::span<std::byte> block, std::size_t size) {
  if (is_mapped(size)) size = (size + huge_page - 1) / huge_page * huge_page;
  if (size >= smallest_kept && is_kept(std::bit_ceil(size))) size = std::bit_ceil(size);
  const bool remaps = is_mapped(block.size());
  void* const grown = remaps ? ::mremap(block.data(), block.size(), size, MREMAP_MAYMOVE) : allocate(size);
  if (grown == nullptr || grown == MAP_FAILED) throw std::bad_alloc{};
  if (is_mapped(size)) ::madvise(grown, size, MADV_HUGEPAGE);
  if (!remaps && !block.empty()) {
    std::ranges::copy(block, static_cast<std::byte*>(grown));
    release(block);
  }
  return {static_cast<std::byte*>(grown), size};
}

void release(std::span<std::byte> block) noexcept {
  if (is_mapped(block.size())) {
    ::munmap(block.data(), block.size());
    return;
  }
  if (is_kept(block.size())) {
    for (std::atomic<void*>& spare : spares_of(block.size())) {
      if (void* none = nullptr; spare.load(std::memory_order_relaxed) == nullptr &&
                                spare.compare_exchange_strong(none, block.data()))
        return;
    }
  }
  std::free(block.data());
}

void populate(std::span<std::byte> pages) noexcept {
  ::madvise(pages.data(), pages.size(),
            MADV_POPULATE_WRITE);  // fails before Linux 5.14, which costs only time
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
