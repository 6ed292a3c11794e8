// Random files of shared formulas in one unknown, with an evaluator of their own that shares no code with
// Sagui.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <random>
#include <string>
#include <vector>

namespace sagui::test {

class RandomFormulas {
 public:
  enum class Shape { shared, one_path };

  /// Only `one_path` has roundings.
  RandomFormulas(std::mt19937& random, Shape shape);

  /// Shuffled. The last formula is called `y`, and `x` is not defined.
  [[nodiscard]] const std::string& text() const { return text_; }
  /// The value of `y`; nothing if a formula that it needs divides by zero.
  [[nodiscard]] std::optional<mpq_class> at(const mpq_class& x, bool truncate) const;

 private:
  struct Formula {
    std::string kind;
    std::size_t left = 0;
    std::size_t right = 0;
    mpq_class constant = 0;
  };

  [[nodiscard]] std::string name(std::size_t index) const;
  [[nodiscard]] std::string written(const Formula& formula) const;

  std::vector<Formula> formulas_;
  std::string text_;
};

mpq_class small_rational(std::mt19937& random);

}  // namespace sagui::test
