// Random formulas of real functions, with evaluators that share nothing with Sagui or MPFR: the C library in
// long doubles, and power series in GMP's floats.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <random>
#include <string>
#include <vector>

namespace sagui::test {

class RandomReal {
 public:
  /// A formula in x. With `has_jumps` it may have tests and roundings too.
  RandomReal(std::mt19937& random, int depth, bool has_jumps = false);

  [[nodiscard]] std::string text() const;
  /// NaN where it has no value.
  [[nodiscard]] long double at(long double x) const;
  /// To about 200 digits. Nothing where it has no value, or where an argument is huge or nearly on an edge.
  [[nodiscard]] std::optional<mpf_class> precisely_at(const mpq_class& x) const;

 private:
  std::string kind_;
  int tenths_ = 0;
  std::vector<RandomReal> operands_;
};

}  // namespace sagui::test
