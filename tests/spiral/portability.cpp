// Uses all of <sagui/spiral.hpp> after the macros that engines define. .ci/run gives it to each compiler.
#include <cstddef>  // first, since libstdc++ undefines min and max when it is first included

#if defined(_WIN32)
#include <windows.h>
#endif
// MinGW's <windows.h> keeps these two from C++, but Microsoft's does not.
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define check(condition) static_cast<void>(condition)

#include <sagui/spiral.hpp>

#if !defined(min) || !defined(max) || !defined(check)
#error "the header must leave its user's macros as they were"
#endif

int main() {
  using namespace sagui::spiral;
  const Disc view{{40, 30}, 20};
  const Spiral spiral = centered_on(view.bounds());
  std::vector<Point> cells;
  for (const Point cell : NearestWalk{view, spiral}) cells.push_back(cell);
  std::vector<std::uint64_t> numbers(cells.size());
  std::vector<Point> back(cells.size());
  const bool maps_agree =
      numbers_of(cells, numbers, spiral) == 1257 && points_of(numbers, back, spiral) == 1257 && back == cells;
  const bool walks_agree = AreaWalk{view, spiral}.count() == 1257 &&
                           *NearestWalk{view, spiral}.seek(1000) == cells[1000] &&
                           entering(Disc{view.center - Point{1, 0}, 20}, view, spiral).count() == 41 &&
                           Walk{view.bounds(), spiral}[9] == point_of(10, spiral);
  back[0].x = 1 << 30;  // too far for the kernel
  const bool far_agrees =
      numbers_of(back, numbers, spiral) == 1257 && numbers[0] == number_of(back[0], spiral);
  const std::hash<Point> hash;
  return maps_agree && walks_agree && far_agrees && hash(cells[0]) != hash(cells[1]) &&
                 cell_at(5, {5, 4}) == 10U
             ? 0
             : 1;
}
