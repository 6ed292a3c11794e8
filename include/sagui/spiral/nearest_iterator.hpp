// A place on a nearest-first walk: the cells of one orbit that are in the area, and the orbits to come.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>

#include "sagui/spiral/area.hpp"
#include "sagui/spiral/orbits.hpp"
#include "sagui/spiral/route.hpp"

namespace sagui::spiral {

/// An input iterator that yields Points by value and does not refer to its NearestWalk. It holds O(radius)
/// memory, and `++` takes O(log radius). A copy goes on by itself.
class NearestIterator {
 public:
  using value_type = Point;
  using difference_type = std::int64_t;

  NearestIterator() = default;

  Point operator*() const noexcept { return center_ + offsets_[place_]; }
  NearestIterator& operator++() {
    if (++place_ == size_) refill();
    return *this;
  }
  void operator++(int) { ++*this; }
  friend bool operator==(const NearestIterator& at, std::default_sentinel_t) noexcept {
    return at.size_ == 0;
  }

 private:
  friend class NearestWalk;

  NearestIterator(const Area& area, const detail::Route& route, detail::Int128 first_key,
                  detail::Int128 last_key)
      : orbits_{route.legs.area, route.way(), first_key, last_key},
        center_{route.center},
        x_axis_{route.turned({1, 0})},
        y_axis_{route.turned({0, 1})},
        inward_{route.inward},
        bounds_{area.bounds().low - center_, area.bounds().high - center_} {
    if (area.disc() && area.disc()->center != center_) {
      off_center_disc_ = area.disc();
    } else {
      last_whole_ring_ = std::min({-bounds_.low.x, -bounds_.low.y, bounds_.high.x, bounds_.high.y});
    }
    refill();
  }

  void refill() {
    place_ = size_ = 0;
    while (size_ == 0) {
      const std::optional<detail::Orbit> orbit = orbits_.next();
      if (!orbit) return;
      take(*orbit);
    }
    if (inward_) std::reverse(offsets_.data(), offsets_.data() + size_);
  }

  void take(detail::Orbit orbit) noexcept {
    offsets_ = orbit.cells(x_axis_, y_axis_);
    const bool is_whole = orbit.ring <= last_whole_ring_;
    const unsigned stride = orbit.stride();
    if (is_whole && stride == 1) [[likely]] {
      size_ = 8;
      return;
    }
    unsigned kept = 0;
    for (unsigned i = stride - 1; i < 8; i += stride) {
      if (is_whole || is_in_area(offsets_[i])) offsets_[kept++] = offsets_[i];
    }
    size_ = kept;
  }

  /// Outside the bounds the cell's coordinates may not fit 64 bits, so those are tested first.
  [[nodiscard]] bool is_in_area(Point offset) const noexcept {
    return bounds_.contains(offset) && (!off_center_disc_ || off_center_disc_->contains(center_ + offset));
  }

  detail::Orbits orbits_;
  Point center_;
  Point x_axis_;
  Point y_axis_;
  bool inward_ = false;
  Rect bounds_;                          // from the centre
  std::optional<Disc> off_center_disc_;  // any other ends where the keys do
  std::int64_t last_whole_ring_ = -1;    // up to here, every cell of an orbit is in the area
  std::array<Point, 8> offsets_;
  unsigned place_ = 0;
  unsigned size_ = 0;
};

}  // namespace sagui::spiral
