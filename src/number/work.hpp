// The budget for big-number work, and the count of the memory that big numbers hold.
//
// Work is counted from the sizes of the operands, never timed, so a question passes or fails alike on every
// machine. A unit is about a nanosecond. The count belongs to the thread, and runs while a Scope lives.
#pragma once

#include <cstdint>

namespace sagui::number::work {

constexpr std::uint64_t budget = 30'000'000'000;
constexpr std::int64_t most_bytes = std::int64_t{1} << 31;

/// Opens the count for one question. Inside another Scope it does nothing.
class Scope {
 public:
  explicit Scope(bool unlimited, std::uint64_t units = budget);
  ~Scope();
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;

 private:
  bool outermost_;
};

/// Call before the work. Throws a LimitError once the budget is spent.
void spend(std::uint64_t units);

/// The costs of GMP's algorithms on operands of these many limbs.
std::uint64_t product_cost(std::uint64_t limbs, std::uint64_t other_limbs);
std::uint64_t gcd_cost(std::uint64_t limbs, std::uint64_t other_limbs);

/// Counts bytes as held for as long as it lives. Throws a LimitError if too many are.
class Held {
 public:
  explicit Held(std::uint64_t bytes);
  ~Held();
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;

 private:
  std::int64_t bytes_;
};

}  // namespace sagui::number::work
