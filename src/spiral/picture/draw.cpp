#include "machine/context_scope.hpp"
#include "sagui/spiral_picture.hpp"
#include "spiral/picture/scene.hpp"

namespace sagui::spiral {

void draw(const Picture& picture, PictureFormat format, const Writer& writer) {
  const machine::ContextScope scope{picture.context};
  Scene scene{Window{picture.area, picture.spiral, format}};
  for (const Integer& mark : picture.marks) scene.marks.insert(scene.window.find(mark));
  if (picture.primes) scene.primes.emplace(scene.window);
  switch (format) {
    case PictureFormat::text: return write_text(scene, writer);
    case PictureFormat::svg: return write_svg(scene, writer);
    case PictureFormat::png: return write_png(scene, writer);
  }
}

}  // namespace sagui::spiral
