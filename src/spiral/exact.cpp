#include "spiral/exact.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::spiral {

mpz_class exact(const Numeral& numeral) {
  mpz_class value{std::string{numeral.digits}, 10};
  if (numeral.negative) value = -value;
  return value;
}

formula::Steps<mpz_class> rough_steps(const mpz_class& count) {
  formula::Steps<mpz_class> steps;
  mpz_sqrtrem(steps.root.get_mpz_t(), steps.rest.get_mpz_t(), count.get_mpz_t());
  return steps;
}

ValueError before_start(std::string_view cell, const mpz_class& start, Location where) {
  return {std::move(where),
          text::format("cell {} comes before the centre, which is cell {}", text::quoted(cell),
                       text::quoted(start.get_str())),
          "give a later cell", ErrorCode::cell_before_start};
}

std::optional<Point> in_words(const BigPoint& point) {
  const auto x = point.x.number().to_int64();
  const auto y = point.y.number().to_int64();
  return x && y ? std::optional{Point{*x, *y}} : std::nullopt;
}

std::optional<Spiral> in_words(const BigSpiral& spiral) {
  const auto center = in_words(spiral.center);
  const mpz_class start = exact(spiral.start);
  if (!center || !start.fits_ulong_p()) return std::nullopt;
  return Spiral{spiral.first, spiral.clockwise, *center, start.get_ui()};
}

void refuse_reversed(const BigRect& area) {
  const auto [x0, y0] = exact(area.low);
  const auto [x1, y1] = exact(area.high);
  if (x0 <= x1 && y0 <= y1) return;
  const std::string corners =
      text::format("{},{},{},{}", std::min(x0, x1).get_str(), std::min(y0, y1).get_str(),
                   std::max(x0, x1).get_str(), std::max(y0, y1).get_str());
  throw ValueError{x0 > x1 ? "the rectangle is reversed: X0 is greater than X1"
                           : "the rectangle is reversed: Y0 is greater than Y1",
                   "give the lower left corner first: " + text::quoted(corners)};
}

}  // namespace sagui::spiral
