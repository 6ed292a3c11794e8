#include "number/work.hpp"

#include <algorithm>
#include <bit>

#include "machine/context_scope.hpp"
#include "sagui/error.hpp"

namespace sagui::number::work {
namespace {

using machine::ContextScope;

constexpr std::uint64_t call_cost = 15;
constexpr std::uint64_t euclid_step_cost = 60;  // of removing one limb from both operands

std::uint64_t log2_of(std::uint64_t value) { return static_cast<std::uint64_t>(std::bit_width(value)); }

/// For each limb of the longer factor. GMP takes the cheapest of its methods.
std::uint64_t cost_per_limb(std::uint64_t shorter) {
  const std::uint64_t log = log2_of(shorter);
  const std::uint64_t schoolbook = shorter / 2;    // two products of limbs a nanosecond
  const std::uint64_t toom = log * log * log / 7;  // near its true n^0.4 over the sizes where it is used
  const std::uint64_t fft = 20 * log;
  return 1 + std::min({schoolbook, toom, fft});
}

}  // namespace

void spend(std::uint64_t units) {
  ContextScope* const scope = ContextScope::current();
  if (scope == nullptr) return;
  if (scope->context.cancel != nullptr) machine::check_cancelled();
  const std::uint64_t limit = scope->context.max_work;
  if (units > limit - scope->work_done) {
    throw LimitError{std::string{"this needs more big-number work than the limit"} +
                         (limit == default_max_work ? ", which is about half a minute's" : ""),
                     {},
                     ErrorCode::work_limit};
  }
  scope->work_done += units;
}

Share::Share(std::uint64_t divisor) {
  // With no limit it is the whole default budget, because such a search may never end.
  if (const ContextScope* const scope = ContextScope::current())
    end_ =
        scope->work_done + std::min(default_max_work, (scope->context.max_work - scope->work_done) / divisor);
}

Share Share::of(std::uint64_t units) {
  Share share;
  share.end_ = done() + units;
  return share;
}

std::uint64_t done() { return ContextScope::current() != nullptr ? ContextScope::current()->work_done : 0; }

std::uint64_t product_cost(std::uint64_t limbs, std::uint64_t other_limbs) {
  const auto [shorter, longer] = std::minmax(limbs, other_limbs);
  return call_cost + longer * cost_per_limb(shorter);
}

// One division makes the sizes equal. Then the half-gcd takes two products at each of its log n levels.
std::uint64_t gcd_cost(std::uint64_t limbs, std::uint64_t other_limbs) {
  const std::uint64_t shorter = std::min(limbs, other_limbs);
  return 2 * product_cost(limbs, other_limbs) +
         shorter * (euclid_step_cost + 2 * log2_of(shorter) * cost_per_limb(shorter));
}

MemoryReservation::MemoryReservation(std::uint64_t bytes) : bytes_{static_cast<std::int64_t>(bytes)} {
  ContextScope* const scope = ContextScope::current();
  if (scope == nullptr) return;
  if (scope->bytes_reserved + bytes_ > max_bytes) {
    throw LimitError{
        "the big numbers needed at one time pass the limit of 2 GiB", {}, ErrorCode::memory_limit};
  }
  scope->bytes_reserved += bytes_;
}

MemoryReservation::~MemoryReservation() {
  if (ContextScope* const scope = ContextScope::current()) scope->bytes_reserved -= bytes_;
}

}  // namespace sagui::number::work
