// Gathers small pieces of output into blocks, so that a Writer is called seldom.
#pragma once

#include <charconv>
#include <concepts>
#include <cstring>
#include <memory>
#include <string_view>
#include <utility>

#include "sagui/stream.hpp"

namespace sagui::text {

/// Call flush() at the end: a destructor could not report a failed write.
class Output {
 public:
  explicit Output(Writer writer, std::size_t capacity = std::size_t{1} << 16)
      : writer_{std::move(writer)}, capacity_{capacity} {}

  Output& operator<<(std::string_view piece) {
    if (piece.size() > capacity_ - size_) flush();
    if (piece.size() > capacity_) {
      writer_(piece);
    } else if (!piece.empty()) {
      std::memcpy(block_.get() + size_, piece.data(), piece.size());
      size_ += piece.size();
    }
    return *this;
  }

  Output& operator<<(char byte) { return *this << std::string_view{&byte, 1}; }

  Output& operator<<(std::integral auto number) {
    constexpr std::size_t longest = 20;
    char* const at = room_for(longest);
    keep_up_to(std::to_chars(at, at + longest, number).ptr);
    return *this;
  }

  /// A place to write up to `size` bytes, which is at most the capacity. Call keep_up_to() afterwards.
  char* room_for(std::size_t size) {
    if (capacity_ - size_ < size) flush();
    return block_.get() + size_;
  }

  void keep_up_to(const char* end) { size_ = static_cast<std::size_t>(end - block_.get()); }

  void flush() {
    if (const std::size_t size = std::exchange(size_, 0); size > 0) writer_({block_.get(), size});
  }

 private:
  Writer writer_;
  std::size_t capacity_;
  std::unique_ptr<char[]> block_ = std::make_unique_for_overwrite<char[]>(capacity_);
  std::size_t size_ = 0;
};

}  // namespace sagui::text
