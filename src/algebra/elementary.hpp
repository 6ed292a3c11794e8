// The smooth functions of one argument, with all that calculus needs of each.
#pragma once

#include <string_view>

#include "algebra/real_set.hpp"
#include "algebra/term.hpp"

namespace sagui::algebra {

struct Elementary {
  std::string_view name;
  Real (*value)(const Real&);
  number::Enclosing* enclosure;
  double (*estimate)(double);
  Term (*derivative)(const Term& argument);
  /// Something simpler that has the function's sign. Null for a wave, which is 0 at (k - lead / 2) * pi.
  Term (*same_sign)(const Term& argument);
  int lead = 0;
  /// One interval.
  RealSet (*domain)() = [] { return all_reals_if(true); };

  // For a monotone function. The inverse may be unknown.
  Real (*inverse)(const Real&) = nullptr;
  RealSet (*range)() = [] { return all_reals_if(true); };
  bool falls = false;
  /// What a person does to undo it.
  std::string_view undoing = {};

  [[nodiscard]] bool is_wave() const { return same_sign == nullptr; }
};

extern const Elementary exponential, logarithm, sine, cosine, arcsine, arccosine, arctangent,
    normal_distribution;

}  // namespace sagui::algebra
