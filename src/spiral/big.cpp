// <sagui/spiral_big.hpp>: the formula in GMP's integers, behind the public types.
#include "sagui/spiral_big.hpp"

#include "spiral/exact.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::spiral {
namespace {

Integer integer(mpz_class value) { return Integer{number::from_integer(std::move(value))}; }

}  // namespace

Integer::Integer(std::string_view numeral) {
  const Numeral parts{numeral};
  if (!parts.is_whole()) throw not_whole(numeral);
  const std::optional<std::int64_t> word = parts.word<std::int64_t>();
  number_ = word ? Number{*word} : number::from_integer(exact(parts));
  // Copying the digits is far cheaper than working them out again.
  const std::size_t first = std::min(parts.digits.find_first_not_of('0'), parts.digits.size() - 1);
  text_.assign(number_.sign() < 0 ? 1 : 0, '-').append(parts.digits.substr(first));
}

Integer::Integer(Number number) : number_{std::move(number)}, text_{number_.to_string()} {
  if (!number_.is_integer()) throw ValueError{text::quoted(text_) + " is not a whole number"};
}

BigPoint big_point_of(const Integer& number, const BigSpiral& spiral) {
  const ExactSpiral map = exact(spiral);
  const std::optional<ExactPoint> point = map.point_of(exact(number));
  if (!point) throw before_start(number.text(), map.start);
  return {integer(point->x), integer(point->y)};
}

Integer big_number_of(const BigPoint& point, const BigSpiral& spiral) {
  return integer(exact(spiral).number_of(exact(point)));
}

BigRect big_around(const Integer& width, const Integer& height, const BigSpiral& spiral) {
  for (const Integer* const side : {&width, &height}) {
    if (side->number().sign() > 0) continue;
    throw ValueError{"the area is empty: it has a side of " + text::quoted(side->text()),
                     "give sides of 1 or more"};
  }
  const ExactSpiral map = exact(spiral);
  const auto [left, right] = formula::side_around(exact(width), formula::lean(map.symmetry).x);
  const auto [bottom, top] = formula::side_around(exact(height), formula::lean(map.symmetry).y);
  const auto& [x, y] = map.center;
  return {{integer(x + left), integer(y + bottom)}, {integer(x + right), integer(y + top)}};
}

Walk checked_walk(const BigRect& area, const BigSpiral& spiral, Order order) {
  refuse_reversed(area);
  const auto low = in_words(area.low);
  const auto high = in_words(area.high);
  const auto center = in_words(spiral.center);
  if (!low || !high || !center) {
    throw LimitError{"a coordinate is past a walk's limit of " + text::with_commas(INT64_MAX)};
  }
  const Walk walk{{*low, *high}, {spiral.first, spiral.clockwise, *center}, order};
  if (walk.error() == WalkError::too_far) {
    throw LimitError{text::format("the area is past a walk's limit of {} cells from the centre",
                                  text::with_commas(Walk::reach))};
  }
  if (walk.error() == WalkError::too_large) {
    throw LimitError{
        text::format("the area is past a walk's limit of {} cells", text::with_commas(UINT64_MAX)),
        "walk it in parts", ErrorCode::area_limit};
  }
  return walk;
}

std::optional<std::uint64_t> big_rank(const Walk& walk, const BigPoint& cell) {
  const std::optional<Point> point = in_words(cell);
  return point ? walk.rank(*point) : std::nullopt;
}

}  // namespace sagui::spiral
