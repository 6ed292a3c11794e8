// A square of pixels a cell, a row at a time, in as few bits a pixel as the colours allow.
#include <algorithm>
#include <array>
#include <vector>

#include "machine/context_scope.hpp"
#include "spiral/picture/png_encoder.hpp"
#include "spiral/picture/scene.hpp"

namespace sagui::spiral {
namespace {

constexpr std::int64_t pleasant_side = 800;  // in pixels: a smaller picture is enlarged toward it
constexpr png_color white{255, 255, 255};
constexpr png_color black{0, 0, 0};
constexpr png_color mark_colour{217, 72, 15};
constexpr std::uint8_t darkest_shade = 254;

/// The last colour is the marks', if there are any.
std::vector<png_color> palette_of(const Scene& scene) {
  if (scene.primes && scene.marks.empty()) return {white, black};
  if (scene.primes) return {white, black, mark_colour, mark_colour};
  constexpr std::array<png_color, 3> stops{{{255, 250, 205}, {65, 182, 196}, {12, 36, 104}}};
  constexpr int stretch = darkest_shade / 2;
  std::vector<png_color> palette;
  for (int shade = 0; shade <= darkest_shade; ++shade) {
    const bool late = shade > stretch;
    const auto mix = [&](png_byte png_color::* channel) {
      const int from = stops[late ? 1 : 0].*channel;
      const int to = stops[late ? 2 : 1].*channel;
      return static_cast<png_byte>(from + (to - from) * (late ? shade - stretch : shade) / stretch);
    };
    palette.push_back({mix(&png_color::red), mix(&png_color::green), mix(&png_color::blue)});
  }
  palette.push_back(mark_colour);
  return palette;
}

void paint_cells(const Scene& scene, std::int64_t row, std::vector<std::uint8_t>& colours) {
  if (!scene.primes) return scene.window.progress_along(row, darkest_shade, colours);
  std::int64_t column = 0;
  for (std::uint8_t& colour : colours) colour = scene.primes->has({column++, row}) ? 1 : 0;
}

}  // namespace

void write_png(const Scene& scene, const Writer& writer) {
  const Window& window = scene.window;
  const std::int64_t scale =
      std::max<std::int64_t>(1, pleasant_side / std::max(window.width(), window.height()));
  const std::vector<png_color> palette = palette_of(scene);
  const bool is_prime_map = scene.primes && scene.marks.empty() && scale == 1;

  PngEncoder encoder{writer};
  encoder.start(
      {window.width() * scale, window.height() * scale, palette, is_prime_map, scene.primes && scale == 1});
  std::vector<std::uint8_t> colours(static_cast<std::size_t>(window.width()));
  std::vector<std::uint8_t> pixels;
  auto mark = scene.marks.begin();
  for (std::int64_t row = 0; row < window.height(); ++row) {
    machine::check_cancelled();
    if (is_prime_map) {
      encoder.write_row(scene.primes->row(row));
      continue;
    }
    paint_cells(scene, row, colours);
    for (; mark != scene.marks.end() && mark->row == row; ++mark) {
      colours[static_cast<std::size_t>(mark->column)] = static_cast<std::uint8_t>(palette.size() - 1);
    }
    if (scale > 1) {
      pixels.clear();
      for (const std::uint8_t colour : colours)
        pixels.insert(pixels.end(), static_cast<std::size_t>(scale), colour);
    }
    for (std::int64_t copy = 0; copy < scale; ++copy)
      encoder.write_row((scale > 1 ? pixels : colours).data());
  }
  encoder.finish();
}

}  // namespace sagui::spiral
