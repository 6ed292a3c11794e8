#include "machine/prefault.hpp"

#include <algorithm>
#include <vector>

#include "machine/system.hpp"

namespace sagui::machine {

using system::huge_page;

Prefault::Prefault(std::initializer_list<std::span<std::byte>> blocks) {
  const std::size_t largest = std::ranges::max(blocks, {}, &std::span<std::byte>::size).size();
  const std::size_t rounds = largest / huge_page;
  if (rounds < 2 || !system::is_mapped(largest)) return;
  worker_.emplace([this, rounds, all = std::vector(blocks)] {
    for (std::size_t round = 1; round < rounds && !stopped_; ++round) {
      for (const std::span<std::byte> block : all) {
        const std::size_t pages = block.size() / huge_page;
        const std::size_t page =
            std::max<std::size_t>(1, pages * round / rounds);  // the first is in use already
        if (page < pages) system::populate(block.subspan(page * huge_page, huge_page));
      }
    }
  });
}

}  // namespace sagui::machine
