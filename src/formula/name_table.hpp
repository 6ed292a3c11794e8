// From a name's key to its node. A bucket is one cache line of five entries, compared without branches, so
// a look-up is usually one miss (which the caller can prefetch) and no misprediction.
#pragma once

#include <bit>
#include <cstdint>

#include "formula/array.hpp"
#include "formula/names.hpp"
#include "formula/node.hpp"

namespace sagui::formula {

class NameTable {
 public:
  /// It never grows: it must not be given more than `most_names`.
  explicit NameTable(std::size_t most_names = 0)
      : buckets_{Array<Bucket>::zeros(1 + most_names / (most_names < 100'000 ? 2 : 3))},
        // An address varies from run to run, so no file can be made of names that crowd one bucket.
        seed_{reinterpret_cast<std::uintptr_t>(this)} {}

  [[nodiscard]] std::size_t home_of(Key key) const {
    const __uint128_t product = __uint128_t{key ^ seed_} * 0x9E3779B97F4A7C15U;
    const auto mixed = static_cast<std::uint64_t>(product ^ product >> 64) * 0xD6E8FEB86659FD93U;
    return (mixed >> 32) * buckets_.size() >> 32;
  }

  void prefetch(std::size_t home) const { __builtin_prefetch(&buckets_[home]); }

  /// The first node with this key that `confirm` accepts, or no_node.
  template <class Confirm>
  [[nodiscard]] NodeId find(Key key, std::size_t home, const Confirm& confirm) const {
    for (std::size_t index = home;; index = next(index)) {
      const Bucket& bucket = buckets_[index];
      for (unsigned hits = bucket.matches(key); hits != 0; hits &= hits - 1) {
        const NodeId node = bucket.nodes[std::countr_zero(hits)];
        if (confirm(node)) return node;
      }
      if (bucket.count < Bucket::room) return no_node;
    }
  }

  /// The name must not be there yet.
  void insert(Key key, std::size_t home, NodeId node) {
    while (buckets_[home].count == Bucket::room) home = next(home);
    Bucket& bucket = buckets_[home];
    bucket.keys[bucket.count] = key;
    bucket.nodes[bucket.count++] = node;
  }

 private:
  struct Bucket {
    static constexpr std::uint32_t room = 5;

    [[nodiscard]] unsigned matches(Key key) const {
      const auto hit = [&](int index) { return static_cast<unsigned>(keys[index] == key) << index; };
      return hit(0) | hit(1) | hit(2) | hit(3) | hit(4);
    }

    Key keys[room];  // no name's key is zero
    NodeId nodes[room];
    std::uint32_t count;
  };

  [[nodiscard]] std::size_t next(std::size_t index) const {
    return index + 1 == buckets_.size() ? 0 : index + 1;
  }

  Array<Bucket> buckets_;
  std::uint64_t seed_;
};

}  // namespace sagui::formula
