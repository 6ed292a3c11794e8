// What exact evaluation knows of a node. It is one word, like the Real that it usually is, and uses two
// forms of that word that no Real has:
//
//     varies     | index              | 24 zeros |11|
//     a fault    | address of a shared Fault  |0101|
#pragma once

#include <exception>
#include <functional>
#include <mutex>

#include "formula/node.hpp"
#include "number/real.hpp"

namespace sagui::program {

/// Why there is no value. All that depends on a faulty node shares its Fault.
class Fault : public number::Shared {
 public:
  /// `thrower` throws the error. Finding its line takes a pass over the file, so it is called at most once.
  Fault(formula::NodeId its_node, std::function<void()> thrower)
      : node{its_node}, thrower_{std::move(thrower)} {}

  /// Each throws an error of its own, which its catcher may change.
  [[noreturn]] void raise() const;
  /// Whether it is only that a value is outside a domain, as in a division by zero.
  [[nodiscard]] bool is_about_a_value() const;

  const formula::NodeId node;

 private:
  [[nodiscard]] std::exception_ptr error() const;

  std::function<void()> thrower_;
  mutable std::mutex mutex_;
  mutable std::exception_ptr error_;
};

class Value {
  using Word = number::Word;

 public:
  Value() = default;
  Value(Number number) : word_{std::move(number)} {}
  Value(Real real) : word_{std::move(real)} {}
  /// One that depends on an input. What the index stands for is up to its holder.
  static Value varying(std::uint32_t index) {
    return Word::adopt(std::int64_t{index} << Word::numerator_shift | 3);
  }
  static Value fault(formula::NodeId node, std::function<void()> thrower) {
    return Word::adopt(reinterpret_cast<std::int64_t>(new Fault{node, std::move(thrower)}) | Word::fault_tag);
  }

  [[nodiscard]] bool varies() const { return (word() & ((1 << Word::numerator_shift) - 1)) == 3; }
  [[nodiscard]] std::uint32_t index() const {
    return static_cast<std::uint32_t>(word() >> Word::numerator_shift);
  }
  /// Null unless it is one.
  [[nodiscard]] const Fault* fault() const {
    return (word() & 15) == Word::fault_tag ? static_cast<const Fault*>(Word::shared_at(word())) : nullptr;
  }
  /// It must not vary. A fault is raised.
  [[nodiscard]] const Real& real() const {
    if (fault() != nullptr) fault()->raise();
    return word_;
  }

  [[nodiscard]] std::int64_t word() const { return Word::of(word_); }
  [[nodiscard]] bool holds_memory() const { return (word() & 3) == 1; }

 private:
  Real word_;
};

/// Throws a copy of the error, of the same type, after `change` has seen it.
[[noreturn]] void throw_copy(const std::exception_ptr& error, const std::function<void(Error&)>& change = {});

/// Whether `one` is a fault that comes before any that `other` is. Nodes are numbered in file order.
inline bool is_earlier_fault(const Value& one, const Value& other) {
  return one.fault() != nullptr && (other.fault() == nullptr || one.fault()->node <= other.fault()->node);
}

}  // namespace sagui::program
