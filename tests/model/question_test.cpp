#include <gtest/gtest.h>

#include <future>

#include "support/formulas.hpp"
#include "support/random_formulas.hpp"

namespace sagui::test {
namespace {

using Row = std::vector<Number>;

TEST(Question, ValuesAgreeWithAPlainEvaluatorRowByRow) {
  std::mt19937 random{11};
  int faults = 0;
  for (int round = 0; round < 300; ++round) {
    const RandomFormulas file{
        random, round % 2 == 0 ? RandomFormulas::Shape::shared : RandomFormulas::Shape::one_path};
    const bool truncate = round % 3 == 0;
    const CompiledValues question =
        Model{file.text(), {.truncate = truncate}}.compile_values({"y", "x"}, {"x"});
    for (int row = 0; row < 10; ++row) {
      const mpq_class x = small_rational(random);
      if (const auto y = file.at(x, truncate)) {
        ASSERT_EQ(question.ask(Row{to_number(x)}), (std::vector<Real>{to_number(*y), to_number(x)}))
            << file.text();
      } else {
        ASSERT_THROW((void)question.ask(Row{to_number(x)}), ValueError) << file.text();
        ++faults;
      }
    }
  }
  EXPECT_GT(faults, 10);
}

TEST(Question, AGoalIsSolvedForEachRowUnderItsConditions) {
  const CompiledGoal root = Model{"y: a * x * x\na: nobody\nspare: 1\nx >= least\n"}.compile_goal(
      "y = target", "x", {"spare", "target", "a", "least"}, {.max = 10});
  EXPECT_EQ(to_text(root.ask(Row{0, 18, 2, -5})), "x = -3\nx = 3\n");
  EXPECT_EQ(to_text(root.ask(Row{0, 18, 2, 0})), "x = 3\n");
  EXPECT_EQ(to_text(root.ask(Row{0, 0, 0, 4})), "x in [4, 10]\n");
  EXPECT_EQ(to_text(root.ask(Row{0, 400, 1, 0})), "no solution\n");
  EXPECT_THROW((void)root.ask(Row{1, 2}), ValueError);
}

TEST(Question, ABadRowSpoilsOnlyItself) {
  const CompiledGoal share = Model{"y: x / n\n"}.compile_goal("y = 2", "x", {"n"});
  try {
    (void)share.ask(Row{0});
    FAIL();
  } catch (const ValueError& error) {
    EXPECT_EQ(error.code(), ErrorCode::division_by_zero);
    EXPECT_EQ(error.line(), 1U);
  }
  EXPECT_EQ(to_text(share.ask(Row{3})), "x = 6\n");
}

TEST(Question, WhatIsWrongForEveryRowIsAnErrorAtOnce) {
  const Model model{"y: x + a + b\nsame: a = 1\n"};
  EXPECT_THROW((void)model.compile_goal("y = 1", "x", {"a"}), NameError);
  EXPECT_THROW((void)model.compile_goal("y = 1", "x", {"a", "b", "c"}), NameError);
  EXPECT_THROW((void)model.compile_goal("y = 1", "x", {"a", "b", "x"}), NameError);
  EXPECT_THROW((void)model.compile_values({"y"}, {"x", "a", "b", "a"}), NameError);
  EXPECT_THROW((void)model.compile_values({"y"}, {"x", "a", "b", "same"}), NameError);
}

TEST(QuestionThread, ManyThreadsAskAtOnce) {
  const Model model{"y: x * big / n\nbig: 10 ^ 30\n"};
  const CompiledGoal goal = model.compile_goal("y = big", "x", {"n"});
  const CompiledValues values = model.compile_values({"y"}, {"x", "n"});
  const auto count_right = [&] {
    int right = 0;
    for (int n = 1; n <= 500; ++n) {
      right += goal.ask(Row{n}).pieces.at(0).from == Real{n} && values.ask(Row{n, n})[0] == model.value("big")
                   ? 1
                   : 0;
    }
    return right;
  };
  std::future<int> other = std::async(std::launch::async, count_right);
  EXPECT_EQ(count_right() + other.get(), 1000);
}

template <class Call>
ErrorCode code_of(const Call& call) {
  try {
    (void)call();
  } catch (const Error& error) {
    return error.code();
  }
  return ErrorCode::other;
}

TEST(Context, TheCallerSetsTheBudgetOfEachQuestion) {
  const std::string text = "big: 7 ^ 100000\ny: x * big\n";
  const Model frugal{text, {.context = {.max_work = 1000}}};
  EXPECT_EQ(code_of([&] { return frugal.value("big"); }), ErrorCode::work_limit);
  EXPECT_EQ(code_of([&] { return frugal.solve("y = 1", "x"); }), ErrorCode::work_limit);
  const Number big = frugal.with({}).value("big");
  EXPECT_EQ(big.to_string().size(), 84'510U);
  EXPECT_EQ(Model(text, {.unlimited = true, .context = {.max_work = 1000}}).value("big"), big);

  const CompiledValues product = Model{text}.compile_values({"y"}, {"x"});
  EXPECT_EQ(code_of([&] { return product.with({.max_work = 1000}).ask(Row{3}); }), ErrorCode::work_limit);
  const CompiledValues each_row_anew = product.with({.max_work = 100'000});
  for (int row = 0; row < 100; ++row) ASSERT_EQ(each_row_anew.ask(Row{3})[0], Real{big * 3});
}

TEST(ContextThread, AQuestionIsCancelledFromAnotherThread) {
  std::atomic<bool> cancel = false;
  const Model model{"y: (x * x + 1e50 * x + 3) ^ 1000 - x\nk: 2\n",
                    {.context = {.max_work = unlimited_work, .cancel = &cancel}}};
  std::future<ErrorCode> code =
      std::async(std::launch::async, [&] { return code_of([&] { return model.solve("y = 2", "x"); }); });
  ASSERT_EQ(code.wait_for(std::chrono::milliseconds{20}), std::future_status::timeout);
  cancel = true;
  EXPECT_EQ(code.get(), ErrorCode::cancelled);
  EXPECT_EQ(code_of([&] { return Model{"k: 1", {.context = model.context()}}; }), ErrorCode::cancelled);
  EXPECT_EQ(model.with({}).value("k"), 2);
}

}  // namespace
}  // namespace sagui::test
