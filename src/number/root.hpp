// Irrational numbers, and the exact questions that can be asked of any Real.
#pragma once

#include <memory>
#include <mutex>

#include "number/bracket.hpp"
#include "number/work.hpp"
#include "sagui/solutions.hpp"

namespace sagui::number {

/// A polynomial that is square-free and has no rational root, shared by its roots.
struct Defining {
  explicit Defining(Polynomial value) : reservation{value.bytes()}, polynomial{std::move(value)} {}

  work::MemoryReservation reservation;
  Polynomial polynomial;
};

struct Enclosure {
  Number low;
  Number high;
};

/// The number `scale * t + offset`, where t is the one root of a polynomial inside a bracket.
/// The bracket narrows as questions need it, under a lock.
class Root {
 public:
  Root(std::shared_ptr<const Defining> defining, Bracket bracket, Number scale = 1, Number offset = 0);

  /// Two rationals around it, at most |scale| / 2^bits apart.
  [[nodiscard]] Enclosure enclose(std::int64_t bits) const;
  /// A square-free polynomial that has this number as its only root in any enclosure.
  [[nodiscard]] Polynomial polynomial() const;
  [[nodiscard]] bool is_below(const Number& other) const;
  [[nodiscard]] Real moved(const Number& scale, const Number& offset) const;

 private:
  std::shared_ptr<const Defining> defining_;
  Number scale_;
  Number offset_;
  mutable std::mutex mutex_;
  mutable Bracket bracket_;
};

/// `scale * value + offset`, for a scale that is not zero.
Real moved(const Real& value, const Number& scale, const Number& offset);

/// The greatest integer that is not above the value.
Number floor_of(const Real& value);

/// Some rational strictly between the two. `low` must be less than `high`.
Number between(const Real& low, const Real& high);

}  // namespace sagui::number
