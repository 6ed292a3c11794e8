#include "spiral/queries/blocks.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "sagui/spiral_text.hpp"
#include "spiral/queries/batch.hpp"
#include "text/lines.hpp"

namespace sagui::spiral {

std::string_view Block::text() const { return {bytes_.get() + block_margin, size_}; }

char* Block::extend(std::size_t more) {
  if (!bytes_ || size_ + more > capacity_) {
    const std::size_t capacity = 2 * std::max(size_ + more, BlockReader::read_size);
    auto larger = std::make_unique_for_overwrite<char[]>(capacity + 2 * block_margin);
    std::memset(larger.get(), 0, block_margin);
    if (size_ > 0) text().copy(larger.get() + block_margin, size_);
    bytes_ = std::move(larger);
    capacity_ = capacity;
  }
  return bytes_.get() + block_margin + size_;
}

std::string_view BlockReader::read_more(Block& block, const Reader& reader) {
  char* const at = block.extend(read_size);
  ended_ = true;  // a Reader that throws is not called again
  std::size_t size = reader({at, read_size});
  ended_ = size == 0;
  // A line that ends in CR is answered at once, so the LF of a CRLF may come a block late.
  if (std::exchange(after_return_, size > 0 && at[size - 1] == '\r') && size > 0 && at[0] == '\n') {
    std::memmove(at, at + 1, --size);
  }
  if (ended_ && block.size_ > 0) at[size++] = '\n';
  block.size_ += size;
  return {at, size};
}

void BlockReader::fill(Block& block, const Reader& reader) {
  block.size_ = 0;
  block.size_ = unfinished_.copy(block.extend(unfinished_.size()), unfinished_.size());
  unfinished_.clear();
  while (!ended_) {
    const std::size_t before = block.size_;
    const std::string_view fresh = read_more(block, reader);
    const auto first_end = std::ranges::find_if(fresh, text::is_line_end);
    if (before + static_cast<std::size_t>(first_end - fresh.begin()) > longest_query_line) {
      block.too_long_ = ended_ = true;
    } else if (first_end != fresh.end()) {
      unfinished_ = fresh.substr(fresh.find_last_of("\r\n") + 1);
      block.size_ -= unfinished_.size();
      break;
    }
  }
  std::memset(block.extend(0), 0, block_margin);
}

}  // namespace sagui::spiral
