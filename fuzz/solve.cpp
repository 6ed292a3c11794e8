// Builds valid formulas from the bytes and solves them. The two methods must agree, and a rational must be
// in the answer exactly when evaluating at it meets the goal.
#include "solve/solve.hpp"

#include <fuzzer/FuzzedDataProvider.h>

#include <cstdlib>

#include "formula/evaluate.hpp"
#include "formula/read.hpp"
#include "model/goal_seek.hpp"
#include "sagui/print.hpp"
#include "text/format.hpp"

namespace {

using namespace sagui;

std::string random_file(FuzzedDataProvider& bytes, int count) {
  static constexpr const char* numbers[] = {
      "0", "1", "2", "3", "(-1)", "0.5", "(-2.5)", "7", "1e-9", "4611686018427387903", "1e20"};
  static constexpr const char* patterns[] = {
      "{} + {}", "{} - {}",   "{} * {}",  "{} / {}",   "min({}, {})", "max({}, {})",
      "abs({})", "-{}",       "{} ^ 2",   "{} ^ 3",    "{} ^ -1",     "{} ^ 0",
      "{} ^ 8",  "floor({})", "ceil({})", "trunc({})", "round({}, 1)"};
  std::string file;
  for (int line = 1; line <= count; ++line) {
    std::string left = text::format("a{}", line - 1);
    std::string right = bytes.ConsumeBool() ? bytes.PickValueInArray(numbers)
                                            : text::format("a{}", bytes.ConsumeIntegralInRange(0, line - 1));
    const std::string_view pattern = bytes.PickValueInArray(patterns);
    if (pattern.find('{') != pattern.rfind('{') && bytes.ConsumeBool()) left.swap(right);
    file += text::format("a{}: {}\n", line, text::vformat(pattern, fmt::make_format_args(left, right)));
  }
  return file;
}

bool meets_goal(formula::Plan& plan, formula::Relation relation, const Number& unknown) {
  try {
    const std::vector<Number> sides = formula::values_at(plan, unknown);
    return symbol_of(comparison_of(relation))
               .find(sides[0] < sides[1]   ? '<'
                     : sides[0] > sides[1] ? '>'
                                           : '=') != std::string_view::npos;
  } catch (const ValueError&) {
    return false;
  }
}

void solve_and_check(FuzzedDataProvider& bytes) {
  const int count = bytes.ConsumeIntegralInRange(1, 9);
  const std::string goal_text =
      text::format("a{} {} {}", count, bytes.PickValueInArray({"=", "<", "<=", ">", ">="}),
                   bytes.PickValueInArray({"0", "1", "2", "-3", "0.25", "a0", "a1"}));
  const auto division = bytes.ConsumeBool() ? formula::Division::truncating : formula::Division::exact;
  formula::Source source;
  source.add("file", random_file(bytes, count));
  const formula::Graph file = formula::read_file(std::move(source));
  const formula::Expression typed = formula::read_expression(file, "goal", goal_text);
  const formula::Graph& graph = typed.graph;
  const formula::Goal goal = formula::goal_of(typed);
  formula::Plan plan = formula::make_plan(graph, std::array{goal.left, goal.right}, graph.find("a0"));
  formula::evaluate(plan, division);

  const solve::RealSet set = solve::solve(plan, goal.relation);
  std::vector<Number> probes{0, 1, -1, 2, Number{1} / 2, Number{-7} / 3, 1000};
  for (const auto& change : set.changes) {
    if (const Number* const end = change.at.rational())
      probes.insert(probes.end(), {*end, *end + Number{1} / 1024, *end - Number{1} / 1024});
  }
  for (const Number& probe : probes) {
    if (solve::contains(set, probe) != meets_goal(plan, goal.relation, probe)) std::abort();
  }
  const solve::RealSet other = solve::solve(plan, goal.relation, {.prefer_functions = true});
  if (solve::count_intervals(merge(set, other, std::not_equal_to{})) != 0) std::abort();
  to_text(model::seek(plan, goal, division, {.working = [](std::string_view) {}}), {.exact = true});
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider bytes{data, size};
  try {
    const number::work::Scope short_budget{false, 10'000'000};
    solve_and_check(bytes);
  } catch (const Error&) {
    return 0;  // refusing is allowed; a wrong answer or a crash is not
  }
  return 0;
}
