#include "machine/pages.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace sagui::machine {
namespace {

// Below this, clearing a whole huge page costs more than it saves.
bool is_mapped(std::size_t size) { return size >= huge_page / 4; }

/// By default glibc returns the top of its heap to the system beyond 128 KiB, so a program that solves puzzle
/// after puzzle would fault the same pages in each time. Freeing one larger block raises that mark
/// (mallopt(3)).
void keep_heap_warm() {
  [[maybe_unused]] static const bool done = [] {
    void* volatile block = std::malloc(huge_page / 2);
    std::free(block);
    return true;
  }();
}

}  // namespace

Pages::Pages(Pages&& other) noexcept
    : data_{std::exchange(other.data_, nullptr)}, size_{std::exchange(other.size_, 0)} {}

Pages& Pages::operator=(Pages other) noexcept {
  std::swap(data_, other.data_);
  std::swap(size_, other.size_);
  return *this;
}

Pages::~Pages() {
  if (is_mapped(size_)) {
    ::munmap(data_, size_);
  } else {
    std::free(data_);
  }
}

bool Pages::starts_as_zeros() const { return is_mapped(size_); }

void Pages::grow(std::size_t size) {
  if (size <= size_) return;
  keep_heap_warm();
  void* grown = nullptr;
  if (is_mapped(size)) {
    size = (size + huge_page - 1) / huge_page * huge_page;
    grown = is_mapped(size_)
                ? ::mremap(data_, size_, size, MREMAP_MAYMOVE)
                : ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (grown == MAP_FAILED) throw std::bad_alloc{};
    ::madvise(grown, size, MADV_HUGEPAGE);
    if (size_ > 0 && !is_mapped(size_)) {
      std::memcpy(grown, data_, size_);
      std::free(data_);
    }
  } else if (grown = std::realloc(data_, size); grown == nullptr) {
    throw std::bad_alloc{};
  }
  data_ = grown;
  size_ = size;
}

}  // namespace sagui::machine
