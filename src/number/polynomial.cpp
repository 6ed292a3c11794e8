#include "number/polynomial.hpp"

#include <NTL/ZZX.h>
#include <NTL/ZZXFactoring.h>

#include <algorithm>

#include "number/big.hpp"
#include "number/work.hpp"

namespace sagui::number {
namespace {

constexpr std::uint64_t coefficient_cost = 60;  // of allocating or converting one

std::uint64_t terms_of(const Polynomial& polynomial) { return polynomial.coefficients().size(); }

std::uint64_t widest_limbs(const Polynomial& polynomial) {
  return 1 + static_cast<std::uint64_t>(polynomial.coefficient_bits()) / GMP_LIMB_BITS;
}

NTL::ZZX to_ntl(const Polynomial& polynomial) {
  NTL::ZZX converted;
  converted.SetLength(polynomial.degree() + 1);
  std::vector<unsigned char> bytes;
  for (long index = 0; const mpz_class& coefficient : polynomial.coefficients()) {
    bytes.resize(limbs_of(coefficient) * sizeof(mp_limb_t));
    if (coefficient != 0) {
      mpz_export(bytes.data(), nullptr, -1, sizeof(mp_limb_t), -1, 0, coefficient.get_mpz_t());
      NTL::ZZFromBytes(converted[index], bytes.data(), std::ssize(bytes));
    }
    if (coefficient < 0) NTL::negate(converted[index], converted[index]);
    ++index;
  }
  return converted;
}

Polynomial from_ntl(const NTL::ZZX& polynomial) {
  std::vector<mpz_class> coefficients;
  std::vector<unsigned char> bytes;
  for (const NTL::ZZ& coefficient : polynomial.rep) {
    mpz_class& converted = coefficients.emplace_back();
    if (NTL::IsZero(coefficient) != 0) continue;
    const auto limbs = static_cast<std::size_t>(coefficient.size());
    bytes.resize(limbs * sizeof(mp_limb_t));
    NTL::BytesFromZZ(bytes.data(), coefficient, std::ssize(bytes));
    mpz_import(converted.get_mpz_t(), limbs, -1, sizeof(mp_limb_t), -1, 0, bytes.data());
    if (NTL::sign(coefficient) < 0) converted = -converted;
  }
  return Polynomial{std::move(coefficients)};
}

/// The gcd of `start` and all of the coefficients.
mpz_class content(const Polynomial& polynomial, mpz_class start = 0) {
  for (const mpz_class& coefficient : polynomial.coefficients()) {
    if (start == 1) break;
    work::spend(work::gcd_cost(limbs_of(start), limbs_of(coefficient)));
    start = gcd(start, coefficient);
  }
  return start;
}

/// As if the two were packed into integers and multiplied, which is about what NTL's methods cost.
std::uint64_t product_cost(const Polynomial& left, const Polynomial& right) {
  const std::uint64_t width = widest_limbs(left) + widest_limbs(right);
  const std::uint64_t terms = terms_of(left) + terms_of(right);
  const work::MemoryReservation room{4 * terms * width * sizeof(mp_limb_t)};
  const std::uint64_t term_by_term =
      terms_of(left) * terms_of(right) * work::product_cost(widest_limbs(left), widest_limbs(right));
  return terms * (4 * coefficient_cost + 8 * width) +
         std::min(term_by_term, work::product_cost(terms * width, terms * width));
}

/// NTL works modulo one word-sized prime for each limb of the result, and reduces the operands for each.
std::uint64_t modular_cost(const Polynomial& operand, const Polynomial& result) {
  return widest_limbs(result) * terms_of(operand) * (3 * widest_limbs(operand) + 300 + terms_of(operand));
}

/// One prime settles the usual case, so the far greater cost of a real common factor is known before it is
/// paid.
bool surely_coprime(const NTL::ZZX& one, const NTL::ZZX& other) {
  const NTL::zz_pPush prime{NTL::INIT_FFT, 0};
  const auto reduced = NTL::conv<NTL::zz_pX>(one);
  return NTL::deg(reduced) == NTL::deg(one) && NTL::deg(NTL::GCD(reduced, NTL::conv<NTL::zz_pX>(other))) == 0;
}

bool is_monomial(const Polynomial& polynomial) { return polynomial.lowest_power() == polynomial.degree(); }

}  // namespace

Polynomial::Polynomial(std::vector<mpz_class> coefficients) : coefficients_{std::move(coefficients)} {
  while (!coefficients_.empty() && coefficients_.back() == 0) coefficients_.pop_back();
}

std::pair<Polynomial, mpz_class> Polynomial::line(const Number& slope, const Number& intercept) {
  mpz_class divisor = lcm(denominator_of(slope), denominator_of(intercept));
  const Number whole = from_integer(divisor);
  return {Polynomial{{numerator_of(intercept * whole), numerator_of(slope * whole)}}, std::move(divisor)};
}

std::int64_t Polynomial::lowest_power() const {
  return std::ranges::find_if(coefficients_, [](const mpz_class& term) { return term != 0; }) -
         coefficients_.begin();
}

std::int64_t Polynomial::coefficient_bits() const {
  std::int64_t bits = 0;
  for (const mpz_class& coefficient : coefficients_) bits = std::max(bits, bits_of(coefficient));
  return bits;
}

std::uint64_t Polynomial::bytes() const {
  std::uint64_t limbs = 0;
  for (const mpz_class& coefficient : coefficients_) limbs += 4 + limbs_of(coefficient);
  return limbs * sizeof(mp_limb_t);
}

Polynomial Polynomial::times_power(std::int64_t exponent) const {
  work::spend(bytes());
  std::vector<mpz_class> moved(static_cast<std::size_t>(std::max<std::int64_t>(0, exponent)));
  moved.insert(moved.end(), coefficients_.begin() + std::max<std::int64_t>(0, -exponent),
               coefficients_.end());
  return Polynomial{std::move(moved)};
}

Polynomial Polynomial::primitive() const {
  return degree() < 0 ? *this : *this / constant(content(*this) * sgn(leading()));
}

Polynomial Polynomial::derivative() const {
  std::vector<mpz_class> slopes;
  for (std::size_t power = 1; power < coefficients_.size(); ++power)
    slopes.emplace_back(coefficients_[power] * power);
  return Polynomial{std::move(slopes)};
}

Polynomial Polynomial::square_free() const {
  return degree() < 2 ? primitive() : (*this / gcd(*this, derivative())).primitive();
}

Polynomial Polynomial::with_roots_moved(const Number& scale, const Number& offset) const {
  if (scale == 1 && offset == 0) return primitive();
  // Horner's rule on the old variable, which is a line in the new one.
  const auto [old_variable, divisor] = line(1 / scale, -offset / scale);
  const std::vector<mpz_class>& line_terms = old_variable.coefficients_;
  Polynomial moved;
  mpz_class divisor_power = 1;
  for (auto term = coefficients_.rbegin(); term != coefficients_.rend(); ++term) {
    moved = (moved * line_terms[1]).times_power(1) + moved * line_terms[0] + constant(*term * divisor_power);
    divisor_power *= divisor;
  }
  return moved.primitive();
}

std::vector<Polynomial> Polynomial::factors() const {
  std::vector<Polynomial> factors;
  for (const NTL::ZZX& factor : NTL::SFFactor(to_ntl(primitive()))) factors.push_back(from_ntl(factor));
  return factors;
}

Polynomial operator+(const Polynomial& left, const Polynomial& right) {
  if (left.degree() < right.degree()) return right + left;
  work::spend(left.bytes() + right.bytes());
  std::vector<mpz_class> sum = left.coefficients_;
  for (std::size_t power = 0; power < terms_of(right); ++power) sum[power] += right.coefficients_[power];
  return Polynomial{std::move(sum)};
}

Polynomial operator*(const Polynomial& left, const mpz_class& factor) {
  const work::MemoryReservation room{left.bytes() + terms_of(left) * limbs_of(factor) * sizeof(mp_limb_t)};
  std::vector<mpz_class> product(terms_of(left));
  for (std::size_t power = 0; const mpz_class& coefficient : left.coefficients_) {
    work::spend(coefficient == 0
                    ? 5
                    : coefficient_cost + work::product_cost(limbs_of(coefficient), limbs_of(factor)));
    if (coefficient != 0) product[power] = coefficient * factor;
    ++power;
  }
  return Polynomial{std::move(product)};
}

Polynomial operator*(const Polynomial& left, const Polynomial& right) {
  if (left.degree() < 0 || right.degree() < 0) return {};
  if (right.degree() == 0) return left * right.leading();
  if (is_monomial(right)) return (left * right.leading()).times_power(right.degree());
  if (is_monomial(left)) return right * left;
  work::spend(product_cost(left, right));
  return from_ntl(to_ntl(left) * to_ntl(right));
}

Polynomial operator/(const Polynomial& dividend, const Polynomial& divisor) {
  if (dividend.degree() < 0) return {};
  if (!is_monomial(divisor)) {
    work::spend(3 * product_cost(dividend, divisor));
    return from_ntl(to_ntl(dividend) / to_ntl(divisor));
  }
  Polynomial quotient = dividend.times_power(-divisor.degree());
  if (divisor.leading() == 1) return quotient;
  for (mpz_class& coefficient : quotient.coefficients_) {
    work::spend(2 * work::product_cost(limbs_of(coefficient), limbs_of(divisor.leading())));
    mpz_divexact(coefficient.get_mpz_t(), coefficient.get_mpz_t(), divisor.leading().get_mpz_t());
  }
  return quotient;
}

Polynomial gcd(const Polynomial& left, const Polynomial& right) {
  if (is_monomial(right)) {
    return Polynomial::constant(content(left, abs(right.leading())))
        .times_power(std::min(left.lowest_power(), right.degree()));
  }
  if (is_monomial(left)) return gcd(right, left);
  const Polynomial& longer = left.degree() > right.degree() ? left : right;
  work::spend(modular_cost(longer, {}));
  const NTL::ZZX one = to_ntl(left);
  const NTL::ZZX other = to_ntl(right);
  if (surely_coprime(one, other)) return Polynomial::constant(content(left, content(right)));
  work::spend(modular_cost(longer, longer) + 2 * work::gcd_cost(widest_limbs(left), widest_limbs(right)));
  return from_ntl(NTL::GCD(one, other));
}

}  // namespace sagui::number
