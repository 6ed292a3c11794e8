// The budget for big-number work, and the count of the memory that big numbers hold.
//
// Work is counted from the sizes of the operands, in units of about a nanosecond, against the caller's
// Context. The constants at each spend() are rough times of that step: the budget needs only their order of
// magnitude.
#pragma once

#include <cstdint>

#include "sagui/error.hpp"

namespace sagui::number::work {

constexpr std::int64_t max_bytes = std::int64_t{1} << 31;

/// Call before the work. Throws a LimitError if it would pass the budget, or a CancelledError.
void spend(std::uint64_t units);

/// In this call so far.
std::uint64_t done();

/// Whether the error is about the call as a whole, so that nothing should be tried instead.
inline bool ends_the_call(const Error& error) {
  return error.code() == ErrorCode::cancelled || error.code() == ErrorCode::work_limit ||
         error.code() == ErrorCode::memory_limit;
}

/// A part of what is left of the budget, for a search that can stop early and still report what it has.
class Share {
 public:
  explicit Share(std::uint64_t divisor);
  static Share of(std::uint64_t units);
  /// Of what is left of this one.
  [[nodiscard]] Share half() const { return of(is_spent() ? 0 : (end_ - done()) / 2); }
  [[nodiscard]] bool is_spent() const { return done() > end_; }

 private:
  Share() = default;

  std::uint64_t end_ = UINT64_MAX;
};

/// The costs of GMP's algorithms on operands of these many limbs.
std::uint64_t product_cost(std::uint64_t limbs, std::uint64_t other_limbs);
std::uint64_t gcd_cost(std::uint64_t limbs, std::uint64_t other_limbs);

/// Counts bytes as held for as long as it lives. Throws a LimitError if too many are.
class MemoryReservation {
 public:
  explicit MemoryReservation(std::uint64_t bytes);
  ~MemoryReservation();
  MemoryReservation(const MemoryReservation&) = delete;
  MemoryReservation& operator=(const MemoryReservation&) = delete;

 private:
  std::int64_t bytes_;
};

}  // namespace sagui::number::work
