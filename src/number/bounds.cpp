#include "number/bounds.hpp"

#include <algorithm>
#include <array>

#include "number/big.hpp"
#include "number/word.hpp"
#include "number/work.hpp"

namespace sagui::number {
namespace {

constexpr Bits out_of_range = Bits{1} << 40;

/// Most intervals are short and short-lived, and allocating their limbs would cost more than their
/// arithmetic. So each thread keeps a few spare ones. MPFR also keeps constants such as pi for each thread.
struct Spares {
  static constexpr Bits max_bits = 256;

  std::array<__mpfi_struct, 48> intervals;
  std::size_t count;
  enum { unused, open, closed } state;
};
thread_local constinit Spares spares{};

[[gnu::noinline]] void free_spares_at_exit() {
  static thread_local const struct Guard {
    ~Guard() {
      spares.state = Spares::closed;
      while (spares.count > 0) mpfi_clear(&spares.intervals[--spares.count]);
      mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
    }
  } guard;
  spares.state = Spares::open;
}

/// An elementary function costs about this many products.
std::uint64_t series_cost(Bits bits) {
  return 20 + std::min<std::uint64_t>(200, static_cast<std::uint64_t>(bits) / 32);
}

Bits size_of(mpfr_srcptr end) {
  return mpfr_regular_p(end) ? mpfr_get_exp(end) : mpfr_zero_p(end) ? -out_of_range : out_of_range;
}

Number number_of(mpfr_srcptr end) {
  if (mpfr_zero_p(end)) return 0;
  if (std::abs(size_of(end)) > max_bits + 64) throw too_many_digits();
  mpq_class exact;
  mpfr_get_q(exact.get_mpq_t(), end);
  return from_reduced(std::move(exact));
}

bool share_a_side(const Bounds& left, const Bounds& right, int right_factor) {
  const auto side = [](const Bounds& value) {
    return value.sign_of_low() >= 0 ? 1 : value.sign_of_high() <= 0 ? -1 : 0;
  };
  return side(left) * side(right) * right_factor > 0;
}

}  // namespace

Bounds Bounds::result(Bits bits, std::uint64_t products) {
  constexpr std::uint64_t short_cost = 45;
  const auto limbs = static_cast<std::uint64_t>(bits / GMP_LIMB_BITS + 1);
  work::spend(bits <= Spares::max_bits ? (1 + products) * short_cost
                                       : limbs + products * 3 * work::product_cost(limbs, limbs));
  Bounds made;
  if (spares.count > 0 && bits <= Spares::max_bits) {
    made.value_ = spares.intervals[--spares.count];
    if (made.bits() != bits || mpfr_get_prec(&made.value_.right) != bits) mpfi_set_prec(&made.value_, bits);
  } else {
    if (spares.state == Spares::unused) free_spares_at_exit();
    mpfi_init2(&made.value_, bits);
  }
  return made;
}

/// MPFI tells 1/[0, 1] from 1/[-1, 0] by the sign of the zero, and has NaN where this class has infinity.
Bounds Bounds::mended(bool nonzero) && {
  if (mpfr_nan_p(&value_.left) || (mpfr_inf_p(&value_.left) && sign_of_low() > 0))
    mpfr_set_inf(&value_.left, -1);
  if (mpfr_nan_p(&value_.right) || (mpfr_inf_p(&value_.right) && sign_of_high() < 0))
    mpfr_set_inf(&value_.right, 1);
  if (mpfr_zero_p(&value_.left)) mpfr_set_zero(&value_.left, 1);
  if (mpfr_zero_p(&value_.right)) mpfr_set_zero(&value_.right, -1);
  nonzero_ = nonzero;
  return std::move(*this);
}

template <class Monotone>
Bounds Bounds::through(const Monotone& function, bool rises, std::uint64_t products) const {
  Bounds image = result(bits(), products);
  const int inexact = function(&image.value_.left, rises ? &value_.left : &value_.right, MPFR_RNDD);
  if (!is_point()) {
    function(&image.value_.right, rises ? &value_.right : &value_.left, MPFR_RNDU);
  } else {  // MPFR rounds correctly, so one call gives both ends
    mpfr_set(&image.value_.right, &image.value_.left, MPFR_RNDU);
    if (inexact != 0) mpfr_nextabove(&image.value_.right);
  }
  return image;
}

Bounds::Bounds(const Number& value, Bits bits) : Bounds{result(bits, 0)} {
  int inexact = 0;
  if (Word::is_big(value)) {
    const View view{value};
    work::spend(mpz_size(view.numerator()) + mpz_size(view.denominator()));
    inexact = mpfr_set_q(&value_.left, view.get(), MPFR_RNDD);
  } else {  // a word's numerator fits in any precision that is used
    const auto [numerator, denominator] = Word::unpack(Word::of(value));
    mpfr_set_si(&value_.left, numerator, MPFR_RNDD);
    if (denominator > 1)
      inexact = mpfr_div_ui(&value_.left, &value_.left, static_cast<unsigned long>(denominator), MPFR_RNDD);
  }
  mpfr_set(&value_.right, &value_.left, MPFR_RNDU);
  if (inexact != 0) mpfr_nextabove(&value_.right);
  if (value == 0) mpfr_set_zero(&value_.right, -1);
}

void Bounds::release() noexcept {
  if (spares.state == Spares::open && spares.count < spares.intervals.size() && bits() <= Spares::max_bits) {
    spares.intervals[spares.count++] = value_;
  } else {
    mpfi_clear(&value_);
  }
}

Bounds Bounds::whole_line(Bits bits) {
  Bounds line = result(bits, 0);
  mpfr_set_inf(&line.value_.left, -1);
  mpfr_set_inf(&line.value_.right, 1);
  return line;
}

Bounds Bounds::between(double low, double high, Bits bits) {
  Bounds made = result(bits, 0);
  mpfi_interv_d(&made.value_, low, high);
  return std::move(made).mended(false);
}

Bounds Bounds::with_bits(Bits bits) const {
  if (value_.left._mpfr_d == nullptr) return {};
  Bounds copy = result(bits, 0);
  mpfi_set(&copy.value_, &value_);
  copy.nonzero_ = nonzero_;
  return copy;
}

Bounds Bounds::nonzero() && { return std::move(*this).mended(true); }

std::optional<int> Bounds::sign() const {
  const int low = sign_of_low();
  const int high = sign_of_high();
  if (low == 0 && high == 0) return nonzero_ ? std::nullopt : std::optional{0};
  if (low > 0 || (low == 0 && nonzero_)) return 1;
  if (high < 0 || (high == 0 && nonzero_)) return -1;
  return std::nullopt;
}

Bits Bounds::size() const { return std::max(size_of(&value_.left), size_of(&value_.right)); }

Bits Bounds::accuracy() const { return is_bounded() ? size() - width().size() : 0; }

Number Bounds::low() const { return number_of(&value_.left); }

Number Bounds::high() const { return number_of(&value_.right); }

Bounds Bounds::middle() const {
  Bounds point = result(bits(), 0);
  mpfi_mid(&point.value_.left, &value_);
  mpfr_set(&point.value_.right, &point.value_.left, MPFR_RNDU);
  return std::move(point).mended(false);
}

Bounds Bounds::width() const {
  Bounds gap = result(first_bits, 0);
  mpfr_sub(&gap.value_.left, &value_.right, &value_.left, MPFR_RNDD);
  mpfr_sub(&gap.value_.right, &value_.right, &value_.left, MPFR_RNDU);
  return std::move(gap).mended(false);
}

// It shares the terms on which the ends' continued fractions agree, and ends with the least integer between.
std::optional<Number> Bounds::simplest(Bits max_size) const {
  if (touches_zero()) return 0;
  if (sign_of_low() < 0) {
    const std::optional<Number> mirrored = (-*this).simplest(max_size);
    return mirrored ? std::optional{-*mirrored} : std::nullopt;
  }
  if (size() > max_size || size_of(&value_.left) < -max_size) return std::nullopt;
  mpq_class low;
  mpq_class high;
  mpfr_get_q(low.get_mpq_t(), &value_.left);
  mpfr_get_q(high.get_mpq_t(), &value_.right);
  mpz_class term;
  mpq_class now{1, 0};
  mpq_class before = 0;
  for (bool last = false; !last;) {
    work::spend(100 + 8 * limbs_of(low.get_den()));
    mpz_fdiv_qr(term.get_mpz_t(), low.get_num_mpz_t(), low.get_num_mpz_t(), low.get_den_mpz_t());
    mpz_submul(high.get_num_mpz_t(), term.get_mpz_t(), high.get_den_mpz_t());
    last = low.get_num() == 0 || high.get_num() >= high.get_den();
    if (last && low.get_num() != 0) ++term;
    mpz_addmul(before.get_num_mpz_t(), term.get_mpz_t(), now.get_num_mpz_t());
    mpz_addmul(before.get_den_mpz_t(), term.get_mpz_t(), now.get_den_mpz_t());
    now.swap(before);
    if (bits_of(now.get_num()) + bits_of(now.get_den()) > max_size) return std::nullopt;
    low.get_num().swap(high.get_den());  // both become their reciprocals, and change places
    low.get_den().swap(high.get_num());
  }
  return from_reduced(std::move(now));
}

Bounds Bounds::and_above() const {
  Bounds ray = *this;
  mpfr_set_inf(&ray.value_.right, 1);
  return std::move(ray).mended(false);
}

Bounds Bounds::and_below() const { return -(-*this).and_above(); }

Bounds operator+(const Bounds& left, const Bounds& right) {
  Bounds sum = Bounds::result(left.bits(), 0);
  mpfi_add(&sum.value_, &left.value_, &right.value_);
  return std::move(sum).mended(share_a_side(left, right, 1) && (left.nonzero_ || right.nonzero_));
}

Bounds operator-(const Bounds& left, const Bounds& right) {
  Bounds difference = Bounds::result(left.bits(), 0);
  mpfi_sub(&difference.value_, &left.value_, &right.value_);
  return std::move(difference).mended(share_a_side(left, right, -1) && (left.nonzero_ || right.nonzero_));
}

Bounds operator-(const Bounds& value) {
  Bounds negated = Bounds::result(value.bits(), 0);
  mpfi_neg(&negated.value_, &value.value_);
  return std::move(negated).mended(value.nonzero_);
}

Bounds operator*(const Bounds& left, const Bounds& right) {
  // At a pole, zero times infinity may have any limit.
  if ((left.sign() == 0 && !right.is_bounded()) || (right.sign() == 0 && !left.is_bounded()))
    return Bounds::whole_line(left.bits());
  Bounds product = Bounds::result(left.bits(), 1);
  mpfi_mul(&product.value_, &left.value_, &right.value_);
  return std::move(product).mended((left.nonzero_ || !left.touches_zero()) &&
                                   (right.nonzero_ || !right.touches_zero()));
}

Bounds operator/(const Bounds& left, const Bounds& right) {
  if (right.sign_of_low() * right.sign_of_high() < 0 || right.size() == -out_of_range)
    return Bounds::whole_line(left.bits());
  Bounds quotient = Bounds::result(left.bits(), 2);
  mpfi_div(&quotient.value_, &left.value_, &right.value_);
  return std::move(quotient).mended(left.nonzero_ || !left.touches_zero());
}

Bounds hull(const Bounds& left, const Bounds& right) {
  Bounds both = Bounds::result(left.bits(), 0);
  mpfi_union(&both.value_, &left.value_, &right.value_);
  return std::move(both).mended(false);
}

Bounds overlap(const Bounds& left, const Bounds& right) {
  if (left.is_below(right) || right.is_below(left)) return Bounds::whole_line(left.bits());
  Bounds common = Bounds::result(left.bits(), 0);
  mpfi_intersect(&common.value_, &left.value_, &right.value_);
  return std::move(common).mended(left.nonzero_ || right.nonzero_);
}

Bounds maximum(const Bounds& left, const Bounds& right) {
  Bounds greater = Bounds::result(left.bits(), 0);
  mpfr_max(&greater.value_.left, &left.value_.left, &right.value_.left, MPFR_RNDD);
  mpfr_max(&greater.value_.right, &left.value_.right, &right.value_.right, MPFR_RNDU);
  return std::move(greater).mended(false);
}

Bounds abs(const Bounds& value) {
  Bounds magnitude = Bounds::result(value.bits(), 0);
  mpfi_abs(&magnitude.value_, &value.value_);
  return std::move(magnitude).mended(value.nonzero_);
}

Bounds power(const Bounds& base, const Number& exponent) {
  if (exponent == 1) return base;
  if (exponent < 0) return Bounds{1, base.bits()} / power(base, -exponent);
  const bool nonzero = base.nonzero_ || !base.touches_zero();
  if (exponent.is_integer()) {
    const View times{exponent};
    const auto raise = [&times](mpfr_ptr to, mpfr_srcptr from, mpfr_rnd_t way) {
      return mpfr_pow_z(to, from, times.numerator(), way);
    };
    const auto cost = static_cast<std::uint64_t>(2 * bits_of(times.numerator()));
    const bool rises = base.sign_of_low() >= 0 || is_odd(exponent);
    return (rises ? base.through(raise, true, cost) : abs(base).through(raise, true, cost)).mended(nonzero);
  }
  if (base.sign_of_high() <= 0) return {0, base.bits()};
  if (const Number halves = exponent + exponent; halves.is_integer()) {
    const Bounds root = (base.sign_of_low() < 0 ? maximum(base, {0, base.bits()}) : base)
                            .through(mpfr_sqrt, true, 2)
                            .mended(nonzero);
    return power(root, halves);
  }
  return Enclose::exp(Enclose::ln(base) * Bounds{exponent, base.bits()}).mended(nonzero);
}

Bounds rounded(const Bounds& value, Rounding rounding) {
  constexpr mpfr_rnd_t ways[] = {MPFR_RNDD, MPFR_RNDU, MPFR_RNDZ, MPFR_RNDA};
  const auto round = [&](mpfr_ptr to, mpfr_srcptr from, mpfr_rnd_t /*exact at the same precision*/) {
    rounding == Rounding::half_away ? mpfr_round(to, from)
                                    : mpfr_rint(to, from, ways[static_cast<int>(rounding)]);
    return 0;
  };
  return value.through(round, true, 0).mended(false);
}

Bounds Enclose::exp(const Bounds& value) {
  return value.through(mpfr_exp, true, series_cost(value.bits())).mended(true);
}

Bounds Enclose::ln(const Bounds& value) {
  return value.through(mpfr_log, true, series_cost(value.bits())).mended(false);
}

Bounds Enclose::wave(const Bounds& value, int (*function)(mpfi_ptr, mpfi_srcptr)) {
  // Reducing a huge argument is slow, and of no use unless the precision reaches past its point.
  if (value.size() > value.bits() || value.width().size() > 3) return Bounds::between(-1, 1, value.bits());
  Bounds image = Bounds::result(value.bits(), 3 * series_cost(value.bits()));
  function(&image.value_, &value.value_);
  return std::move(image).mended(false);
}

Bounds Enclose::sin(const Bounds& value) { return wave(value, mpfi_sin); }

Bounds Enclose::cos(const Bounds& value) { return wave(value, mpfi_cos); }

Bounds Enclose::asin(const Bounds& value) {
  const Bounds inside = overlap(value, Bounds::between(-1, 1, first_bits));
  return inside.through(mpfr_asin, true, 4 * series_cost(value.bits())).mended(value.nonzero_);
}

Bounds Enclose::acos(const Bounds& value) {
  const Bounds inside = overlap(value, Bounds::between(-1, 1, first_bits));
  return inside.through(mpfr_acos, false, 4 * series_cost(value.bits())).mended(false);
}

Bounds Enclose::atan(const Bounds& value) {
  return value.through(mpfr_atan, true, 4 * series_cost(value.bits())).mended(value.nonzero_);
}

Bounds Enclose::normal(const Bounds& value) {
  const Bounds half{Number{1} / 2, value.bits()};
  // MPFR sums a series with about as many terms as there are bits.
  const std::uint64_t cost = static_cast<std::uint64_t>(value.bits()) / 2 + 300;
  return (-value * power(half, Number{1} / 2)).through(mpfr_erfc, false, cost).mended(true) * half;
}

Bounds Enclose::pi(const Bounds& any) {
  Bounds value =
      Bounds::result(any.bits(), any.bits() > 1000 ? series_cost(any.bits()) : series_cost(0) / 10);
  mpfi_const_pi(&value.value_);
  return value;
}

}  // namespace sagui::number
