#include "sagui/print.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "render/decimal.hpp"
#include "support/formulas.hpp"

namespace sagui::test {
namespace {

std::string printed(const std::string& expression, const Style& style = {}) {
  return to_text("a", Model{"a: " + expression}.value("a"), style);
}

TEST(Print, IsExactUpToFortyCharactersAndMarkedBeyond) {
  EXPECT_EQ(printed("10 ^ 50"), "a = 1" + repeated("0", 50));
  EXPECT_EQ(printed("-7 / 2"), "a = -3.5");
  EXPECT_EQ(printed("2 / 3"), "a = 2/3 ≈ 0.666666666666667");
  EXPECT_EQ(printed("1e-38"), "a = 0." + repeated("0", 37) + '1');
  EXPECT_EQ(printed("1e-39"), "a ≈ 1.00000000000000e-39");
  EXPECT_EQ(printed("2 ^ -50"), "a = 1/1125899906842624 ≈ 8.88178419700125e-16");
  EXPECT_EQ(printed("1 / 3e37"), "a = 1/3" + repeated("0", 37) + " ≈ 3.33333333333333e-38");
  EXPECT_EQ(printed("1 / 3e38"), "a ≈ 3.33333333333333e-39");
  EXPECT_EQ(printed("1 / 3e38", {.exact = true}), "a = 1/3" + repeated("0", 38) + " ≈ 3.33333333333333e-39");
  EXPECT_EQ(printed("1e37 + 0.5"), "a = 1" + repeated("0", 37) + ".5");
  EXPECT_EQ(printed("1 - 1e-50"), "a ≈ 1.00000000000000");
  EXPECT_EQ(printed("1e38 + 1e-38"), "a ≈ 1.00000000000000e+38");
}

TEST(Print, HalvesRoundAwayFromZero) {
  EXPECT_EQ(render::round_to_digits(Number::parse("0.125"), 2).text(), "0.13");
  EXPECT_EQ(render::round_to_digits(Number::parse("-99.5"), 2).text(), "-1.0e+2");
  EXPECT_EQ(render::round_to_digits(Number::parse("25e40"), 1).text(), "3e+41");
}

TEST(Print, DigitsAgreeWithPrintfOnDoubles) {
  std::mt19937_64 random{5};
  for (int round = 0; round < 5000; ++round) {
    // An odd 53-bit mantissa has too many decimal digits to be a tie, where printf would round to even.
    const double value =
        std::ldexp(static_cast<double>(random() >> 11 | 1), -static_cast<int>(30 + random() % 90));
    const int digits = 2 + static_cast<int>(random() % 18);
    std::array<char, 64> expected{};
    std::snprintf(expected.data(), expected.size(), "%.*e", digits - 1, value);
    const std::string ours = render::round_to_digits(to_number(mpq_class{value}), digits).text();
    ASSERT_EQ(Number::parse(ours), Number::parse(expected.data())) << ours << ' ' << expected.data();
  }
}

TEST(Print, SmallFractionsAreWithinHalfAUnit) {
  std::mt19937 random{6};
  for (int round = 0; round < 5000; ++round) {
    const mpq_class value =
        mpq_class{1 + random() % (round % 2 == 0 ? 9 : 4'000'000'000)} / (1 + random() % 16'000'000);
    const render::Rounded rounded = render::round_to_digits(to_number(value), 1 + round % 45);
    ASSERT_EQ(rounded.digits.size(), 1U + round % 45);
    const Number half_unit =
        Number::parse("5e" + std::to_string(rounded.exponent - std::ssize(rounded.digits)));
    ASSERT_LE(abs(to_mpq(Number::parse(rounded.text())) - value), to_mpq(half_unit));
  }
}

TEST(Print, ThousandsOfDigitsOfARootAreRight) {
  mpz_class scaled;
  mpz_ui_pow_ui(scaled.get_mpz_t(), 10, 2 * 5000);
  std::string expected = mpz_class{(sqrt(2 * scaled) + 5) / 10}.get_str();
  EXPECT_EQ(solutions_of("x: 1", "x * x = 2", {.min = 0}, {.digits = 5000}),
            "x ≈ " + expected.insert(1, "."));
}

TEST(Print, SolutionsThatWouldLookTheSameGetMoreDigits) {
  EXPECT_EQ(solutions_of("x: 1", "((x - 1) ^ 2 - 2e-40) * (x * x - 5) = 0", {.min = 0}),
            "x ≈ 0.99999999999999999999;x ≈ 1.0000000000000000000;x ≈ 2.23606797749979");
  EXPECT_EQ(solutions_of("x: 1", "(x - 1) * (x * x - 1 - 2e-20) = 0", {.min = 0}),
            "x = 1;x ≈ 1.00000000000000000001");
  EXPECT_EQ(solutions_of("x: 1", "(x * x - 2) ^ 2 > 0", {.min = 0}),
            "x in [0, ≈ 1.41421356237310);x in (≈ 1.41421356237310, inf)");
}

TEST(Print, AnIrrationalComesWithItsLeastPolynomial) {
  EXPECT_EQ(solutions_of("x: 1", "(x * x - 2) * (2 * x ^ 3 - 3) * (x - 1) = 0", {.min = 0}, {3, true}),
            "x = 1;x ≈ 1.14 (a root of 2*x^3 - 3);x ≈ 1.41 (a root of x^2 - 2)");
  EXPECT_EQ(solutions_of("x: 1", "(2 * x + 1) ^ 8 = 9", {.min = 0}, {3, true}),
            "x ≈ 0.158 (a root of 8*x^4 + 16*x^3 + 12*x^2 + 4*x - 1)");
}

TEST(Print, JsonHasNumbersAndIntervals) {
  EXPECT_EQ(to_json(Number{1} / 3, {.digits = 3}), R"({"exact": "1/3", "decimal": "0.333"})");
  EXPECT_EQ(
      to_json(Model{"x: 1"}.solve("(2 * x + 7) ^ 2 * (x ^ 3 - 2) >= 0", "x"), {.digits = 3}),
      R"([{"exact": "-7/2", "decimal": "-3.5"}, {"from": {"exact": null, "decimal": "1.26"}, "to": null, )"
      R"("from_included": true, "to_included": false}])");
}

}  // namespace
}  // namespace sagui::test
