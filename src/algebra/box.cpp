#include "algebra/box.hpp"

namespace sagui::algebra {
namespace {

using number::Bits;
using number::Bounds;

Number power_of_two(Bits exponent) {
  if (std::abs(exponent) > 60) return number::integer_power(2, exponent);
  const Number magnitude = std::int64_t{1} << std::abs(exponent);
  return exponent < 0 ? 1 / magnitude : magnitude;
}

/// The simplest rational from `near` to `far` of the way across.
Number across(const Bounds& from, const Bounds& to, const Number& near, const Number& far) {
  const Bounds way = hull(Bounds{near, from.bits()}, Bounds{far, from.bits()});
  const Bounds target = from + way * (to - from);
  return target.simplest(4 * from.bits()).value_or(target.low());
}

/// The exponent of two just above the end that is nearer to zero.
Bits least_size(const Bounds& magnitudes) { return 1 - (Bounds{1, number::first_bits} / magnitudes).size(); }

}  // namespace

Box::Box(std::optional<Real> its_from, std::optional<Real> its_to)
    : from{std::move(its_from)}, to{std::move(its_to)} {
  constexpr Bits spare_bits = 40;
  Bounds low;
  Bounds high;
  for (Bits bits = number::first_bits;; bits *= 2) {
    low = from ? number::enclose(*from, bits) : Bounds::whole_line(bits);
    high = to ? number::enclose(*to, bits) : Bounds::whole_line(bits);
    bounds = overlap(low.and_above(), high.and_below());
    const Bits sharpness = std::min(from ? low.accuracy() : bits, to ? high.accuracy() : bits);
    const auto is_sharp = [](const std::optional<Real>& end, const Bounds& near) {
      return !end || near.sign() == 0 || near.accuracy() > spare_bits;
    };
    const bool has_room = bounds.touches_zero() || bounds.accuracy() + spare_bits < std::min(bits, sharpness);
    if (has_room && is_sharp(from, low) && is_sharp(to, high)) break;
    if (bits > number::closest_bits) {  // an end may be zero in disguise
      if (from && low.touches_zero() && *from == Real{}) from = Real{};
      if (to && high.touches_zero() && *to == Real{}) to = Real{};
    }
  }
  if (bounds.sign_of_low() < 0 && bounds.sign_of_high() > 0) return;
  bounds = std::move(bounds).nonzero();

  const Bits least = bounds.touches_zero() ? 0 : least_size(bounds);
  const Bits greatest = bounds.size();
  if (!bounds.is_bounded()) {
    middle = power_of_two(bounds.touches_zero() || least < 0 ? 0 : 2 * least + 2);
  } else if (bounds.touches_zero()) {
    middle = power_of_two(greatest > 2 ? 0 : 2 * std::min<Bits>(greatest, 1) - 4);
  } else if (greatest - least > 5) {
    middle = power_of_two((least + greatest) / 2);
  } else {
    middle = number::abs(across(low, high, Number{3} / 8, Number{5} / 8));
  }
  if (bounds.sign_of_low() < 0) middle = -middle;
}

bool Box::is_extreme(Bits size, Bits accuracy) const {
  return bounds.size() < -size ||
         (!bounds.touches_zero() && (least_size(bounds) > size || bounds.accuracy() > accuracy));
}

Number Box::toward(bool upper_end) const {
  if (bounds.touches_zero() || bounds.accuracy() < 2) return middle;
  const Bits bits = 2 * bounds.bits();
  const Number step = power_of_two(-bounds.accuracy());
  return across(number::enclose(upper_end ? *to : *from, bits),
                number::enclose(upper_end ? *from : *to, bits), step / 2, step);
}

}  // namespace sagui::algebra
