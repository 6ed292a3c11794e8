// A loop in stages, each `lag` indices behind the one before, so that memory which one stage asks for has
// arrived when the next needs it. With a lag of zero it compiles to the plain loop.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

namespace sagui::machine {

/// Each stage is called with every index below `count`, in order. There may be up to four.
template <std::size_t lag, class... Stages>
[[gnu::always_inline]] inline void pipeline(std::size_t count, const Stages&... stages) {
  for (std::size_t newest = 0; newest < count + lag * sizeof...(Stages); ++newest) {
    std::size_t index = newest + lag;
    // Before a stage's first turn its index wraps around, so one comparison covers both ends.
    (((index -= lag) < count ? stages(index) : void()), ...);
  }
}

/// What one stage leaves for the later ones. It outlasts four stages, and its size makes `%` a mask.
template <class T, std::size_t lag>
struct Ring {
  T& operator[](std::size_t index) { return items[index % items.size()]; }

  std::array<T, std::bit_ceil(4 * lag)> items;
};

template <std::size_t lag>
[[gnu::always_inline]] inline void prefetch_for(const void* address) {
  if (lag == 0) return;
  __builtin_prefetch(address);
  asm volatile("");  // g++ drops the call to a stage that does nothing but prefetch
}

}  // namespace sagui::machine
