// A vector for the large tables, whose spare capacity may be written directly and then claimed. Where the
// system has them it is made of huge pages, which spare random reads a second miss in the page tables, and
// grow without being copied.
#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <span>
#include <utility>

#include "machine/system.hpp"

namespace sagui::machine {

/// `T` must survive being moved as bytes.
template <class T>
class Array {
 public:
  Array() = default;
  Array(Array&& other) noexcept
      : block_{std::exchange(other.block_, {})}, size_{std::exchange(other.size_, 0)} {}
  Array& operator=(Array other) noexcept {
    std::swap(block_, other.block_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~Array() {
    std::destroy_n(begin(), size_);
    system::release(block_);
  }

  static Array zeros(std::size_t size) {
    Array array;
    array.reserve_more(size);
    if (!system::is_mapped(array.block_.size()))
      std::ranges::fill(array.block_.first(size * sizeof(T)), std::byte{0});
    array.claim(size);
    return array;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* begin() { return reinterpret_cast<T*>(block_.data()); }
  [[nodiscard]] T* end() { return begin() + size_; }
  [[nodiscard]] const T* begin() const { return reinterpret_cast<const T*>(block_.data()); }
  [[nodiscard]] const T* end() const { return begin() + size_; }
  T& operator[](std::size_t index) { return begin()[index]; }
  const T& operator[](std::size_t index) const { return begin()[index]; }

  /// All of its memory, used or not.
  [[nodiscard]] std::span<std::byte> block() const { return block_; }

  /// Makes room for `count` elements from end() on.
  void reserve_more(std::size_t count) {
    const std::size_t needed = (size_ + count) * sizeof(T);
    if (needed > block_.size()) [[unlikely]] {
      // A quarter more keeps appending O(1), and wastes less than doubling would on a table of gigabytes.
      block_ = system::grow(block_, std::max(needed, block_.size() + block_.size() / 4 + 16 * sizeof(T)));
    }
  }
  /// Takes in `count` elements that were constructed from end() on.
  void claim(std::size_t count) { size_ += count; }

  /// Keeps the first `size` elements, and all the memory.
  void truncate(std::size_t size) {
    std::destroy(begin() + size, end());
    size_ = size;
  }

  void pop_back() { truncate(size_ - 1); }

  void append(std::span<const T> more) {
    reserve_more(more.size());
    std::uninitialized_copy(more.begin(), more.end(), end());
    claim(more.size());
  }

  void push_back(T value) {
    reserve_more(1);
    std::construct_at(end(), std::move(value));
    ++size_;
  }

 private:
  std::span<std::byte> block_;
  std::size_t size_ = 0;
};

}  // namespace sagui::machine
