#include "spiral/picture/window.hpp"

#include <algorithm>
#include <array>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::spiral {
namespace {

/// A side of the window, relative to the centre.
struct Side {
  mpz_class low;
  mpz_class length;

  /// How far its nearer end lies from the centre; 0 if it spans the centre.
  [[nodiscard]] mpz_class gap() const { return std::max<mpz_class>({0, low, 1 - low - length}); }

  void move_in(const mpz_class& distance) {
    if (distance > 0) low -= sgn(low) * distance;
  }
};

Rect proxy_for(Side x, Side y) {
  constexpr int clearance = 3;  // keeps a border of one cell off the axes and diagonals that it was off
  const mpz_class along_diagonal = std::min(x.gap(), y.gap()) - clearance;
  x.move_in(along_diagonal);
  y.move_in(along_diagonal);
  x.move_in(x.gap() - y.gap() - y.length - clearance);
  y.move_in(y.gap() - x.gap() - x.length - clearance);
  const Point low{x.low.get_si(), y.low.get_si()};
  return {low, {low.x + x.length.get_si() - 1, low.y + y.length.get_si() - 1}};
}

void refuse_long_side(const mpz_class& side, PictureFormat format) {
  const bool png = format == PictureFormat::png;
  const std::size_t limit = png ? longest_png_side : longest_numbered_side;
  if (side <= limit) return;
  const std::string cause = text::format("a side of {} cells is past this picture's limit of {}",
                                         text::quoted(side.get_str()), text::with_commas(limit));
  if (png) throw LimitError{cause, "draw it in parts", ErrorCode::area_limit};
  throw LimitError{cause, text::format("a PNG may have {} cells a side", text::with_commas(longest_png_side)),
                   ErrorCode::numbered_picture_limit};
}

}  // namespace

Window::Window(const BigRect& area, const BigSpiral& spiral, PictureFormat format)
    : spiral_{exact(spiral)}, orientation_{spiral.first, spiral.clockwise} {
  refuse_reversed(area);
  const ExactPoint low = exact(area.low);
  const ExactPoint high = exact(area.high);
  const Side x{low.x - spiral_.center.x, high.x - low.x + 1};
  const Side y{low.y - spiral_.center.y, high.y - low.y + 1};
  refuse_long_side(std::max(x.length, y.length), format);
  upper_left_ = {low.x, high.y};
  proxy_ = proxy_for(x, y);
}

mpz_class Window::number_at(Cell cell) const {
  return spiral_.number_of(
      {upper_left_.x + static_cast<long>(cell.column), upper_left_.y - static_cast<long>(cell.row)});
}

std::size_t Window::longest_numeral() const {
  return std::max(lowest_number().get_str().size(), highest_number().get_str().size());
}

Cell Window::find(const Integer& number) const {
  const std::optional<ExactPoint> point = spiral_.point_of(exact(number));
  if (!point) throw before_start(number.text(), spiral_.start);
  const mpz_class column = point->x - upper_left_.x;
  const mpz_class row = upper_left_.y - point->y;
  if (column >= 0 && column < static_cast<long>(width()) && row >= 0 && row < static_cast<long>(height()))
    return {column.get_si(), row.get_si()};
  throw ValueError{
      text::format("cell {} cannot be marked: it lies outside the area, at {}", text::quoted(number.text()),
                   text::quoted(point->x.get_str() + ',' + point->y.get_str())),
      "draw a larger area, or leave out the mark"};
}

Walk Window::walk(std::int64_t border) const {
  const auto& [low, high] = proxy_;
  return Walk{{{low.x - border, low.y - border}, {high.x + border, high.y + border}}, orientation_};
}

std::vector<Segment> Window::segments(std::int64_t border) const {
  const Walk cells = walk(border);
  std::vector<Segment> all;
  for (WalkIterator at = cells.begin(); at != cells.end(); at += all.back().size) {
    all.push_back(
        {cell_at(*at), {at.heading().x, -at.heading().y}, static_cast<std::int64_t>(at.straight())});
  }
  return all;
}

void Window::progress_along(std::int64_t row, std::uint8_t most, std::vector<std::uint8_t>& levels) const {
  const std::uint64_t first = *number_of(walk(0).front(), orientation_);
  const std::uint64_t span = std::max<std::uint64_t>(1, *number_of(walk(0).back(), orientation_) - first);
  constexpr int fraction_bits =
      48;  // fixed point spares a division a cell; with 8 bits of level it fits a word
  const std::uint64_t scale = ((std::uint64_t{most} << fraction_bits) + span - 1) / span;

  constexpr std::size_t chunk = 256;
  std::array<Point, chunk> points;
  std::array<std::uint64_t, chunk> numbers{};
  for (std::size_t begin = 0; begin < levels.size(); begin += chunk) {
    const std::size_t size = std::min(chunk, levels.size() - begin);
    for (std::size_t i = 0; i < size; ++i) {
      points[i] = {proxy_.low.x + static_cast<std::int64_t>(begin + i), proxy_.high.y - row};
    }
    const std::size_t done = numbers_of({points.data(), size}, numbers, orientation_);
    std::transform(numbers.data(), numbers.data() + done, &levels[begin], [=](std::uint64_t number) {
      return static_cast<std::uint8_t>((number - first) * scale >> fraction_bits);
    });
  }
}

}  // namespace sagui::spiral
