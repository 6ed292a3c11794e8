// Cuts a stream into blocks of whole lines, reading no more than it takes to get one line.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "sagui/stream.hpp"

namespace sagui::spiral {

/// A buffer with the margins that a Batch needs.
class Block {
 public:
  [[nodiscard]] std::string_view text() const;
  /// If so, the text is the start of a line that is past the limit.
  [[nodiscard]] bool is_too_long() const { return too_long_; }

 private:
  friend class BlockReader;

  /// Makes room for more bytes after the text, and returns where they go.
  char* extend(std::size_t more);

  std::unique_ptr<char[]> bytes_;
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
  bool too_long_ = false;
};

class BlockReader {
 public:
  /// With its answers, a block of this size stays in a core's second-level cache.
  static constexpr std::size_t read_size = std::size_t{128} << 10;

  /// The last line gets a line end if it has none. The block is empty only at the end of the input.
  void fill(Block& block, const Reader& reader);

 private:
  std::string_view read_more(Block& block, const Reader& reader);

  std::string unfinished_;  // the start of the next block's first line
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace sagui::spiral
