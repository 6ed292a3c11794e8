// The numbers as beads on the path. Only digits and signs are written as text, so nothing needs escaping.
#include <algorithm>
#include <string>

#include "machine/context_scope.hpp"
#include "spiral/picture/scene.hpp"
#include "text/format.hpp"
#include "text/output.hpp"

namespace sagui::spiral {
namespace {

constexpr std::int64_t bead_height = 30;
constexpr std::int64_t gap = 16;  // between beads, where the path shows
constexpr std::int64_t digit_width = 8;

struct Colours {
  std::string_view bead;
  std::string_view number;
};

Colours colours_of(const Scene& scene, Cell cell) {
  if (scene.marks.contains(cell)) return {"#d9480f", "#fff"};
  if (scene.shows_prime(cell)) return {"#1c4f8c", "#fff"};
  return {"#e7eef7", "#1b2733"};
}

/// The size of a cell, in pixels.
struct Grid {
  std::int64_t width;
  std::int64_t height;

  [[nodiscard]] Point middle(Cell cell) const {
    return {cell.column * width + width / 2, cell.row * height + height / 2};
  }
};

void write_path(const Window& window, Grid grid, text::Output& output) {
  output << R"(<path fill="none" stroke="#7c9cc4" stroke-width="4" stroke-linejoin="round" d=")";
  // With a border, the path is seen to enter and leave at the picture's edge.
  std::optional<Cell> pen;
  for (const Segment& segment : window.segments(1)) {
    const Point from = grid.middle(segment.first);
    if (pen != segment.first) output << 'M' << from.x << ' ' << from.y;
    pen = segment.at(segment.size);
    output << 'L' << grid.middle(*pen).x << ' ' << grid.middle(*pen).y;
  }
  output << "\"/>\n";
}

}  // namespace

void write_svg(const Scene& scene, const Writer& writer) {
  const Window& window = scene.window;
  const auto digits = static_cast<std::int64_t>(window.longest_numeral());
  const std::int64_t bead_width = std::max(bead_height, digits * digit_width + 10);
  const Grid grid{bead_width + gap, digits <= 4 ? bead_width + gap : bead_height + gap};

  text::Output output{writer};
  output << text::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
      R"( font-family="monospace" font-size="13" text-anchor="middle">)"
      "\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
      window.width() * grid.width, window.height() * grid.height);
  write_path(window, grid, output);
  for (std::int64_t row = 0; row < window.height(); ++row) {
    machine::check_cancelled();
    for (std::int64_t column = 0; column < window.width(); ++column) {
      const auto [x, y] = grid.middle({column, row});
      const Colours colours = colours_of(scene, {column, row});
      output << text::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}"/>)",
                             x - bead_width / 2, y - bead_height / 2, bead_width, bead_height,
                             bead_height / 2, colours.bead)
             << text::format("<text x=\"{}\" y=\"{}\" fill=\"{}\">{}</text>\n", x, y + 5, colours.number,
                             window.number_at({column, row}).get_str());
    }
  }
  output << "</svg>\n";
  output.flush();
}

}  // namespace sagui::spiral
