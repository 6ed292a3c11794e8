#include "machine/prefault.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <vector>

#include "machine/pages.hpp"

namespace sagui::machine {

Prefault::Prefault(std::initializer_list<std::span<std::byte>> blocks) {
  const std::size_t rounds = std::ranges::max(blocks, {}, &std::span<std::byte>::size).size() / huge_page;
  if (rounds < 2) return;
  worker_.emplace([this, rounds, all = std::vector(blocks)] {
    for (std::size_t round = 1; round < rounds && !stopped_; ++round) {
      for (const std::span<std::byte> block : all) {
        const std::size_t pages = block.size() / huge_page;
        if (pages > 1)
          ::madvise(&block[std::max<std::size_t>(1, pages * round / rounds) * huge_page], huge_page,
                    MADV_POPULATE_WRITE);
      }
    }
  });
}

}  // namespace sagui::machine
