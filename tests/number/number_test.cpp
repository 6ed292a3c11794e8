#include "sagui/number.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "machine/context_scope.hpp"
#include "number/functions.hpp"
#include "number/work.hpp"
#include "support/formulas.hpp"

namespace sagui::test {
namespace {

/// Both sides of every border between the forms of a Number.
std::vector<mpq_class> edge_values() {
  std::vector<mpq_class> values{0};
  for (const unsigned bits : {1U, 31U, 37U, 62U, 63U, 64U}) {
    for (const int step : {-1, 0, 1}) {
      for (const int denominator : {1, 3, (1 << 24) - 1, 1 << 24}) {
        values.emplace_back(mpq_class{(mpz_class{1} << bits) + step} / denominator);
        values.emplace_back(-values.back());
      }
    }
  }
  return values;
}

TEST(Number, AgreesWithGmpAtTheEdgesOfItsForms) {
  const std::vector<mpq_class> values = edge_values();
  std::vector<Number> numbers;
  std::ranges::transform(values, std::back_inserter(numbers), to_number);
  for (std::size_t i = 0; i < values.size(); ++i) {
    ASSERT_EQ(numbers[i].sign(), sgn(values[i]));
    ASSERT_EQ(numbers[i].to_int64().has_value(),
              values[i].get_den() == 1 && values[i].get_num().fits_slong_p());
    for (std::size_t j = 0; j < values.size(); ++j) {
      const mpq_class &a = values[i], &b = values[j];
      const Number &x = numbers[i], &y = numbers[j];
      ASSERT_EQ(to_mpq(x + y).get_str(), mpq_class{a + b}.get_str());
      ASSERT_EQ((x - y).to_string(), mpq_class{a - b}.get_str());
      ASSERT_EQ((x * y).to_string(), mpq_class{a * b}.get_str());
      ASSERT_EQ(b == 0 ? "" : (x / y).to_string(), b == 0 ? "" : mpq_class{a / b}.get_str());
      ASSERT_EQ(x < y, a < b);
      ASSERT_TRUE(x + y - y == x) << "a result must fall back to the smallest form";
    }
  }
}

TEST(Number, TakesEveryMachineInteger) {
  EXPECT_EQ(Number{INT64_MIN}.to_string(), "-9223372036854775808");
  EXPECT_EQ(Number{UINT64_MAX}.to_string(), "18446744073709551615");
  EXPECT_EQ(Number{INT64_MAX}.to_int64(), INT64_MAX);
  EXPECT_THROW(Number{1} / 0, ValueError);
}

TEST(Number, ParsesWhatPeopleType) {
  const std::pair<const char*, const char*> cases[] = {{"42", "42"},
                                                       {"-0.1", "-1/10"},
                                                       {"+.5", "1/2"},
                                                       {"5.", "5"},
                                                       {"1e-3", "1/1000"},
                                                       {"1.5E+2", "150"},
                                                       {"1_000", "1000"},
                                                       {"6.5%", "13/200"},
                                                       {"14/4", "7/2"},
                                                       {"010", "10"},
                                                       {"0e999999999999999999999", "0"},
                                                       {"−3", "-3"},
                                                       {"1200e-2", "12"},
                                                       {"0.000_1", "1/10000"}};
  for (const auto& [typed, value] : cases) EXPECT_EQ(Number::parse(typed).to_string(), value) << typed;
  for (const char* const bad : {"", "-", ".", "1e", "1__0", "1_", "0x10", "1,5", "1 2", "--1", "1/", "e5"}) {
    EXPECT_THROW(Number::parse(bad), SyntaxError) << bad;
  }
}

TEST(Number, RoundsSmallAndBigAlike) {
  using number::Rounding;
  for (const Number& base : {Number{2}, Number::parse("1e30")}) {
    const Number half = base + Number{1} / 2;
    EXPECT_EQ(number::rounded(half, Rounding::down), base);
    EXPECT_EQ(number::rounded(half, Rounding::up), base + 1);
    EXPECT_EQ(number::rounded(half, Rounding::half_away), base + 1);
    EXPECT_EQ(number::rounded(-half, Rounding::down), -base - 1);
    EXPECT_EQ(number::rounded(-half, Rounding::up), -base);
    EXPECT_EQ(number::rounded(-half, Rounding::toward_zero), -base);
    EXPECT_EQ(number::rounded(-half, Rounding::half_away), -base - 1);
    EXPECT_EQ(number::rounded(half - Number{1} / 1000, Rounding::half_away), base);
  }
}

TEST(Work, TheBudgetIsCountedAndCanBeLifted) {
  const auto cube_a_big_number = [] { return number::integer_power(Number::parse("7e10000"), 3); };
  {
    const Context enough{.max_work = 100'000'000};
    const machine::ContextScope scope{enough};
    EXPECT_EQ(cube_a_big_number(), Number::parse("343e30000"));
  }
  {
    const Context too_little{.max_work = 1000};
    const machine::ContextScope scope{too_little};
    EXPECT_THROW(cube_a_big_number(), LimitError);
  }
  const Context lifted{.max_work = unlimited_work};
  const machine::ContextScope scope{lifted};
  EXPECT_EQ(cube_a_big_number(), Number::parse("343e30000"));
}

TEST(Work, MemoryIsCountedOnlyWhileItIsHeld) {
  const Context context;
  const machine::ContextScope scope{context};
  for (int round = 0; round < 2; ++round) {
    const number::work::MemoryReservation all{number::work::max_bytes};
    EXPECT_THROW(number::work::MemoryReservation{1}, LimitError);
  }
}

}  // namespace
}  // namespace sagui::test
