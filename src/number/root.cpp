#include "number/root.hpp"

#include <algorithm>

#include "number/real.hpp"

namespace sagui::number {
namespace {

/// The bracket narrows as questions need it, under a lock.
class Root : public Zero {
 public:
  Root(std::shared_ptr<const Defining> defining, Bracket bracket)
      : defining_{std::move(defining)}, bracket_{std::move(bracket)} {}

  [[nodiscard]] Enclosure ends(Bits bits) const {
    const std::lock_guard lock{mutex_};
    bracket_.narrow(defining_->polynomial, bits);
    return {bracket_.low(), bracket_.high()};
  }

  [[nodiscard]] Bounds enclose(Bits bits) const override {
    const auto [low, high] = ends(bits);
    return hull(Bounds{low, bits}, Bounds{high, bits}).nonzero();
  }

  /// Two roots are equal if a common factor of their polynomials changes sign where their intervals overlap,
  /// since each has only one root there.
  [[nodiscard]] std::optional<bool> equals(const Real& other) const override {
    if (other.rational() != nullptr) return false;
    const std::optional<Isolated> root = as_root(other);
    if (!root) return std::nullopt;
    const Enclosure own = ends(0);
    const Number& low = std::max(own.low, root->ends.low);
    const Number& high = std::min(own.high, root->ends.high);
    const Polynomial common = gcd(defining_->polynomial, root->polynomial);
    return low < high && sign_at(common, low) != sign_at(common, high);
  }

  [[nodiscard]] const Polynomial* polynomial() const override { return &defining_->polynomial; }

 private:
  std::shared_ptr<const Defining> defining_;
  mutable std::mutex mutex_;
  mutable Bracket bracket_;
};

}  // namespace

Real make_root(std::shared_ptr<const Defining> defining, Bracket bracket) {
  return Lazy::make({.kind = Formula::Kind::zero,
                     .zero = std::make_shared<const Root>(std::move(defining), std::move(bracket))});
}

std::optional<Isolated> as_root(const Real& value) {
  const auto [base, scale, offset] = as_line(value);
  const auto* const root =
      base.root() != nullptr ? dynamic_cast<const Root*>(base.root()->zero.get()) : nullptr;
  if (root == nullptr) return std::nullopt;
  Enclosure ends = root->ends(0);
  ends = {scale * ends.low + offset, scale * ends.high + offset};
  if (scale < 0) std::swap(ends.low, ends.high);
  return Isolated{root->polynomial()->with_roots_moved(scale, offset), std::move(ends)};
}

}  // namespace sagui::number
