// A rectangle's cells by distance from the origin, up to eight at a time.
//
// The mirror images (±a, ±b) and (±b, ±a) of a cell, its orbit, are equally far away and lie on one ring.
// Two orbits that are equally far away lie on different rings, so sorting orbits by distance and then by
// ring leaves ties in spiral order. Fold the rectangle into the first quadrant: each of its rows is then
// sorted already, and a heap merges the rows. A row joins the heap only when the one before it has begun, so
// the heap grows with the distance reached, and never past the rectangle's shorter side.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "sagui/spiral/distance.hpp"
#include "sagui/spiral/rect.hpp"

namespace sagui::spiral::detail {

struct Orbit {
  std::int64_t ring = 0;
  std::int64_t aside = 0;  ///< From the middle of the ring's side: 0 to `ring`.

  /// In spiral order, where `x` and `y` are the unit steps of the plain spiral's axes. On an axis or a
  /// diagonal each cell is there twice.
  [[nodiscard]] SAGUI_INLINE constexpr std::array<Point, 8> cells(Point x, Point y) const noexcept {
    const Point ax{ring * x.x, ring * x.y};
    const Point ay{ring * y.x, ring * y.y};
    const Point bx{aside * x.x, aside * x.y};
    const Point by{aside * y.x, aside * y.y};
    return {ay + bx, ay - bx, by - ax, -by - ax, -ay - bx, bx - ay, ax - by, ax + by};
  }
  /// Of `cells()`, the last of every so many are the distinct ones.
  [[nodiscard]] constexpr unsigned stride() const noexcept {
    if (ring == 0) return 8;
    return aside == 0 || aside == ring ? 2 : 1;
  }
  friend constexpr bool operator==(const Orbit&, const Orbit&) = default;
};

/// The absolute values of the coordinates of a rectangle's cells.
constexpr Rect folded(Rect area) noexcept {
  const auto [low, high] = area;
  return {{std::max({low.x, -high.x, std::int64_t{0}}), std::max({low.y, -high.y, std::int64_t{0}})},
          {std::max(-low.x, high.x), std::max(-low.y, high.y)}};
}

/// An orbit's key is its squared distance times `way`, which is 1 or -1, so keys rise on the way in too.
class Orbits {
 public:
  Orbits() = default;

  /// The orbits that meet `area` and have keys from `first_key` to `last_key`.
  Orbits(Rect area, std::int64_t way, Int128 first_key, Int128 last_key)
      : box_{folded(area)}, way_{way}, last_key_{last_key} {
    if (height(box_) > width(box_)) box_ = {{box_.low.y, box_.low.x}, {box_.high.y, box_.high.x}};
    heap_.reserve(
        static_cast<std::size_t>(std::min<std::uint64_t>(height(box_), 32)));  // small discs allocate once
    for (newest_row_ = way > 0 ? box_.low.y : box_.high.y; has_row(newest_row_); newest_row_ += way) {
      const Point cell{first_from(first_key, newest_row_), newest_row_};
      if (has_cell(cell)) push(cell);
      if (cell.x == row_start(cell.y)) break;  // the later rows are whole too
    }
  }

  std::optional<Orbit> next() {
    while (!heap_.empty() && heap_.front().key <= last_key_) {
      const Point cell = heap_.front().cell;
      const Point following{cell.x + way_, cell.y};
      if (has_cell(following)) {
        replace_top(entry(following));
      } else {
        std::pop_heap(heap_.begin(), heap_.end(), Later{way_});
        heap_.pop_back();
      }
      if (cell.y == newest_row_) {
        newest_row_ += way_;
        if (has_row(newest_row_)) push({row_start(newest_row_), newest_row_});
      }
      // A cell and its image in the diagonal come one after the other, and have the same orbit.
      const Orbit orbit{std::max(cell.x, cell.y), std::min(cell.x, cell.y)};
      if (orbit != previous_) return previous_ = orbit;
    }
    return std::nullopt;
  }

 private:
  struct Entry {
    Int128 key;
    Point cell;
  };

  struct Later {
    std::int64_t way;
    bool operator()(const Entry& a, const Entry& b) const noexcept {
      if (a.key != b.key) [[likely]]
        return a.key > b.key;
      return way * std::max(a.cell.x, a.cell.y) > way * std::max(b.cell.x, b.cell.y);
    }
  };

  /// If the box's corner is on the diagonal, all that lies above the diagonal has its image below it.
  [[nodiscard]] std::int64_t left_end(std::int64_t row) const noexcept {
    return box_.low.x == box_.low.y ? row : box_.low.x;
  }
  [[nodiscard]] std::int64_t row_start(std::int64_t row) const noexcept {
    return way_ > 0 ? left_end(row) : box_.high.x;
  }
  [[nodiscard]] bool has_row(std::int64_t row) const noexcept {
    return box_.low.y <= row && row <= box_.high.y;
  }
  [[nodiscard]] bool has_cell(Point cell) const noexcept {
    return left_end(cell.y) <= cell.x && cell.x <= box_.high.x;
  }

  /// The first x in a row whose key is at least `key`. It may be past the row's end.
  [[nodiscard]] std::int64_t first_from(Int128 key, std::int64_t row) const noexcept {
    const Int128 rest = key * way_ - squared(row);
    if (way_ > 0) return std::max(row_start(row), rest <= 0 ? 0 : floor_root(rest - 1) + 1);
    return std::min(row_start(row), rest < 0 ? -1 : floor_root(rest));
  }

  [[nodiscard]] Entry entry(Point cell) const noexcept {
    return {way_ > 0 ? squared(cell) : -squared(cell), cell};
  }

  void push(Point cell) {
    heap_.push_back(entry(cell));
    std::push_heap(heap_.begin(), heap_.end(), Later{way_});
  }

  /// One pass down the heap, where pop_heap and push_heap would make three.
  void replace_top(const Entry& moved) noexcept {
    const Later later{way_};
    const std::size_t size = heap_.size();
    std::size_t place = 0;
    for (std::size_t child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size) child += later(heap_[child], heap_[child + 1]) ? 1U : 0U;
      if (!later(moved, heap_[child])) break;
      heap_[place] = heap_[child];
      place = child;
    }
    heap_[place] = moved;
  }

  Rect box_;  // folded, and no higher than it is wide
  std::int64_t way_ = 1;
  Int128 last_key_ = 0;
  std::int64_t newest_row_ = 0;  // the last to have joined the heap
  Orbit previous_{-1, -1};
  std::vector<Entry> heap_;
};

}  // namespace sagui::spiral::detail
