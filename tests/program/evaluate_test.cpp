#include <gtest/gtest.h>

#include "model/file.hpp"
#include "support/formulas.hpp"
#include "support/random_formulas.hpp"

namespace sagui::test {
namespace {

TEST(Evaluate, FollowsTheLanguage) {
  const std::pair<const char*, const char*> cases[] = {{"0.1 + .2", "3/10"},
                                                       {"1e-3 * 1_000", "1"},
                                                       {"200 * (1 - 15%)", "170"},
                                                       {"10% + 5%", "3/20"},
                                                       {"1 + 5% + 2%", "107/100"},
                                                       {"100% - 0.25", "3/4"},
                                                       {"8 + 10% * 8", "44/5"},
                                                       {"-3^2", "-9"},
                                                       {"(-3)^2", "9"},
                                                       {"2^2^3", "256"},
                                                       {"4^-2", "1/16"},
                                                       {"2^-1^2", "1/2"},
                                                       {"0^0", "1"},
                                                       {"(-1)^(10^30 + 1)", "-1"},
                                                       {"2 ** 3 * 2", "16"},
                                                       {"9 - 4 - 2", "3"},
                                                       {"36 / 6 / 2", "3"},
                                                       {"2 * -+-3", "6"},
                                                       {"2^(4/2)", "4"},
                                                       {"(-2/3)^-3", "-27/8"},
                                                       {"MAX(1,2,3)", "3"},
                                                       {"min(3, -1/2, 2)", "-1/2"},
                                                       {"Abs(-2.5)", "5/2"},
                                                       {"round(-0.5)", "-1"},
                                                       {"round(2.675,2)", "67/25"},
                                                       {"round(1250, -2)", "1300"},
                                                       {"floor(-0.1)", "-1"},
                                                       {"ceil(-0.1)", "0"},
                                                       {"trunc(-9/2)", "-4"},
                                                       {"007", "7"},
                                                       {"0.123456789012", "30864197253/250000000000"}};
  for (const auto& [expression, value] : cases) EXPECT_EQ(value_of(expression), value) << expression;
}

TEST(Evaluate, GrowsPastAMachineWord) {
  const Model model{
      "m: -4611686018427387904\nlow: 0 - 4611686018427387903 - 1\n"
      "a: low / -1\nb: low - 1\nc: low * low\nd: c / m + low * -1\n"};
  EXPECT_EQ(model.value("a").to_string(), "4611686018427387904");
  EXPECT_EQ(model.value("b").to_string(), "-4611686018427387905");
  EXPECT_EQ(model.value("c").to_string(), "21267647932558653966460912964485513216");
  EXPECT_EQ(model.value("d"), 0);
}

TEST(Evaluate, TruncatesEveryDivisionWhenAsked) {
  EXPECT_EQ(value_of("9 / 2 * 2 + -9 / 2", {.truncate = true}), "4");
  EXPECT_EQ(value_of("-1e30 / 7.5", {.truncate = true}), "-133333333333333333333333333333");
}

TEST(Evaluate, AgreesWithAPlainEvaluatorOnRandomFiles) {
  std::mt19937 random{1};
  for (int round = 0; round < 2000; ++round) {
    const RandomFormulas file{
        random, round % 2 == 0 ? RandomFormulas::Shape::shared : RandomFormulas::Shape::one_path};
    const mpz_class x = small_rational(random).get_num() << (round % 5 == 0 ? 60 : 0);
    const bool truncate = round % 3 == 0;
    const Model model{file.text(), {.settings = {"x=" + x.get_str()}, .truncate = truncate}};
    if (const auto expected = file.at(x, truncate)) {
      ASSERT_EQ(model.value("y").to_string(), expected->get_str()) << file.text();
    } else {
      ASSERT_THROW((void)model.value("y"), ValueError) << file.text();
    }
  }
}

TEST(Evaluate, TouchesOnlyWhatIsNeededHoweverOftenItIsAsked) {
  const Model model{"a: 2\nb: 1 / 0\nc: c\nd: nobody\ne: 9 ^ 9 ^ 9\nf: 1e9999999\ng: a = 1\n"};
  for (int round = 0; round < 200; ++round) ASSERT_EQ(model.value("a"), 2);
  EXPECT_THROW((void)model.value("b"), ValueError);
  EXPECT_THROW((void)model.value("c"), CycleError);
  EXPECT_THROW((void)model.value("d"), NameError);
  EXPECT_THROW((void)model.value("e"), LimitError);
  EXPECT_THROW((void)model.value("g"), NameError);
}

TEST(Evaluate, SharedNamesAreEvaluatedOnce) {
  EXPECT_EQ(Model{"a0: 1\n" + chain(300, "@ + @")}.value("a300").to_string(),
            mpz_class{mpz_class{1} << 300}.get_str());
}

TEST(Evaluate, AskingForEveryLinkOfAChainInTurnIsNotQuadratic) {
  for (const std::string fault : {"", "b: 1 / 0\n", "b: b\n", "b: nobody\n", "b: 9 ^ 9 ^ 9\n"}) {
    const Model model{fault + "a0: 0\n" + chain(5000, "@ + 1")};
    for (int link = 5000; link > 0; --link) ASSERT_EQ(model.value('a' + std::to_string(link)), link);
    EXPECT_LT(model.file().nodes_visited(), 10 * model.file().graph.size()) << fault;
  }
  const Model spoilt{"a0: 1 / 0\n" + chain(5000, "@ + 1")};
  for (int link = 5000; link > 0; --link)
    ASSERT_THROW((void)spoilt.value('a' + std::to_string(link)), ValueError);
  EXPECT_LT(spoilt.file().nodes_visited(), 10 * spoilt.file().graph.size());
}

TEST(Evaluate, OfSeveralFaultsTheFirstInTheFileIsReported) {
  std::vector<std::string> lines{"a: 1 / 0", "b: b + 1", "c: nobody * 2", "d: 9 ^ 9 ^ 9", "e: 1 + same"};
  do {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    const Model model{text + "same: 1 = 1\nall: e + d + c + b + a\n"};
    for (const auto& names : {std::vector<std::string>{}, {"all"}, {"c", "a", "e", "d", "b"}}) {
      try {
        model.write_values(names, [](std::string_view) {});
        FAIL();
      } catch (const Error& error) {
        ASSERT_EQ(error.line(), 1U) << text;
      }
    }
  } while (std::ranges::next_permutation(lines).found);
}

TEST(Evaluate, EveryValueOfALargeFileIsFoundWhateverItsShape) {
  const auto sum_of_all = [](const std::string& text) {
    Number sum;
    Model{text}.for_each_value({}, [&sum](std::string_view, const Number& value) { sum = sum + value; });
    return sum;
  };
  const std::string tree = "a0: 0\nalone: 5\n" + chain(20'000, "@ + 1");
  EXPECT_EQ(sum_of_all(tree), 200'010'005);
  EXPECT_EQ(sum_of_all(tree + "shared: a7 + a8\n"), 200'010'020);
  EXPECT_EQ(sum_of_all(tree + "only_here: 2\nsame: only_here = 2\n"), 200'010'007);
  EXPECT_THROW(sum_of_all(tree + "b: c\nc: b\n"), CycleError);
}

TEST(Evaluate, BigValuesAreFreedOnlyAfterTheirLastUse) {
  const Model model{"a0: big\nbig: 10 ^ 40\nend: a100 - a1 - 99 * big\n" + chain(100, "@ + big")};
  EXPECT_EQ(model.value("end"), 0);
  std::vector<std::string> seen;
  model.for_each_value(
      std::vector<std::string>{"a1", "a100", "a1"},
      [&seen](std::string_view name, const Number& value) { seen.push_back(to_text(name, value)); });
  EXPECT_EQ(seen, (std::vector{"a1 = 2" + repeated("0", 40), "a100 = 101" + repeated("0", 40)}));
}

TEST(Evaluate, SettingsReplaceAndSupplyInPlace) {
  const Model model{"a: b + c\nb: nobody\nd: 4\n", {.settings = {"b=7", "c = d * 2", "b: d - 1"}}};
  std::string all;
  model.for_each_value(
      {}, [&all](std::string_view name, const Number& value) { all += to_text(name, value) + ';'; });
  EXPECT_EQ(all, "a = 11;b = 3;d = 4;c = 8;");
}

TEST(Evaluate, ErrorsAreTypedAndPlaced) {
  try {
    (void)Model{"a: 1\r\nré: 2 * (a / 0)\n", {.file = "sums.txt"}}.value("ré");
    FAIL();
  } catch (const ValueError& error) {
    EXPECT_EQ(error.line(), 2U);
    EXPECT_EQ(error.column(), 12U);
    EXPECT_STREQ(error.what(), "sums.txt:2:12: error: division by zero");
  }
  EXPECT_THROW(Model{"a: 1 +"}, SyntaxError);
  EXPECT_THROW(Model{"a: \xFF"}, EncodingError);
}

}  // namespace
}  // namespace sagui::test
