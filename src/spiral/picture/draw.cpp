#include "sagui/spiral_picture.hpp"
#include "spiral/picture/scene.hpp"
#include "text/format.hpp"

namespace sagui::spiral {

void draw(const Picture& picture, PictureFormat format, const Writer& writer) {
  const bool png = format == PictureFormat::png;
  const std::string advice =
      png ? "draw it in parts, with --rect"
          : text::format("a PNG (-o FILE.png) may have {} cells a side", text::with_commas(longest_png_side));
  Scene scene{Window{picture.area, picture.spiral, png ? longest_png_side : longest_numbered_side, advice}};
  for (const Integer& mark : picture.marks) scene.marks.insert(scene.window.find(mark));
  if (picture.primes) scene.primes.emplace(scene.window);
  switch (format) {
    case PictureFormat::text: return write_text(scene, writer);
    case PictureFormat::svg: return write_svg(scene, writer);
    case PictureFormat::png: return write_png(scene, writer);
  }
}

}  // namespace sagui::spiral
