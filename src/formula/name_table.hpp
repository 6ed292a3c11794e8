// From a name's key to its node. A bucket is one cache line: twelve nodes, and for each a byte of its key's
// hash, so one vector comparison finds the few that may match. The keys themselves are not kept, which holds
// the table to eleven bytes a name; the caller confirms a match.
#pragma once

#include <bit>
#include <cstdint>

#include "formula/names.hpp"
#include "formula/node.hpp"
#include "machine/array.hpp"
#include "text/bytes.hpp"

namespace sagui::formula {

/// A view of buckets that live elsewhere: three words, which a loop can copy into registers.
class NameTable {
 public:
  enum class Tag : std::uint8_t { unused };  // not a plain byte, whose stores could alias anything

  struct Bucket {
    static constexpr std::uint32_t room = 12;

    Tag tags[room];
    std::uint32_t count;
    NodeId nodes[room];
  };

  struct Hash {
    Bucket* bucket;
    std::uint32_t tags;  ///< The tag, four times over.
  };

  /// The table never grows: it must not be given more than `max_names`. At five or six names to twelve
  /// places, about one bucket in a hundred overflows; a large table takes the denser, to save cache misses.
  static machine::Array<Bucket> buckets_for(std::size_t max_names) {
    return machine::Array<Bucket>::zeros(1 + max_names / (max_names < 100'000 ? 5 : 6));
  }

  NameTable() = default;
  // An address varies from run to run, so no file can be made of names that crowd one bucket.
  explicit NameTable(machine::Array<Bucket>& buckets)
      : buckets_{buckets.begin()}, size_{buckets.size()}, seed_{reinterpret_cast<std::uintptr_t>(buckets_)} {}

  [[nodiscard]] Hash hash(Key key) const {
    constexpr std::uint64_t golden = 0x9E3779B97F4A7C15U;  // 2^64 over the golden ratio: Fibonacci hashing
    const __uint128_t product = __uint128_t{key ^ seed_} * golden;
    const auto mixed = static_cast<std::uint64_t>(product ^ product >> 64) * golden;
    // The high half picks the bucket and the low half a tag from 1 to 255, each by scaling instead of
    // dividing.
    return {buckets_ + ((mixed >> 32) * size_ >> 32),
            static_cast<std::uint32_t>(1 + ((mixed & 0xFFFFFFFF) * 255 >> 32)) * 0x01010101U};
  }

  /// Without a branch: nearly always the name's node, and otherwise some other node or zero.
  [[nodiscard]] static NodeId guess(Hash hash) {
    return hash.bucket->nodes[std::countr_zero(matches(*hash.bucket, hash) | 1U << (Bucket::room - 1))];
  }

  /// The first node with this hash that `confirm` accepts, or no_node.
  template <class Confirm>
  [[nodiscard]] NodeId find(Hash hash, const Confirm& confirm) const {
    for (Bucket* bucket = hash.bucket;; bucket = next(bucket)) {
      for (unsigned hits = matches(*bucket, hash); hits != 0; hits &= hits - 1) {
        const NodeId node = bucket->nodes[std::countr_zero(hits)];
        if (confirm(node)) return node;
      }
      if (bucket->count < Bucket::room) return no_node;
    }
  }

  /// A quick test that most new names pass.
  [[nodiscard]] static bool is_surely_new(Hash hash) {
    return matches(*hash.bucket, hash) == 0 && hash.bucket->count != Bucket::room;
  }

  /// The name must not be there yet.
  void insert(Hash hash, NodeId node) const {
    Bucket* bucket = hash.bucket;
    while (bucket->count == Bucket::room) bucket = next(bucket);
    const std::uint32_t index = bucket->count++;
    bucket->tags[index] = static_cast<Tag>(hash.tags);
    bucket->nodes[index] = node;
  }

 private:
  static unsigned matches(const Bucket& bucket, Hash hash) {
    using Words = std::uint32_t __attribute__((vector_size(sizeof(text::Bytes))));
    const auto wanted = std::bit_cast<text::Bytes>(Words{} + hash.tags);
    return text::bits_of(text::load(&bucket) == wanted) & ((1U << Bucket::room) - 1);
  }

  [[nodiscard]] Bucket* next(Bucket* bucket) const {
    return bucket + 1 == buckets_ + size_ ? buckets_ : bucket + 1;
  }

  Bucket* buckets_ = nullptr;
  std::size_t size_ = 0;
  std::uint64_t seed_ = 0;
};

}  // namespace sagui::formula
