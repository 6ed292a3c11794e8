// Builds valid formulas from the bytes and solves them. The two methods must agree, and a rational must be
// in the answer exactly when evaluating at it meets the goal.
#include "solve/solve.hpp"

#include <fuzzer/FuzzedDataProvider.h>

#include <cstdlib>

#include "formula/operations.hpp"
#include "formula/read.hpp"
#include "machine/context_scope.hpp"
#include "model/goal_seek.hpp"
#include "program/fold.hpp"
#include "sagui/print.hpp"
#include "text/format.hpp"

namespace {

using namespace sagui;

std::string random_file(FuzzedDataProvider& bytes, int count) {
  static constexpr const char* numbers[] = {
      "0", "1", "2", "3", "(-1)", "0.5", "(-2.5)", "7", "1e-9", "4611686018427387903", "1e20"};
  static constexpr const char* patterns[] = {"{} + {}",
                                             "{} - {}",
                                             "{} * {}",
                                             "{} / {}",
                                             "min({}, {})",
                                             "max({}, {})",
                                             "abs({})",
                                             "-{}",
                                             "{} ^ 2",
                                             "{} ^ 3",
                                             "{} ^ -1",
                                             "{} ^ 0",
                                             "{} ^ 8",
                                             "floor({})",
                                             "ceil({})",
                                             "trunc({})",
                                             "round({}, 1)",
                                             "sqrt({})",
                                             "exp({})",
                                             "ln({})",
                                             "sin({})",
                                             "cos({})",
                                             "tan({})",
                                             "asin({})",
                                             "atan({})",
                                             "normsdist({})",
                                             "{} ^ {}",
                                             "{} ^ 1.5",
                                             "mod({}, {})",
                                             "roundup({})",
                                             "if({} > 1, {}, a0)",
                                             "if({}, 2, {})",
                                             "pmt({}, 3, {})"};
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

bool meets_goal(const program::Program& sides, formula::Op comparison, const Number& unknown) {
  try {
    const program::Program values = program::bind(sides, std::array{unknown});
    const auto order = values.output(0).real() <=> values.output(1).real();
    return formula::operation(comparison)
               .spelling.find(is_lt(order)   ? '<'
                              : is_gt(order) ? '>'
                                             : '=') != std::string_view::npos;
  } catch (const ValueError&) {
    return false;
  }
}

void solve_and_check(FuzzedDataProvider& bytes) {
  const int count = bytes.ConsumeIntegralInRange(1, 9);
  const std::string goal_text =
      text::format("a{} {} {}", count, bytes.PickValueInArray({"=", "<>", "<", "<=", ">", ">="}),
                   bytes.PickValueInArray({"0", "1", "2", "-3", "0.25", "a0", "a1"}));
  const auto division = bytes.ConsumeBool() ? program::Division::truncating : program::Division::exact;
  formula::Source source;
  source.add("file", random_file(bytes, count));
  const formula::Graph file = formula::read_file(std::move(source));
  const formula::Expression typed = formula::read_expression(file, "goal", goal_text);
  const formula::Graph& graph = typed.graph;
  const formula::Goal goal = formula::goal_of(typed);
  const model::Comparisons compared{
      {goal},
      program::compile(graph, std::array{goal.left, goal.right}, std::array{graph.find("a0")}, division)};
  const program::Program& sides = compared.sides;
  program::raise_first_fault(sides.values, sides.outputs);

  const algebra::RealSet allowed =
      bytes.ConsumeBool() ? algebra::set_of({-8, 8, true, true}) : algebra::all_reals_if(true);
  const auto [set, undecided] = solve::solve(sides, relation_of(goal.comparison), {.allowed = allowed});
  std::vector<Number> probes{0, 1, -1, 2, Number{1} / 2, Number{-7} / 3, 1000};
  for (const auto& change : set.changes) {
    if (const Number* const end = change.at.rational())
      probes.insert(probes.end(), {*end, *end + Number{1} / 1024, *end - Number{1} / 1024});
  }
  for (const Number& probe : probes) {
    if (!algebra::contains(allowed, probe) || algebra::contains(undecided, probe)) continue;
    if (algebra::contains(set, probe) != meets_goal(sides, goal.comparison, probe)) std::abort();
  }
  const algebra::Answer other =
      solve::solve(sides, relation_of(goal.comparison),
                   {.allowed = allowed, .prefer_functions = true, .prefer_terms = bytes.ConsumeBool()});
  if (!algebra::is_empty(merge(set, other.found, std::not_equal_to{}) & allowed & ~undecided &
                         ~other.undecided))
    std::abort();
  to_text(model::solutions_of(
              model::seek({compared, {}, {}, division, {.working = [](std::string_view) {}}}, "a0").answer,
              "a0", {}),
          {.exact = true}, machine::ContextScope::current()->context);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider bytes{data, size};
  try {
    const Context brief{.max_work = 30'000'000};
    const machine::ContextScope scope{brief};
    solve_and_check(bytes);
  } catch (const Error&) {
    return 0;  // refusing is allowed; a wrong answer or a crash is not
  }
  return 0;
}
