#include "number/work.hpp"

#include <algorithm>
#include <bit>

#include "sagui/error.hpp"

namespace sagui::number::work {
namespace {

struct Count {
  bool open = false;
  bool unlimited = false;
  std::uint64_t units_left = 0;
  std::int64_t bytes = 0;
};

thread_local constinit Count count;

std::uint64_t log2_of(std::uint64_t value) { return static_cast<std::uint64_t>(std::bit_width(value)); }

/// Schoolbook, then Toom, then FFT: the cost for each limb of the longer operand.
std::uint64_t cost_per_limb(std::uint64_t shorter) {
  const std::uint64_t log = log2_of(shorter);
  return 1 + std::min({shorter / 2, log * log * log / 7, 20 * log});
}

}  // namespace

Scope::Scope(bool unlimited, std::uint64_t units) : outermost_{!count.open} {
  if (outermost_) count = {.open = true, .unlimited = unlimited, .units_left = units};
}

Scope::~Scope() {
  if (outermost_) count.open = false;
}

void spend(std::uint64_t units) {
  if (!count.open || count.unlimited) return;
  if (units > count.units_left) {
    throw LimitError{"this needs more big-number work than the limit, which is about half a minute's",
                     "add --no-limit to let it run"};
  }
  count.units_left -= units;
}

std::uint64_t product_cost(std::uint64_t limbs, std::uint64_t other_limbs) {
  const auto [shorter, longer] = std::minmax(limbs, other_limbs);
  return 15 + longer * cost_per_limb(shorter);
}

std::uint64_t gcd_cost(std::uint64_t limbs, std::uint64_t other_limbs) {
  const std::uint64_t shorter = std::min(limbs, other_limbs);
  return 2 * product_cost(limbs, other_limbs) +
         shorter * (60 + 2 * log2_of(shorter) * cost_per_limb(shorter));
}

Held::Held(std::uint64_t bytes) : bytes_{static_cast<std::int64_t>(bytes)} {
  if (count.open && count.bytes + bytes_ > most_bytes) {
    throw LimitError{"the big numbers needed at one time pass the limit of 2 GiB"};
  }
  count.bytes += bytes_;
}

Held::~Held() { count.bytes -= bytes_; }

}  // namespace sagui::number::work
