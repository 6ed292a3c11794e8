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
  explicit Output(Writer writer) : writer_{std::move(writer)} {}

  Output& operator<<(std::string_view piece) {
    if (piece.size() > capacity - size_) flush();
    if (piece.size() > capacity) {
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
    if (capacity - size_ < longest) flush();
    char* const at = block_.get() + size_;
    size_ += static_cast<std::size_t>(std::to_chars(at, at + longest, number).ptr - at);
    return *this;
  }

  void flush() {
    if (const std::size_t size = std::exchange(size_, 0); size > 0) writer_({block_.get(), size});
  }

 private:
  static constexpr std::size_t capacity = std::size_t{1} << 16;

  Writer writer_;
  std::unique_ptr<char[]> block_ = std::make_unique_for_overwrite<char[]>(capacity);
  std::size_t size_ = 0;
};

}  // namespace sagui::text
