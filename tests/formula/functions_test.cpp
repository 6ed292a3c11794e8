#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <thread>

#include "support/formulas.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

using Cases = std::initializer_list<std::pair<std::string, std::string>>;

Real real_of(const std::string& formula) { return Model{"it: " + formula}.real("it"); }

std::string outcome(const std::string& formula) {
  try {
    return to_text(real_of(formula));
  } catch (const Error& error) {
    return error.report();
  }
}

void expect_values(Cases cases) {
  for (const auto& [formula, value] : cases) EXPECT_EQ(outcome(formula), value) << formula;
}

TEST(Functions, WhatIsRationalStaysExact) {
  expect_values({{"sqrt(9/4)", "1.5"},
                 {"8^(-2/3)", "0.25"},
                 {"log10(1e5000)", "5000"},
                 {"log(8, 4)", "1.5"},
                 {"log2(1/8)", "-3"},
                 {"exp(0) + ln(1)", "1"},
                 {"ln(exp(2))", "2"},
                 {"exp(2 * ln(3))", "9"},
                 {"floor(sqrt(2)^2)", "2"},
                 {"sqrt(2) * sqrt(8)", "4"},
                 {"sqrt(2) + sqrt(3) - sqrt(5 + 2 * sqrt(6))", "0"},
                 {"sin(pi)", "0"},
                 {"cos(radians(60))", "0.5"},
                 {"tan(PI() / 4)", "1"},
                 {"degrees(acos(-sqrt(3) / 2))", "150"},
                 {"degrees(atan(sqrt(3)))", "60"},
                 {"normsdist(0)", "0.5"},
                 {"power(-2, 3)", "-8"},
                 {"((-3)^2)^0.5", "3"}});
}

TEST(Functions, EveryDigitIsProved) {
  expect_values({{"exp(pi * sqrt(163)) - 262537412640768744", "≈ -7.49927402801814e-13"},
                 {"sin(1e22)", "≈ -0.852200849767189"},
                 {"normsdist(-40)", "≈ 3.65589354091503e-350"},
                 {"norm.s.dist(1, false)", "≈ 0.241970724519143"},
                 {"exp(1e-2000) - 1", "≈ 1.00000000000000e-2000"},
                 {"exp(-1e30) + 1", "≈ 1.00000000000000"},
                 {"sqrt((1 - pi)^2)", "≈ 2.14159265358979"},
                 {"sin(1)^2 + cos(1)^2 - 1", "≈ 0.00000000000000"}});
  const Real tie = real_of("1.25 * (sin(1)^2 + cos(1)^2)");
  EXPECT_EQ(to_text(tie, {.digits = 2}), "≈ 1.25");
  EXPECT_EQ(to_text(tie, {.places = 1}), "≈ 1.25");
}

TEST(Functions, RoundAsSpreadsheetsDo) {
  expect_values({{"mod(-3, 2)", "1"},
                 {"mod(3, -2)", "-1"},
                 {"int(-2.5)", "-3"},
                 {"roundup(-1.01, 1)", "-1.1"},
                 {"rounddown(1999, -2)", "1900"},
                 {"floor(4.37, 0.05)", "4.35"},
                 {"floor(-2.5, 2)", "-4"},
                 {"floor(-2.5, -2)", "-2"},
                 {"ceiling(-2.5, 2)", "-2"},
                 {"ceiling(-2.5, -2)", "-4"},
                 {"ceiling(3, 0)", "0"},
                 {"round(pi, 3)", "3.142"},
                 {"ceil(exp(-1e9))", "1"},
                 {"average(1,2) + sum(3)", "4.5"}});
  EXPECT_EQ(value_of("average(1, 2) + 7 / 2", {.truncate = true}), "9/2");
}

TEST(Functions, OnlyTheChosenBranchNeedsAValue) {
  expect_values({{"if(0 = 0, 7, 1/0)", "7"},
                 {"if(2, 7, lacking)", "7"},
                 {"if(1 <> 1, it, 3)", "3"},
                 {"and(1 < 0, 1/0)", "0"},
                 {"or(false, not(big), ln(0))\nbig: 1 > 2", "1"},
                 {"(2 > 1) * 5", "5"},
                 {"pi + TRUE\npi: 3", "4"}});
  EXPECT_EQ(to_text(Model{"y: 2 * pi"}.solve("y = 3", "pi")), "pi = 1.5\n");
}

TEST(Functions, BadInputIsAnErrorAtItsPlace) {
  for (const auto& [formula, words] : Cases{{"sqrt(-4)", "square root"},
                                            {"ln(0)", "logarithm"},
                                            {"asin(2)", "between -1 and 1"},
                                            {"tan(pi/2)", "no tangent"},
                                            {"log(100)", "log10"},
                                            {"log(5, 1)", "'log' has no value"},
                                            {"exp(1e30)", "limit"},
                                            {"sin(1e999999)", "limit of 1e1000"},
                                            {"pmt(1, 2)", "3 to 5 arguments"},
                                            {"if(1, 2)", "3 arguments"},
                                            {"floor(5, -2)", "positive step"},
                                            {"floor(5, 0)", "has no value"},
                                            {"ipmt(1%, 0, 3, 100)", "has no value"},
                                            {"floor(sin(1)^2 + cos(1)^2)", "cannot be settled"},
                                            {"if(1, 1/0, 2)", "zero"},
                                            {"big + 1\nbig: 1 > 2", "is a comparison"},
                                            {"round(1, places = 2)", "found '='"},
                                            {"irr(1, 2)", "solve for the rate"}}) {
    const std::string report = outcome(formula);
    EXPECT_TRUE(report.starts_with("<input>:1:") && contains(report, words)) << formula << '\n' << report;
  }
  EXPECT_THROW((void)Model{"it: sqrt(2)"}.value("it"), ValueError);
}

// The oracle keeps the account period by period.
TEST(Functions, MoneyAgreesWithASchedule) {
  std::mt19937 random{1};
  for (int round = 0; round < 60; ++round) {
    const mpq_class rate = mpq_class{static_cast<long>(random() % 12) - 2} / 100;
    const long periods = 1 + static_cast<long>(random() % 8);
    const long present = 1000 + static_cast<long>(random() % 9000);
    const long payment = -150 - static_cast<long>(random() % 50) - present / 10;
    const bool in_advance = round % 2 == 1;
    mpq_class balance = present;
    mpq_class interest;  // that the last payment settles
    for (long period = 1; period <= periods; ++period) {
      if (in_advance) balance += payment;
      if (!in_advance || period < periods) interest = -balance * rate;
      balance += balance * rate + (in_advance ? 0 : payment);
    }
    const Model model{
        "r: " + rate.get_str() + "\nn: " + std::to_string(periods) + "\np: " + std::to_string(present) +
        "\nq: " + std::to_string(payment) + "\nf: -(" + balance.get_str() +
        ")\nt: " + (in_advance ? "1" : "0") +
        "\na: fv(r, n, q, p, t)\nb: pmt(r, n, p, f, t)\nc: pv(r, n, q, f, t)\nd: nper(r, q, p, f, t)"
        "\ne: ipmt(r, n, n, p, f, t)\ng: ppmt(r, n, n, p, f, t)\n"};
    const std::initializer_list<std::pair<const char*, mpq_class>> expected{
        {"a", -balance}, {"b", payment},  {"c", present},
        {"d", periods},  {"e", interest}, {"g", payment - interest}};
    for (const auto& [name, value] : expected) ASSERT_EQ(to_mpq(model.value(name)), value) << name << round;
  }
  expect_values({{"npv(10%, 110, 121)", "200"}, {"fv(10%,2,,-1000)", "1210"}});
}

TEST(Functions, DeepFormulasNeedNoStack) {
  const Model model{"a0: sqrt(2)\n" + chain(100'000, "@ + exp(-@ * @) / 1e9")};
  EXPECT_NEAR(model.real("a100000").to_double(), std::sqrt(2) + std::exp(-2) / 1e4, 1e-8);
  EXPECT_EQ(value_of(repeated("mod(", 60) + "7" + repeated(", 5)", 60)), "2");
}

TEST(Doubles, ConvertBothWays) {
  EXPECT_EQ(Number::from_double(0.1), Number{1} / 10);
  EXPECT_THROW((void)Number::from_double(NAN), ValueError);
  EXPECT_EQ(real_of("sqrt(2)").to_double(), std::sqrt(2.0));
  EXPECT_EQ(Number::parse("1e400").to_double(), HUGE_VAL);
  EXPECT_EQ(Number::parse("9007199254740993").to_double(), 9007199254740992.0);
  std::mt19937_64 random{1};
  for (int round = 0; round < 2000; ++round) {
    const auto value = std::bit_cast<double>(random() >> (round % 2 == 0 ? 0 : 12));
    if (std::isfinite(value)) {
      ASSERT_EQ(Real::from_double(value).to_double(), value);
    }
  }
}

TEST(RealsThread, ShareTheirDigits) {
  const Real root = *Model{"y: x * exp(x)"}.solve("y = sqrt(2)", "x").pieces.at(0).from;
  std::string first;
  std::jthread other{[&] { first = to_text(root, {.digits = 500}); }};
  const std::string second = to_text(root, {.digits = 500});
  other.join();
  EXPECT_EQ(first, second);
}

}  // namespace
}  // namespace sagui::test
