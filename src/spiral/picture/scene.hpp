// What a picture shows, checked and worked out, and the three ways to write it.
#pragma once

#include <optional>
#include <set>

#include "sagui/stream.hpp"
#include "spiral/picture/primes.hpp"
#include "spiral/picture/window.hpp"

namespace sagui::spiral {

struct Scene {
  Window window;
  std::set<Cell> marks;
  std::optional<PrimeMap> primes;

  [[nodiscard]] bool shows_prime(Cell cell) const { return primes && primes->has(cell); }
};

void write_text(const Scene& scene, const Writer& writer);
void write_svg(const Scene& scene, const Writer& writer);
void write_png(const Scene& scene, const Writer& writer);

}  // namespace sagui::spiral
