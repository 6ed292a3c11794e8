// Random numbers that are the same on every platform, which the standard distributions are not.
// The generator is SplitMix64. Draw once a statement: C++ leaves the order of a call's arguments open.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace sagui::dojo {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_{seed} {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// From `least` to `most`, both included. They are in order, and do not span all of 64 bits.
  template <std::integral Integer>
  Integer between(std::type_identity_t<Integer> least, Integer most) {
    return least + static_cast<Integer>(next() % (static_cast<std::uint64_t>(most - least) + 1));
  }

  bool one_in(std::uint64_t count) { return next() % count == 0; }

 private:
  std::uint64_t state_;
};

}  // namespace sagui::dojo
