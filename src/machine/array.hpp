// A vector on Pages, whose spare room may be written directly and then claimed.
#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <span>
#include <utility>

#include "machine/pages.hpp"

namespace sagui::machine {

/// `T` must survive being moved as bytes.
template <class T>
class Array {
 public:
  Array() = default;
  Array(Array&& other) noexcept : pages_{std::move(other.pages_)}, size_{std::exchange(other.size_, 0)} {}
  Array& operator=(Array other) noexcept {
    std::swap(pages_, other.pages_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~Array() { std::destroy_n(begin(), size_); }

  static Array zeros(std::size_t size) {
    Array array;
    array.reserve_more(size);
    if (!array.pages_.starts_as_zeros() && size > 0) std::memset(array.pages_.data(), 0, size * sizeof(T));
    array.claim(size);
    return array;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* begin() { return static_cast<T*>(pages_.data()); }
  [[nodiscard]] T* end() { return begin() + size_; }
  [[nodiscard]] const T* begin() const { return static_cast<const T*>(pages_.data()); }
  [[nodiscard]] const T* end() const { return begin() + size_; }
  T& operator[](std::size_t index) { return begin()[index]; }
  const T& operator[](std::size_t index) const { return begin()[index]; }

  /// All of its memory, used or not.
  [[nodiscard]] std::span<std::byte> block() const {
    return {static_cast<std::byte*>(pages_.data()), pages_.size()};
  }

  /// Makes room for `count` elements from end() on.
  void reserve_more(std::size_t count) {
    const std::size_t needed = (size_ + count) * sizeof(T);
    if (needed > pages_.size()) [[unlikely]] {
      pages_.grow(std::max(needed, pages_.size() + pages_.size() / 4 + 16 * sizeof(T)));
    }
  }
  /// Takes in `count` elements that were constructed from end() on.
  void claim(std::size_t count) { size_ += count; }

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
  Pages pages_;
  std::size_t size_ = 0;
};

}  // namespace sagui::machine
