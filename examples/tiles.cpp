// Loads the tiles around a moving player, nearest first and a few each frame. It needs only sagui::spiral.
#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <ranges>
#include <sagui/spiral.hpp>
#include <set>

namespace spiral = sagui::spiral;

int main() {
  constexpr spiral::Rect world{{0, 0}, {99, 49}};
  constexpr int tiles_per_frame = 4;
  std::set<spiral::Point> loaded;

  for (const spiral::Point player : {spiral::Point{0, 0}, {1, 0}, {2, 1}, {3, 1}}) {
    // The view, cut at the world's edge. The walk spends nothing on the tiles that are cut off.
    const spiral::Spiral from_player{.center = player};
    const auto [low, high] = spiral::around(7, 5, from_player);
    const spiral::Rect view{{std::max(low.x, world.low.x), std::max(low.y, world.low.y)},
                            {std::min(high.x, world.high.x), std::min(high.y, world.high.y)}};
    std::erase_if(loaded, [&](spiral::Point tile) { return !view.contains(tile); });

    std::printf("at %" PRId64 ",%" PRId64 " load", player.x, player.y);
    const auto is_missing = [&](spiral::Point tile) { return !loaded.contains(tile); };
    for (const spiral::Point tile : spiral::Walk{view, from_player} | std::views::filter(is_missing) |
                                        std::views::take(tiles_per_frame)) {
      std::printf(" %" PRId64 ",%" PRId64, tile.x, tile.y);
      loaded.insert(tile);
    }
    std::printf("\n");
  }
}
