#include "number/root.hpp"

#include <algorithm>

#include "number/functions.hpp"

namespace sagui {
namespace number {
namespace {

Enclosure enclose(const Real& value, std::int64_t bits) {
  return value.rational() != nullptr ? Enclosure{*value.rational(), *value.rational()}
                                     : value.root()->enclose(bits);
}

/// No narrowing can show that two roots are equal. They are if a common factor of their polynomials
/// changes sign where their enclosures overlap, since each has only one root there.
bool coincide(const Root& left, const Root& right, const Enclosure& overlap) {
  const Polynomial common = gcd(left.polynomial(), right.polynomial());
  return sign_at(common, overlap.low) != sign_at(common, overlap.high);
}

std::strong_ordering compare(const Root& left, const Root& right) {
  constexpr std::int64_t suspiciously_close = 64;
  if (&left == &right) return std::strong_ordering::equal;
  for (std::int64_t bits = 1;; bits *= 2) {
    const Enclosure a = left.enclose(bits);
    const Enclosure b = right.enclose(bits);
    if (a.high <= b.low) return std::strong_ordering::less;
    if (b.high <= a.low) return std::strong_ordering::greater;
    if (bits == suspiciously_close &&
        coincide(left, right, {std::max(a.low, b.low), std::min(a.high, b.high)})) {
      return std::strong_ordering::equal;
    }
  }
}

}  // namespace

Root::Root(std::shared_ptr<const Defining> defining, Bracket bracket, Number scale, Number offset)
    : defining_{std::move(defining)},
      scale_{std::move(scale)},
      offset_{std::move(offset)},
      bracket_{std::move(bracket)} {}

Enclosure Root::enclose(std::int64_t bits) const {
  const std::lock_guard lock{mutex_};
  bracket_.narrow(defining_->polynomial, bits);
  Enclosure ends{bracket_.low(), bracket_.high()};
  if (scale_ != 1 || offset_ != 0) ends = {scale_ * ends.low + offset_, scale_ * ends.high + offset_};
  if (scale_.sign() < 0) std::swap(ends.low, ends.high);
  return ends;
}

Polynomial Root::polynomial() const { return defining_->polynomial.with_roots_moved(scale_, offset_); }

bool Root::is_below(const Number& other) const {
  const Number point = (other - offset_) / scale_;
  const std::lock_guard lock{mutex_};
  const Number low = bracket_.low();
  const Polynomial& defining = defining_->polynomial;
  const bool root_is_lower =
      point > low && (point >= bracket_.high() || sign_at(defining, point) != sign_at(defining, low));
  return root_is_lower == (scale_.sign() > 0);
}

Real Root::moved(const Number& scale, const Number& offset) const {
  const std::lock_guard lock{mutex_};
  return Real{std::make_shared<const Root>(defining_, bracket_, scale * scale_, scale * offset_ + offset)};
}

Real moved(const Real& value, const Number& scale, const Number& offset) {
  if (value.root() != nullptr) return value.root()->moved(scale, offset);
  Number result = scale == 1 ? *value.rational() : scale * *value.rational();
  if (offset != 0) result = result + offset;
  check_size(result);
  return result;
}

Number floor_of(const Real& value) {
  for (std::int64_t bits = 1;; bits *= 2) {
    const auto [low, high] = enclose(value, bits);
    if (high - low >= 1) continue;
    const Number candidate = rounded(high, Rounding::down);
    return value < Real{candidate} ? candidate - 1 : candidate;
  }
}

Number between(const Real& low, const Real& high) {
  for (std::int64_t bits = 1;; bits *= 2) {
    const Number from = enclose(low, bits).high;
    const Number to = enclose(high, bits).low;
    if (from < to) return (from + to) / 2;
  }
}

}  // namespace number

std::strong_ordering operator<=>(const Real& left, const Real& right) {
  if (left.root_ && right.root_) return number::compare(*left.root_, *right.root_);
  if (left.root_)
    return left.root_->is_below(right.rational_) ? std::strong_ordering::less : std::strong_ordering::greater;
  if (right.root_)
    return right.root_->is_below(left.rational_) ? std::strong_ordering::greater : std::strong_ordering::less;
  return left.rational_ <=> right.rational_;
}

}  // namespace sagui
