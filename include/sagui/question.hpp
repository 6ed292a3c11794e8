// Questions that are compiled once, by a Model, and asked for row after row of inputs.
//
//     const sagui::Model model{"margin: (price - cost - fee) / price"};
//     const sagui::CompiledGoal price = model.compile_goal("margin = 40%", "price", {"cost", "fee"});
//     const sagui::Solutions answer = price.ask(std::array<sagui::Number, 2>{12, 1});
//
// All that does not depend on an input is computed when they are compiled, so a row costs only what it
// changes. They never change, copies are cheap, and any number of threads may ask at once. They outlive their
// Model.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "sagui/context.hpp"
#include "sagui/solutions.hpp"

namespace sagui {

class Model;

class CompiledValues {
 public:
  /// `row` has a number for each input, and the result a value for each name, in their orders.
  [[nodiscard]] std::vector<Real> ask(std::span<const Number> row) const;
  /// The same question under other limits.
  [[nodiscard]] CompiledValues with(Context context) const { return {parts_, context}; }

 private:
  friend Model;
  struct Parts;
  CompiledValues(std::shared_ptr<const Parts> parts, Context context)
      : parts_{std::move(parts)}, context_{context} {}

  std::shared_ptr<const Parts> parts_;
  Context context_;
};

class CompiledGoal {
 public:
  /// `row` has a number for each input, in their order.
  [[nodiscard]] Solutions ask(std::span<const Number> row) const;
  /// The same question under other limits.
  [[nodiscard]] CompiledGoal with(Context context) const { return {parts_, context}; }

 private:
  friend Model;
  struct Parts;
  CompiledGoal(std::shared_ptr<const Parts> parts, Context context)
      : parts_{std::move(parts)}, context_{context} {}

  std::shared_ptr<const Parts> parts_;
  Context context_;
};

}  // namespace sagui
