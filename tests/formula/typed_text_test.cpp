// Text as people type it is read if it has one sensible reading, and refused with both if it has two.
#include <gtest/gtest.h>

#include <ctime>
#include <random>

#include "sagui/monkey.hpp"
#include "support/formulas.hpp"
#include "support/shell.hpp"

namespace sagui::test {
namespace {

using enum DecimalMark;
using Cases = std::initializer_list<std::pair<std::string, std::string>>;

/// The exact value of `it`, or else the error's report.
std::string typed_outcome(const std::string& text, const ModelOptions& options = {}) {
  try {
    return Model{text, options}.value("it").to_string();
  } catch (const Error& error) {
    return error.report();
  }
}

void expect_typed_values(Cases cases, DecimalMark mark = undeclared) {
  for (const auto& [formula, value] : cases) {
    EXPECT_EQ(typed_outcome("it: " + formula + "\nx: 10\n", {.decimal = mark}), value) << formula;
  }
}

void expect_errors(Cases cases, DecimalMark mark = undeclared) {
  for (const auto& [formula, words] : cases) {
    const std::string report = typed_outcome("it: " + formula + "\nx: 10\n", {.decimal = mark});
    EXPECT_TRUE(contains(report, "error: ") && contains(report, words)) << formula << '\n' << report;
  }
}

TEST(TypedText, CommasThatCanOnlySeparateArguments) {
  expect_typed_values({{"round(x*1.11,1)", "111/10"},
                       {"max(1,2,3)", "3"},
                       {"max(0,250)", "250"},
                       {"min(x; 2)", "2"},
                       {"round(x,2)", "10"},
                       {"max(5%,10%)", "1/10"},
                       {"round(1e3,2)", "1000"},
                       {"max(1,0.5)", "1"},
                       {"max(1.5,200,3)", "200"},
                       {"round(max(1,2),3)", "2"},
                       {"round(3.142,2)", "157/50"}});
}

TEST(TypedText, CommasWithAnotherReading) {
  expect_errors({{"round(x * 0,19)", "'0.19'"},
                 {"round(1,15 * x)", "'1.15'"},
                 {"round(x/3,2)", "a space after it"},
                 {"max(x*0,05,10)", "'0.05'"},
                 {"max(300,000)", "'300_000'"},
                 {"max(1,234,567)", "'1_234_567'"},
                 {"max(1,5, 2)", "'1.5'"},
                 {"max(2, 1,5)", "'1.5'"},
                 {"round(x*0,5,2)", "'0.5'"},
                 {"abs(1,5)", "'1.5'"},
                 {"max(x*1,5; x*2,5)", "'1.5'"},
                 {"max(x; 2,5)", "'2.5'"},
                 {"max(x, 1; 2)", "both"},
                 {"round(1.234,05)", "'1_234.05'"},
                 {"37,700", "'37.7' if"},
                 {"1.200 * 3,5%", "each point in the file"},
                 {"1.234.567,89", "'1_234_567.89'"},
                 {"1,234.50", "'1_234.50'"}});
}

TEST(TypedText, PointsThatMayGroupThousands) {
  expect_errors({{"12.500", "'12_500' if it groups thousands, or '12.5' if"},
                 {"300.000", "or '300' if"},
                 {"R$ 1.299", "or '1.2990' if"},
                 {"1.299 €", "'1_299'"},
                 {"1.250 + 3.142", "'1_250'"}});
  expect_typed_values({{"0.500", "1/2"},
                       {"1234.500", "2469/2"},
                       {"1.5000", "3/2"},
                       {"1.500e3", "1500"},
                       {"1.500 * 0.5", "3/4"},
                       {"2.5 * 1.500", "15/4"},
                       {"$1.299 + 0.001", "13/10"}});
}

TEST(TypedText, TheFileShowsWhatItsOptionsMeanAndNotTheOtherWayRound) {
  EXPECT_EQ(typed_outcome("it: 0.5\n", {.settings = {"it=1.500"}}), "3/2");
  EXPECT_PRED2(contains, typed_outcome("it: 5\n", {.settings = {"it=1.500"}}), "ambiguous");
  EXPECT_PRED2(contains, typed_outcome("it: 1.500 * b\n", {.settings = {"b=0.5"}}), "ambiguous");
  EXPECT_THROW((void)Model{"y: x"}.solve("y = 1.500", "x"), SyntaxError);
  EXPECT_THROW((void)Model{"y: x"}.read_number("300.000"), SyntaxError);
  EXPECT_THROW((void)Model{"y: 1"}.read_number("y"), SyntaxError);
  EXPECT_EQ(solutions_of("y: x / 0.5", "y = 1.500"), "x = 0.75");
  EXPECT_EQ(Model("y: x", {.truncate = true, .decimal = comma}).read_number("-1.000,5/2"), Number{-2001} / 4);
}

TEST(TypedText, ADeclaredPoint) {
  expect_typed_values({{"$350,000.50", "700001/2"},
                       {"12.500", "25/2"},
                       {"round(x/3,2)", "333/100"},
                       {"max(0,250)", "250"},
                       {"max((1,000), 2) + 1,000", "2000"},
                       {"max(1,5, 2)", "5"},
                       {"max(x,1000,200)", "1000"},
                       {"max(x,0,100)", "100"},
                       {"100,000,000,000,000,000,000", "100000000000000000000"}},
                      point);
  expect_errors({{"12,50", "'12.50'"},
                 {"1,2345", "'1.2345'"},
                 {"0,500", "'0.500'"},
                 {"1234,567", "error"},
                 {"max(5, 300,000)", "'300_000'"},
                 {"abs(1,234)", "'1_234'"},
                 {"1.234,56", "'1_234.56'"}},
                point);
}

TEST(TypedText, ADeclaredComma) {
  expect_typed_values({{"12.500,50", "25001/2"},
                       {"1.500", "1500"},
                       {"7,5%", "3/40"},
                       {"round(x/3; 2)", "333/100"},
                       {"max(1,5;2,5)", "5/2"},
                       {"1,5e3", "1500"},
                       {"0,12345678901234567890", "1234567890123456789/10000000000000000000"}},
                      comma);
  expect_errors({{"1.5", "'1,5'"},
                 {"0.500", "'0,500'"},
                 {"1,234.50", "'1_234,50'"},
                 {"max(1, 2)", "';'"},
                 {"round(x,2)", "';'"},
                 {".5", "0,5"},
                 {"x + 7,5%", "'x + 0,075'"}},
                comma);
}

TEST(TypedText, DatesAreSpreadsheetsDayNumbers) {
  expect_typed_values({{"2024-01-15", "45306"},
                       {"1900-03-01", "61"},
                       {"9999-12-31", "2958465"},
                       {"2024-03-01-2024-02-28", "2"},
                       {"2024 - 10 - 15", "1999"},
                       {"100/5/4", "5"},
                       {"3600/60/60", "1"},
                       {"1200/12/2", "50"},
                       {"10-5", "5"},
                       {"1e-05*1e05", "1"}});
  std::mt19937 random{1};
  for (int round = 0; round < 500; ++round) {
    const auto days = static_cast<std::time_t>(random() % 80'000);  // since 1970-01-01, which is day 25569
    const std::time_t seconds = days * 86'400;
    std::array<char, 16> date{};
    std::strftime(date.data(), date.size(), "%F", std::gmtime(&seconds));
    ASSERT_EQ(value_of(date.data()), std::to_string(days + 25'569)) << date.data();
  }
}

TEST(TypedText, OtherSpellingsOfDatesAreErrors) {
  expect_errors({{"15/01/2024", "'2024-01-15'; for arithmetic, write '15 / 01 / 2024'"},
                 {"1-15-2024", "'2024-01-15'"},
                 {"15.01.2024", "'2024-01-15'"},
                 {"2024/10/15", "'2024-10-15'"},
                 {"2024-1-5", "'2024-01-05'"},
                 {"2/3/2024", "'2024-03-02' or '2024-02-03'"},
                 {"2024−10−15", "date"},
                 {"15/01/24", "date"},
                 {"2024-01", "date"},
                 {"2023-02-29", "no such date"},
                 {"2024-13-45", "no such date"},
                 {"31/11/2024", "date"},
                 {"1850-1-15", "date"},
                 {"5000-10-20", "'5000 - 10 - 20'"}});
  expect_errors({{"15.01.2024", "date"}}, comma);
}

TEST(TypedText, PastedSigns) {
  expect_typed_values({{"=x*2", "20"},
                       {"=+x", "10"},
                       {"x²", "100"},
                       {"-x²", "-100"},
                       {"10⁻³", "1/1000"},
                       {"2¹⁰", "1024"},
                       {"2^3²", "512"},
                       {"(x+1)² * 2", "242"},
                       {"R$ 5 - R$3", "2"},
                       {"-£4 + £-1", "-5"},
                       {"12 € + €1", "13"},
                       {"=-x*2^2", "-40"},
                       {"=-(x^2)", "-100"},
                       {"=2^-1", "1/2"},
                       {"19 %", "19/100"},
                       {"(-$5) * (2)", "-10"}});
  expect_errors({{"$1 + €1", "two currencies"},
                 {"$1 + R$1", "two currencies"},
                 {"$x", "a number"},
                 {"$$1", "error"},
                 {"($500)", "negative"},
                 {"7 % 3", "remainder"},
                 {"7 % -3", "remainder"},
                 {"=-x^2", "(-a) ^ b"},
                 {"=2^3^2", "(a ^ b) ^ c"}});
}

TEST(TypedText, PercentagesAreKnownThroughNames) {
  const std::string rates = "\nbase: 5%\nsame: base\nboth: same - -1%\nprice: 1\nloop: loop + 1%\n";
  EXPECT_PRED2(contains, typed_outcome("it: 1" + rates), "6:12: error: adding a percentage");
  const std::string sound = rates.substr(0, rates.find("loop"));
  EXPECT_EQ(typed_outcome("it: both + 2%" + sound), "2/25");
  EXPECT_EQ(typed_outcome("it: 2% + base" + sound), "7/100");
  EXPECT_EQ(typed_outcome("it: 1 - base - 2%" + sound), "93/100");
  EXPECT_PRED2(contains, typed_outcome("it: price + 2%" + sound), "ambiguous");
  EXPECT_PRED2(contains, typed_outcome("it: price * base + 2%" + sound), "ambiguous");
  EXPECT_EQ(typed_outcome("it: base + 2%" + sound, {.settings = {"base=0.06"}}), "2/25");
  EXPECT_EQ(typed_outcome("it: lacking + 2%", {.settings = {"lacking=6%"}}), "2/25");
  EXPECT_EQ(typed_outcome("it: a50000\na0: 0%\n" + chain(50'000, "@ + 1%")), "500");
}

TEST(TypedText, NamesOfSeveralWords) {
  const Model model{
      "Year 1: 2\nYear\t 2 = 3\npreço\u00A0final: 5\nمی\u200Cشود: 7\n"
      "A very long name 1: 11\nA very long name 2: 13\n"
      "all of it: Year  1 * Year 2 * prec\u0327o final * می\u200Cشود * A very long name 2 # remark\n"};
  EXPECT_EQ(model.value("all  of it"), 2 * 3 * 5 * 7 * 13);
  EXPECT_THROW((void)model.value("Year"), NameError);
  EXPECT_THROW((void)model.value("میشود"), NameError);
  EXPECT_THROW(Model{"a b: 1\na  b: 2"}, NameError);
  expect_errors({{"x 2", "put an operator after 'x'"}, {"x 2.5", "error"}});
}

TEST(TypedText, NoFixChangesTheMeaning) {
  for (const std::string formula : {"sinh(1)", "maxa(1, 2)", "mround(1, 2)", "rand()", "Year 3\nYear 2: 1"}) {
    const std::string report = typed_outcome("it: " + formula);
    EXPECT_TRUE(contains(report, "error") && !contains(report, "did you mean")) << report;
  }
}

TEST(Titles, AreSkippedAndNamed) {
  for (const std::string title :
       {"--- Day 21: Monkey Math ---", "Budget 2024", "=== 2024 ===", "== 2024 ==", "<h1>Plan</h1>",
        "Costs -> prices", "2024-01-15 10:30", "Plan (draft): it is open", "1. Introduction"}) {
    const Model model{title + "\nit: 1\n"};
    ASSERT_EQ(model.notes().size(), 1U) << title;
    EXPECT_EQ(model.notes()[0].text, "skipped as a title: '" + title + "'");
  }
  EXPECT_TRUE(Model{repeated("A\n", 10) + "B\nC\nit: 1"}.notes()[0].text.ends_with(repeated("'A', ", 9) +
                                                                                   "'A' and 2 more"));
}

TEST(Titles, AreNeverWhatCouldBeData) {
  for (const std::string line :
       {"Loan amount (USD): 24000", "unit-cost: 5", "unit-cost:5", "Loan (USD) = 5", "2nd: -$5",
        "- price: 5 each", "Total (USD): it * 2", "Total, net: max(it, 2)", "\"a\": ¥5", "x >= 0,5",
        "x >= 0!", "it > it·2", "it > it;", "|it| < it", "Loan (all): US$ 24000", "Loan (all): USD 24000",
        "Start (day): 15/01/2024", "Day 21: Monkey Math!"}) {
    const std::string report = typed_outcome("A title\n" + line + "\nit: 1\n");
    EXPECT_TRUE(report.starts_with("<input>:2:") && contains(report, "start it with #")) << line << '\n'
                                                                                         << report;
  }
}

TEST(Conditions, HoldForEverySolution) {
  const std::string cubic = "y: (x - 1) * (x - 2) * (x - 3)\n";
  const Cases cases{{"x ≠ 2\nx ≤ 2.5\n", "x = 1"},
                    {"1 < x <= 3\n", "x = 2;x = 3"},
                    {"2 * x = 6\n", "x = 3"},
                    {"z > 4\nz: x * x\n", "x = 3"},
                    {"1 / (x - 2) <> 0\n", "x = 1;x = 3"},
                    {"x > 5\n", "no solution"},
                    {"x ⩾ 3\n", "x = 3"},
                    {"k < 0\nk: 1 / 0\n", "x = 1;x = 2;x = 3"},
                    {"named: x > 2\n", "x = 1;x = 2;x = 3"}};
  for (const auto& [conditions, solutions] : cases) {
    EXPECT_EQ(solutions_of(conditions + cubic, "y = 0"), solutions) << conditions;
    EXPECT_EQ(solutions_of(cubic + conditions, "y = 0"), solutions) << conditions;
  }
  const monkey::Puzzle puzzle{"root: a + b\na: humn * humn\nb: 49\nhumn >= 0\n"};
  EXPECT_EQ(puzzle.part2(), "7");
  EXPECT_TRUE(puzzle.is_answer(7));
  EXPECT_FALSE(puzzle.is_answer(-7));
}

TEST(Conditions, WithAnUndefinedNameAreAnErrorOnlyInSolve) {
  const Model model{"y: x * x\nx: 2\nX >= 0\n"};
  EXPECT_THROW((void)model.solve("y = 4", "x"), NameError);
  EXPECT_THROW((void)Model{"y: x * x\nm: X - 1\nm >= 0\n"}.solve("y = 4", "x"), NameError);
  EXPECT_EQ(model.value("y"), 4);
  ASSERT_EQ(model.notes_on_conditions().size(), 1U);
  EXPECT_EQ(model.notes_on_conditions()[0].location.line, 3U);
}

TEST(TypedTextThread, BothHalvesOfALargeFileBearOnEachOther) {
  const std::string middle = "a0 = 0\n" + chain(40'000, "-(1 - @) + 2");
  EXPECT_EQ(typed_outcome("it: 1.500\n" + middle + "b: 0.25\n"), "3/2");
  EXPECT_EQ(typed_outcome("b: 0.25\n" + middle + "it: 1.500\n"), "3/2");
  EXPECT_PRED2(contains, typed_outcome(middle + "it: 1.500\n"), ":40002:6: error: the point");
  EXPECT_PRED2(contains, typed_outcome("b: $1\n" + middle + "it: €1\n"),
               ":40003:5: error: there are two currencies");
  EXPECT_EQ(typed_outcome("b: 1%\n" + middle + "it: b + 1%\n"), "1/50");
  EXPECT_PRED2(contains, typed_outcome("b: 1\n" + middle + "it: b + 1%\n"), "ambiguous");
  EXPECT_PRED2(contains, typed_outcome(middle + "oops\n"), ":40002:5: error: expected");
  EXPECT_EQ(solutions_of("y: x * x\n" + middle + "x < 0\n", "y = 4"), "x = -2");
}

// The values are those that release 0.1 gave.
TEST(Upgrade, ADeclaredPointGivesTheOldValuesOfNumbers) {
  const Cases cases{{"round(x * 0,19)", "0"}, {"round(x/3,2)", "333/100"},   {"max(x*0,05,10)", "10"},
                    {"12.500", "25/2"},       {"round(1,15 * x)", "1"},      {"max(1,05)", "5"},
                    {"300.000", "300"},       {"round(1.234,05)", "617/500"}};
  for (const auto& [formula, old_value] : cases) expect_errors({{formula, "ambiguous"}});
  expect_typed_values(cases, point);
}

TEST(Upgrade, TheEditThatTheErrorNamesGivesTheOldValue) {
  const Cases dates{
      {"15/01/2024", "15/2024"}, {"2023-02-29", "1992"}, {"1-15-2024", "-2038"}, {"2024-01", "2023"}};
  for (const auto& [formula, old_value] : dates) {
    const std::string report = typed_outcome("it: " + formula);
    const std::size_t start = report.find("for arithmetic, write '") + 23;
    EXPECT_EQ(value_of(report.substr(start, report.rfind('\'') - start)), old_value) << report;
  }
  for (const std::string title : {"Day 21: Monkey Math", "Made in 2024: draft (old)", "unit-cost: 5"}) {
    const auto all_values = [](const std::string& text) { return run("sagui eval -", text); };
    EXPECT_PRED2(contains, all_values(title + "\nit: 1\n").err, "start it with #");
    EXPECT_EQ(all_values('#' + title + "\nit: 1\n").out, "it = 1\n");
  }
}

}  // namespace
}  // namespace sagui::test
