#include "number/real_roots.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "number/real.hpp"
#include "support/formulas.hpp"

namespace sagui::test {
namespace {

using number::Polynomial;

/// Sturm's theorem, in plain rationals: a different method from the product's, and none of its code.
class Sturm {
 public:
  explicit Sturm(const Polynomial& polynomial) {
    Terms next;
    sequence_.emplace_back(polynomial.coefficients().begin(), polynomial.coefficients().end());
    for (std::size_t power = 1; power < sequence_[0].size(); ++power)
      next.emplace_back(sequence_[0][power] * power);
    while (!next.empty()) {
      Terms rest = sequence_.back();
      sequence_.push_back(next);
      while (rest.size() >= next.size()) {
        const mpq_class factor = rest.back() / next.back();
        for (std::size_t back = 1; back <= next.size(); ++back)
          rest[rest.size() - back] -= factor * next[next.size() - back];
        while (!rest.empty() && rest.back() == 0) rest.pop_back();
      }
      for (mpq_class& term : rest) term = -term;
      next = rest;
    }
  }

  /// Distinct roots between two points that are not roots.
  [[nodiscard]] int roots_between(const mpq_class& low, const mpq_class& high) const {
    return changes(low) - changes(high);
  }

 private:
  using Terms = std::vector<mpq_class>;

  [[nodiscard]] int changes(const mpq_class& point) const {
    int count = 0;
    int previous = 0;
    for (const Terms& terms : sequence_) {
      mpq_class value = 0;
      for (auto term = terms.rbegin(); term != terms.rend(); ++term) value = value * point + *term;
      count += sgn(value) * previous < 0 ? 1 : 0;
      if (value != 0) previous = sgn(value);
    }
    return count;
  }

  std::vector<Terms> sequence_;
};

TEST(RealRoots, AgreeWithSturmsTheorem) {
  std::mt19937 random{21};
  const auto integer = [&random](unsigned size) { return mpz_class{random() % (2 * size + 1)} - size; };
  for (int round = 0; round < 100; ++round) {
    const unsigned size = round % 3 == 0 ? 1'000'000'000 : 9;
    Polynomial product = Polynomial::constant(1);
    std::set<std::string> planted;
    for (std::size_t factors = 1 + random() % 4; factors > 0; --factors) {
      std::vector<mpz_class> terms(2 + random() % 4);
      for (mpz_class& term : terms) term = integer(size);
      if (terms.back() == 0) terms.back() = 1;
      if (terms.size() == 2) planted.insert(mpq_class{-mpq_class{terms[0]} / terms[1]}.get_str());
      product = product * Polynomial{terms};
      if (random() % 5 == 0) product = product * Polynomial{terms};
    }
    const Sturm sturm{product};
    const std::vector<Real> roots = number::real_roots(product);
    const mpq_class far = mpz_class{1} << 100;
    ASSERT_EQ(std::ssize(roots), sturm.roots_between(-far, far)) << round;
    ASSERT_EQ(std::ranges::adjacent_find(roots, std::greater_equal{}), roots.end());
    for (const Real& root : roots) {
      if (root.rational() != nullptr) {
        const mpq_class value = to_mpq(*root.rational());
        ASSERT_EQ(sturm.roots_between(value - 1 / far, value + 1 / far), 1);
        planted.erase(value.get_str());
      } else {
        const Number low = number::enclose(root, 200).low();
        const Number high = number::enclose(root, 200).high();
        ASSERT_LE(to_mpq(high - low), 1 / far);
        ASSERT_EQ(sturm.roots_between(to_mpq(low), to_mpq(high)), 1);
      }
    }
    ASSERT_TRUE(planted.empty()) << "a rational root was taken for an irrational one";
  }
}

TEST(RealRoots, WilkinsonsPolynomialHasItsIntegers) {
  Polynomial product = Polynomial::constant(1);
  std::vector<Real> expected;
  for (int root = 1; root <= 60; ++root) {
    product = product * Polynomial{{-root, 1}};
    expected.emplace_back(Number{root});
  }
  EXPECT_TRUE(number::real_roots(product) == expected);
}

TEST(RealRoots, MignottesTwinsAreParted) {
  // x^20 = 2 (1000 x - 1)^2 has two roots within 10^-32 of 1/1000, one on each side.
  std::vector<mpz_class> terms{-2, 4000, -2'000'000};
  terms.resize(21);
  terms.back() = 1;
  const std::vector<Real> roots = number::real_roots(Polynomial{terms});
  ASSERT_EQ(roots.size(), 4U);
  const Number middle = Number::parse("0.001");
  const Number gap = Number::parse("1e-32");
  EXPECT_TRUE(Real{middle - gap} < roots[1] && roots[1] < Real{middle});
  EXPECT_TRUE(Real{middle} < roots[2] && roots[2] < Real{middle + gap});
}

TEST(RealRoots, TheSameIrrationalIsEqualWhateverItsPolynomial) {
  const Real from_square = number::real_roots(Polynomial{{-2, 0, 1}}).back();
  const Real from_product = number::real_roots(Polynomial{{-2, 0, 1}} * Polynomial{{1, 1, 0, 1}}).back();
  const Real doubled = number::real_roots(Polynomial{{-8, 0, 1}}).front();
  const mpz_class huge = mpz_class{1} << 400;
  const Real barely_more = number::real_roots(Polynomial{{-2 * huge - 1, 0, huge}}).back();
  EXPECT_TRUE(from_square == from_product);
  EXPECT_TRUE(from_square == doubled / -2);
  EXPECT_TRUE(from_square < barely_more);
  EXPECT_EQ(number::rounded(from_square * -1000, number::Rounding::down), -1415);
}

}  // namespace
}  // namespace sagui::test
