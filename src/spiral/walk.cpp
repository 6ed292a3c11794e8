// <sagui/spiral_walk.hpp>: chooses among the header's three walks, and refuses what would take too long.
#include "sagui/spiral_text.hpp"
#include "sagui/spiral_walk.hpp"
#include "spiral/exact.hpp"
#include "spiral/write_cells.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::spiral {
namespace {

BigRect square_around(const BigDisc& disc, const BigSpiral& spiral) {
  if (disc.radius.number().sign() < 0) {
    throw ValueError{"the area is empty: it has a radius of " + text::quoted(disc.radius.text()),
                     "give a radius of 0 or more"};
  }
  const std::optional<std::int64_t> radius = disc.radius.number().to_int64();
  if (!radius || *radius > max_radius) {
    throw LimitError{"the radius is past a walk's limit of " + text::with_commas(max_radius)};
  }
  return big_around(2 * *radius + 1, 2 * *radius + 1, spiral);
}

/// WalkOptions in machine words, known to be within a walk's limits.
struct CheckedWalk {
  explicit CheckedWalk(const WalkOptions& options)
      : order{options.order}, nearest_first{options.nearest_first} {
    const auto* const disc = std::get_if<BigDisc>(&options.area);
    const BigRect bounds = disc ? square_around(*disc, options.spiral) : std::get<BigRect>(options.area);
    of_bounds = checked_walk(bounds, options.spiral, order);
    spiral = {options.spiral.first, options.spiral.clockwise, *in_words(options.spiral.center)};
    area = disc ? Area{Disc{spiral.center, *disc->radius.number().to_int64()}}
                : Area{Rect{*in_words(bounds.low), *in_words(bounds.high)}};
  }

  [[nodiscard]] bool is_plain() const { return !nearest_first && !area.disc(); }
  [[nodiscard]] bool is_wide() const { return detail::shorter_side(area.bounds()) > 2 * max_seek_radius + 1; }
  /// The part of a wide area in which places are sought.
  [[nodiscard]] Area middle() const { return {Disc{spiral.center, max_seek_radius}, area.bounds()}; }

  [[nodiscard]] bool can_start_after(std::uint64_t skip) const {
    if (!is_wide()) return true;
    // The farthest cells of a disc are all along its rim, so even the first takes a search.
    if (order == Order::inward) return skip == 0 && !(nearest_first && area.disc());
    return skip <= max_seek_radius || skip < NearestWalk{middle(), spiral}.count();
  }
  [[nodiscard]] bool can_rank(Point cell) const {
    return !is_wide() || (order == Order::outward && middle().contains(cell));
  }

  Order order;
  bool nearest_first;
  Walk of_bounds;
  Spiral spiral;
  Area area;
};

LimitError too_wide() {
  return LimitError{
      text::format(
          "the area is more than {} cells across, so the limit for finding a place in it is {} cells "
          "from the centre, on the way out",
          text::with_commas(2 * max_seek_radius + 1), text::with_commas(max_seek_radius)),
      "give a smaller area; an inward walk finds a place too, its last"};
}

}  // namespace

void write_walk(const WalkOptions& walk, const Writer& writer, std::uint64_t skip, std::uint64_t count) {
  const CheckedWalk checked{walk};
  if (checked.is_plain()) return write_cells(checked.of_bounds.slice(skip, count), writer);
  if (!checked.can_start_after(skip)) throw too_wide();
  const auto write = [&](const auto& cells) { write_cells(cells.seek(skip), cells.end(), count, writer); };
  if (walk.nearest_first) return write(NearestWalk{checked.area, checked.spiral, walk.order});
  write(AreaWalk{checked.area, checked.spiral, walk.order});
}

std::optional<std::uint64_t> rank_in_walk(const WalkOptions& walk, const BigPoint& cell) {
  const CheckedWalk checked{walk};
  const std::optional<Point> point = in_words(cell);
  if (!point || !checked.area.contains(*point)) return std::nullopt;
  if (checked.is_plain()) return checked.of_bounds.rank(*point);
  if (!checked.can_rank(*point)) throw too_wide();
  if (walk.nearest_first) return NearestWalk{checked.area, checked.spiral, walk.order}.rank(*point);
  return AreaWalk{checked.area, checked.spiral, walk.order}.rank(*point);
}

}  // namespace sagui::spiral
