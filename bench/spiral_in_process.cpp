// Times the spiral's library against its baselines, in turn, and compares their answers.
// Prints `work <TAB> baseline <TAB> baseline seconds <TAB> Sagui seconds`, each the median of the runs.
#include <png.h>

#include <algorithm>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "plain_formula.hpp"
#include "sagui/spiral_picture.hpp"
#include "turns.hpp"

namespace {

using namespace sagui::spiral;
using Work = std::function<void()>;

constexpr bench::Turns turns;

/// Numbers under 10^12, in batches that stay in the cache.
void race_batch_maps() {
  constexpr std::size_t size = 10'000;
  const auto repeated = [](auto batch) -> Work {
    return [=] {
      for (int i = 0; i < 1000; ++i) batch();
    };
  };
  std::mt19937_64 random{1};
  std::vector<std::uint64_t> numbers(size);
  for (std::uint64_t& number : numbers) number = 1 + random() % 1'000'000'000'000;
  std::vector<Point> plain_points(size);
  std::vector<Point> points(size);
  std::vector<std::uint64_t> plain_back(size);
  std::vector<std::uint64_t> back(size);
  std::size_t done = 0;
  for (const bool is_native : {false, true}) {
    const char* const name = is_native ? "plain formula, -march=native" : "plain formula";
    const auto forwards = is_native ? native::points_of : ordinary::points_of;
    const auto backwards = is_native ? native::numbers_of : ordinary::numbers_of;
    turns.race("10 million numbers to points, in batches", name,
               repeated([&] { forwards(numbers.data(), plain_points.data(), size); }),
               repeated([&] { done = points_of(numbers, points); }),
               [&] { return done == size && points == plain_points; });
    turns.race("10 million points to numbers, in batches", name,
               repeated([&] { backwards(points.data(), plain_back.data(), size); }),
               repeated([&] { done = numbers_of(points, back); }),
               [&] { return done == size && back == plain_back; });
  }
}

/// A little work for each cell, whose total does not depend on their order.
std::uint64_t weight(Point cell) { return static_cast<std::uint64_t>((cell.x * 40'503) ^ cell.y); }

void race_walk(const char* work, Rect area) {
  std::uint64_t expected = 0;
  std::uint64_t actual = 0;
  const auto loops = [&expected, area] {
    std::uint64_t total = 0;
    for (std::int64_t y = area.low.y; y <= area.high.y; ++y) {
      for (std::int64_t x = area.low.x; x <= area.high.x; ++x) total += weight({x, y});
    }
    expected = total;
  };
  const auto walk = [&actual, area] {
    std::uint64_t total = 0;
    for (const Point cell : Walk{area}) total += weight(cell);
    actual = total;
  };
  turns.race(work, "two nested loops", loops, walk, [&] { return expected == actual; });
}

void race_seek() {
  const Walk walk{around(4001, 2001)};
  std::vector<Point> stepped;
  std::vector<Point> sought;
  const auto visit = [&walk](std::vector<Point>& cells, auto reach) {
    cells.clear();
    for (std::uint64_t rank = 1; rank < walk.size(); rank += walk.size() / 8) cells.push_back(reach(rank));
  };
  const auto step_to = [&walk](std::uint64_t rank) {
    WalkIterator cell = walk.begin();
    while (cell.rank() != rank) ++cell;
    return *cell;
  };
  turns.race(
      "8 seeks in a 4001 x 2001 walk", "stepping there", [&] { visit(stepped, step_to); },
      [&] { visit(sought, [&walk](std::uint64_t rank) { return *walk.seek(rank); }); },
      [&] { return stepped == sought; });
}

/// The baseline works out each cell's key once, and keeps its vector from one run to the next.
void race_nearest_first(const char* work, std::int64_t radius, int repeats) {
  struct Keyed {
    std::uint64_t key;  // the squared distance, and then the cell's number
    Point cell;
  };
  const auto chained = [](std::uint64_t total, Point cell) { return 3 * total + weight(cell); };
  std::vector<Keyed> cells;
  std::uint64_t expected = 0;
  std::uint64_t actual = 0;
  const auto sort = [&] {
    std::uint64_t total = 0;
    for (int i = 0; i < repeats; ++i) {
      cells.clear();
      for (std::int64_t y = -radius; y <= radius; ++y) {
        for (std::int64_t x = -radius; x <= radius; ++x) {
          if (x * x + y * y > radius * radius) continue;
          cells.push_back({static_cast<std::uint64_t>(x * x + y * y) << 32 | *number_of({x, y}), {x, y}});
        }
      }
      std::ranges::sort(cells, [](const Keyed& a, const Keyed& b) { return a.key < b.key; });
      for (const Keyed& keyed : cells) total = chained(total, keyed.cell);
    }
    expected = total;
  };
  const auto walk = [&] {
    std::uint64_t total = 0;
    for (int i = 0; i < repeats; ++i) {
      for (const Point cell : NearestWalk{Disc{.radius = radius}}) total = chained(total, cell);
    }
    actual = total;
  };
  turns.race(work, "filling a vector and sorting it", sort, walk, [&] { return expected == actual; });
}

/// 1 for a prime and 0 for any other cell, in reading order.
std::vector<png_byte> ulam_pixels(std::int64_t side) {
  const auto cells = static_cast<std::size_t>(side * side);
  std::vector<png_byte> pixels(cells);
  std::vector<bool> composite(cells + 1);
  for (std::size_t number = 2; number <= cells; ++number) {
    if (composite[number]) continue;
    for (std::size_t multiple = number * number; multiple <= cells; multiple += number)
      composite[multiple] = true;
    const Point point = *point_of(number, {.first = Direction::east});
    pixels[static_cast<std::size_t>((side / 2 - point.y) * side + side / 2 + point.x)] = 1;
  }
  return pixels;
}

std::vector<png_byte> decoded(const std::string& png) {
  png_image image{.version = PNG_IMAGE_VERSION};
  png_image_begin_read_from_memory(&image, png.data(), png.size());
  image.format = PNG_FORMAT_GRAY;
  std::vector<png_byte> pixels(std::size_t{image.width} * image.height);
  png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr);
  return pixels;
}

/// libpng is given the finished pixels and writes one bit for each. Sagui has to find them too.
void race_ulam() {
  constexpr png_uint_32 side = 4001;
  const std::vector<png_byte> pixels = ulam_pixels(side);
  std::string expected(pixels.size(), '\0');
  std::string actual;
  const auto encode = [&] {
    constexpr std::array<png_byte, 2> palette{255, 0};
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = side,
                    .height = side,
                    .format = PNG_FORMAT_FLAG_COLORMAP,
                    .colormap_entries = 2};
    png_alloc_size_t size = expected.size();
    png_image_write_to_memory(&image, expected.data(), &size, 0, pixels.data(), 0, palette.data());
  };
  const auto paint = [&actual] {
    actual.clear();
    draw({.area = big_around(side, side), .spiral = {.first = Direction::east}, .primes = true},
         PictureFormat::png, [&actual](std::string_view bytes) { actual += bytes; });
  };
  turns.race("Ulam's picture, 4001 x 4001, as PNG", "libpng encoding alone", encode, paint, [&] {
    const std::vector<png_byte> seen = decoded(actual);
    return seen.size() == pixels.size() && seen == decoded(expected);
  });
}

}  // namespace

int main() {
  race_batch_maps();
  race_walk("Walk of 4001 x 4001 cells", around(4001, 4001));
  race_walk("Walk of 4000 x 1000 cells, off centre", {{-500, 100}, {3499, 1099}});
  race_walk("Walk of 1 x 3,000,000 cells", around(1, 3'000'000));
  race_seek();
  race_nearest_first("1000 nearest-first walks of a disc of radius 16", 16, 1000);
  race_nearest_first("Nearest-first walk of a disc of radius 500", 500, 1);
  race_ulam();
}
