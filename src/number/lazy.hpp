// A real number that is not known to be rational is kept as the formula that gave it. Its digits are found
// when they are asked for, by enclosing that formula at a higher and higher precision.
#pragma once

#include <memory>
#include <mutex>

#include "number/bounds.hpp"
#include "number/polynomial.hpp"
#include "number/word.hpp"
#include "number/work.hpp"
#include "sagui/solutions.hpp"

namespace sagui::number {

/// A number that is given as the one zero of something in an interval.
class Zero {
 public:
  virtual ~Zero() = default;

  /// Narrower and narrower as the bits grow.
  [[nodiscard]] virtual Bounds enclose(Bits bits) const = 0;
  /// No narrowing can show that two numbers are equal. Nothing if this cannot either.
  [[nodiscard]] virtual std::optional<bool> equals(const Real& other) const = 0;
  /// Null unless it is a root of one.
  [[nodiscard]] virtual const Polynomial* polynomial() const { return nullptr; }
};

using Enclosing = Bounds(const Bounds&);

struct Formula {
  enum class Kind : std::uint8_t {
    line,  ///< `left * right + offset`, where `right` is rational and `left` is no line.
    sum,
    product,
    power,  ///< `right` is rational. Unless it is an integer, `left` is positive.
    function,
    zero,
  };

  Kind kind;
  Real left = {};
  Real right = {};
  Number offset = {};
  Enclosing* function = nullptr;
  std::shared_ptr<const Zero> zero = {};
};

class Lazy : public Shared, public Formula {
 public:
  /// As it stands: the functions of real.hpp simplify first.
  static Real make(Formula formula);
  ~Lazy() override;

  /// At that working precision or more. Not recursive.
  [[nodiscard]] Bounds enclose(Bits bits) const;

  [[nodiscard]] double estimate() const;

  /// Zero if it is not known to be algebraic. Otherwise its degree is at most this, which may be far too
  /// high.
  const double degree;
  const std::size_t hash;

 private:
  explicit Lazy(Formula formula);
  [[nodiscard]] bool knows(Bits bits) const;
  [[nodiscard]] Bounds compute(Bits bits) const;

  mutable std::mutex mutex_;
  mutable Bounds known_;
  mutable Bits known_bits_ = 0;
  mutable std::atomic<double> estimate_ = 0;
  mutable std::optional<work::MemoryReservation> reservation_;
};

inline Bounds enclose(const Real& value, Bits bits) {
  return value.rational() != nullptr ? Bounds{*value.rational(), bits} : value.root()->enclose(bits);
}

constexpr std::size_t mixed(std::size_t hash, std::size_t more) {
  hash = (hash + more + 1) * 0x9E3779B97F4A7C15U;  // 2^64 over the golden ratio
  return hash ^ hash >> 32;
}

/// Of the way it is written, so the same for any two that are_alike().
std::size_t hash_of(const Real& value);
/// Whether the two are plainly written the same way. Quick, and false for very long formulas.
bool are_alike(const Real& one, const Real& other);

/// For an algebraic number: unless it is zero, its magnitude is above 2^-separation().
double separation(const Real& value);

}  // namespace sagui::number
