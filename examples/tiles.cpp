// Loads the tiles around a moving player, nearest first, and drops those that go out of view. It needs only
// sagui::spiral.
#include <cinttypes>
#include <cstdio>
#include <sagui/spiral.hpp>
#include <unordered_set>

namespace spiral = sagui::spiral;

int main() {
  constexpr spiral::Rect world{{0, 0}, {99, 49}};
  std::unordered_set<spiral::Point> loaded;
  const auto print = [](spiral::Point tile) { std::printf(" %" PRId64 ",%" PRId64, tile.x, tile.y); };

  spiral::Area before;
  for (const spiral::Point player : {spiral::Point{0, 0}, {1, 0}, {2, 0}, {3, 0}}) {
    const spiral::Spiral from_player{.center = player};
    const spiral::Area view{spiral::Disc{player, 2}, world};  // cut at the world's edge
    std::printf("at");
    print(player);

    std::printf(" load");
    for (const spiral::Point tile : spiral::NearestWalk{view, from_player}) {
      if (loaded.insert(tile).second) print(tile);
    }

    // What would come into view on a step back is what has just left it.
    const spiral::AreaWalk left = spiral::entering(view, before, from_player);
    if (!left.empty()) std::printf(" drop");
    for (const spiral::Point tile : left) {
      loaded.erase(tile);
      print(tile);
    }
    std::printf("\n");
    before = view;
  }
}
