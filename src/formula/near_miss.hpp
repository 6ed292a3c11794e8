// Finds the name that a misspelt one was meant to be.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sagui::formula {

/// Equal but for the case of ASCII letters.
bool same_letters(std::string_view one, std::string_view other);

class NearMiss {
 public:
  explicit NearMiss(std::string_view typed) : typed_{typed} {}

  /// Among candidates that are equally near, a `likely` one wins, and then the first.
  void consider(std::string_view candidate, bool likely = false);

  /// Empty if nothing was near.
  [[nodiscard]] std::string_view best() const { return best_; }
  /// "did you mean 'x'?", or `otherwise`.
  [[nodiscard]] std::string suggestion(std::string_view otherwise = {}) const;

 private:
  std::string_view typed_;
  std::string_view best_;
  std::size_t best_score_ = std::string_view::npos;
};

}  // namespace sagui::formula
