#include "number/lazy.hpp"

#include <algorithm>
#include <vector>

#include "number/big.hpp"

namespace sagui::number {
namespace {

using Kind = Formula::Kind;

double degree_of(const Real& value) { return value.root() != nullptr ? value.root()->degree : 1; }

double degree_of(const Formula& formula) {
  constexpr double ceiling = 1e18;
  if (formula.kind == Kind::function) return 0;
  if (formula.kind == Kind::zero) {
    const Polynomial* const polynomial = formula.zero->polynomial();
    return polynomial != nullptr ? static_cast<double>(polynomial->degree()) : 0;
  }
  const double right = formula.kind == Kind::power ? mpz_get_d(View{*formula.right.rational()}.denominator())
                                                   : degree_of(formula.right);
  return std::min(ceiling, degree_of(formula.left) * std::min(ceiling, right));
}

/// No address goes into it, so that it is the same in every run.
std::size_t hash_of(const Formula& formula) {
  constexpr std::array functions{Enclose::exp,  Enclose::ln,   Enclose::sin,  Enclose::cos,
                                 Enclose::asin, Enclose::acos, Enclose::atan, Enclose::normal};
  auto hash = static_cast<std::size_t>(std::ranges::find(functions, formula.function) - functions.begin());
  for (const Real& part : {formula.left, formula.right, Real{formula.offset}})
    hash = mixed(hash, number::hash_of(part));
  return mixed(hash, static_cast<std::size_t>(formula.kind));
}

bool are_alike_within(const Real& one, const Real& other, int& fuel) {
  const Lazy* const a = one.root();
  const Lazy* const b = other.root();
  if (a == nullptr || b == nullptr) return a == b && *one.rational() == *other.rational();
  return a == b || (a->hash == b->hash && --fuel > 0 && a->kind == b->kind && a->function == b->function &&
                    a->zero == b->zero && a->offset == b->offset &&
                    are_alike_within(a->left, b->left, fuel) && are_alike_within(a->right, b->right, fuel));
}

}  // namespace

Lazy::Lazy(Formula formula)
    : Formula{std::move(formula)},
      degree{degree_of(*this)},
      hash{hash_of(static_cast<const Formula&>(*this))} {}

Real Lazy::make(Formula formula) {
  work::spend(100);
  const Shared* const made = new Lazy{std::move(formula)};
  return Word::adopt(reinterpret_cast<std::int64_t>(made) | Word::lazy_tag);
}

/// Takes the formula apart in a loop, because it may be a million operations deep.
Lazy::~Lazy() {
  std::vector<Real> parts;
  const auto take_operands = [&parts](Lazy& lazy) {
    for (Real* const operand : {&lazy.left, &lazy.right}) {
      if (operand->root() != nullptr) parts.push_back(std::move(*operand));
    }
  };
  for (take_operands(*this); !parts.empty();) {
    const Real part = std::move(parts.back());
    parts.pop_back();
    if (part.root()->owners.load(std::memory_order_acquire) == 1)
      take_operands(const_cast<Lazy&>(*part.root()));
  }
}

bool Lazy::knows(Bits bits) const {
  const std::lock_guard lock{mutex_};
  return known_bits_ >= bits;
}

Bounds Lazy::compute(Bits bits) const {
  if (kind == Kind::zero) return zero->enclose(bits);
  const Bounds first = number::enclose(left, bits);
  if (kind == Kind::function) return function(first);
  if (kind == Kind::power) return power(first, *right.rational());
  const Bounds second = number::enclose(right, bits);
  if (kind == Kind::sum) return first + second;
  return offset == 0 ? first * second : first * second + Bounds{offset, bits};
}

Bounds Lazy::enclose(Bits bits) const {
  std::vector<const Lazy*> pending;
  if (!knows(bits)) pending.push_back(this);
  while (!pending.empty()) {
    const Lazy& next = *pending.back();
    const auto lacks = [bits](const Real& operand) {
      return operand.root() != nullptr && !operand.root()->knows(bits);
    };
    if (lacks(next.left) || lacks(next.right)) {
      pending.push_back((lacks(next.left) ? next.left : next.right).root());
      continue;
    }
    Bounds found = next.compute(bits);
    pending.pop_back();
    const std::lock_guard lock{next.mutex_};
    if (next.known_bits_ >= bits) continue;
    next.reservation_.emplace(sizeof(Lazy) + static_cast<std::uint64_t>(bits) / 4);
    next.known_ = std::move(found);
    next.known_bits_ = bits;
  }
  const std::lock_guard lock{mutex_};
  return known_.with_bits(bits);
}

double Lazy::estimate() const {
  if (estimate_ == 0) estimate_ = enclose(first_bits).low_estimate();
  return estimate_;
}

std::size_t hash_of(const Real& value) {
  if (value.root() != nullptr) return value.root()->hash;
  if (!Word::is_big(*value.rational())) return static_cast<std::size_t>(Word::of(*value.rational()));
  const View view{*value.rational()};
  return mixed(mixed(mpz_getlimbn(view.numerator(), 0), mpz_getlimbn(view.denominator(), 0)),
               value < 0 ? 1 : 0);
}

bool are_alike(const Real& one, const Real& other) {
  int fuel = 500;
  return are_alike_within(one, other, fuel);
}

}  // namespace sagui::number

const sagui::number::Lazy* sagui::Real::root() const {
  using number::Word;
  return rational() != nullptr ? nullptr : static_cast<const number::Lazy*>(Word::shared_at(Word::of(word_)));
}
