#include "model/goal.hpp"

#include <set>

#include "formula/name_errors.hpp"
#include "model/notes.hpp"
#include "render/steps_down.hpp"
#include "solve/optimum.hpp"
#include "text/format.hpp"

namespace sagui::model {
namespace {

using formula::Graph;
using formula::no_node;
using formula::NodeId;
using formula::Op;
using program::Program;

void check(const SolveOptions& options) {
  if (options.min && options.max && *options.min > *options.max)
    throw ValueError{"the lower bound is above the upper bound", "swap them"};
  if (options.step && *options.step <= 0) throw ValueError{"the step must be positive"};
  if (!options.maximize.empty() && !options.minimize.empty())
    throw ValueError{"a question can maximise or minimise, and not both"};
}

std::vector<NodeId> sides_of_conditions(const Graph& graph) {
  std::vector<NodeId> sides;
  for (const NodeId condition : graph.conditions())
    sides.insert(sides.end(), {graph[condition].left, graph[condition].right});
  return sides;
}

/// `subject` is what an error calls the outputs if they do not need the last input.
Program compile_needing(const Graph& graph, std::span<const NodeId> outputs, std::span<const NodeId> inputs,
                        program::Division division, std::string_view subject, std::string_view unknown) {
  Program scheduled = program::schedule(graph, outputs, inputs, division);
  // A misspelt unknown leaves the real one undefined, so this check comes before evaluating.
  if (scheduled.inputs.back() == program::no_slot)
    throw formula::unneeded_unknown(graph, scheduled.nodes, subject, unknown);
  Program folded = program::fold(std::move(scheduled));
  program::raise_first_fault(folded.values, folded.outputs);
  solve::refuse_unsupported(folded);
  return without_repeats(std::move(folded));
}

}  // namespace

Typed::Typed(const File& file, std::string_view goal_text, const SolveOptions& options)
    : file_graph{file.graph} {
  check(options);
  const std::string& objective_text = options.maximize.empty() ? options.minimize : options.maximize;
  if (!goal_text.empty()) goal.emplace(formula::read_expression(file.graph, "<goal>", goal_text));
  if (!objective_text.empty())
    objective.emplace(formula::read_expression(file.graph, "<objective>", objective_text));
  if (!goal && !objective && file.graph.conditions().empty()) {
    throw SyntaxError{file.graph.file(), "there is no goal, and the file has no condition to take for one",
                      "give a goal such as 'total = 100', or the name of an equation"};
  }
}

std::vector<const Graph*> Typed::graphs() const {
  std::vector graphs{goal ? &goal->graph : &file_graph};
  if (objective) graphs.push_back(&objective->graph);
  return graphs;
}

std::vector<NodeId> find_inputs(std::span<const Graph* const> graphs, std::size_t which,
                                std::span<const std::string> names) {
  const Graph& graph = *graphs[which];
  std::vector<NodeId> ids;
  for (const std::string& name : names) {
    const NodeId id = graph.find(name);
    if (std::ranges::all_of(graphs, [&](const Graph* each) { return each->find(name) == no_node; }))
      throw formula::undefined_name(graph, graph.file(), name);
    if (id != no_node && is_comparison(graph[id].op)) throw formula::comparison_as_value(graph, id, id);
    if (id != no_node && std::ranges::contains(ids, id))
      throw NameError{text::quoted(name) + " is an input twice"};
    ids.push_back(id);
  }
  return ids;
}

void check_row(std::span<const Number> row, std::size_t inputs) {
  if (row.size() != inputs)
    throw ValueError{text::format("the row's length is {}, and the question needs {}", row.size(), inputs)};
}

Goal::Goal(const File& file, std::string_view goal_text, std::string_view unknown_name,
           const std::vector<std::string>& inputs, SolveOptions its_options)
    : division{file.division},
      options{std::move(its_options)},
      typed{file, goal_text, options},
      input_count{inputs.size()},
      unknown{unknown_name} {
  if (unknown.empty()) unknown = infer_unknown(inputs);
  const std::vector<const Graph*> graphs = typed.graphs();
  const auto with_unknown = [&](std::size_t which) {
    std::vector<NodeId> ids = find_inputs(graphs, which, inputs);
    const NodeId id = graphs[which]->find(unknown);
    if (id != no_node && !options.nearest && std::ranges::contains(ids, id))
      throw NameError{text::quoted(unknown) + " is both an input and the unknown"};
    std::ranges::replace(ids, id, no_node);
    ids.push_back(id);
    return ids;
  };
  if (typed.objective) {
    objective = compile_needing(*graphs[1], std::array{typed.objective->node}, with_unknown(1), division,
                                "the objective", unknown);
  }
  compile_goal_and_conditions(with_unknown(0));
  if (options.notes) compile_equations(with_unknown(0));

  const Graph& graph = *graphs.back();
  const NodeId id = graph.find(unknown);
  if ((options.nearest || options.notes) && id != no_node)
    own_ = program::compile(graph, std::array{id}, find_inputs(graphs, graphs.size() - 1, inputs), division);
  if (options.nearest && own_->output(0).fault() != nullptr) {
    if (graph[id].op != Op::missing) own_->output(0).fault()->raise();
    throw NameError{
        graph.file(),
        text::format("{} has no value of its own for a solution to be nearest to", text::quoted(unknown)),
        text::format("add a line such as {}", text::quoted(unknown + ": 1")), ErrorCode::undefined_name};
  }
}

std::string Goal::infer_unknown(const std::vector<std::string>& inputs) const {
  const std::vector<const Graph*> graphs = typed.graphs();
  std::set<std::string> undefined;
  for (std::size_t which = 0; which < graphs.size(); ++which) {
    const Graph& graph = *graphs[which];
    const std::vector<NodeId> ids = find_inputs(graphs, which, inputs);
    const std::vector<NodeId> outputs = which == 1   ? std::vector{typed.objective->node}
                                        : typed.goal ? std::vector{typed.goal->node}
                                                     : sides_of_conditions(graph);
    for (const NodeId id : program::schedule(graph, outputs, ids, division).nodes) {
      if (graph[id].op == Op::missing && !std::ranges::contains(ids, id)) undefined.emplace(graph.name(id));
    }
  }
  if (undefined.size() == 1) return *undefined.begin();
  if (undefined.empty())
    throw NameError{"the unknown is not named, and every name that is needed has a value",
                    {},
                    ErrorCode::unknown_not_named};
  throw NameError{text::format("the unknown is not named, and {} and {} are both undefined",
                               text::quoted(*undefined.begin()), text::quoted(*std::next(undefined.begin()))),
                  "define all but one; a product needs its '*'", ErrorCode::unknown_not_named};
}

void Goal::compile_goal_and_conditions(std::span<const NodeId> ids) {
  const Graph& graph = *typed.graphs()[0];
  const auto take_goal = [&](const formula::Goal& sides) {
    goal = {{sides},
            compile_needing(graph, std::array{sides.left, sides.right}, ids, division, "the goal", unknown)};
  };
  if (typed.goal) take_goal(formula::goal_of(*typed.goal));
  if (!typed.goal && !objective)
    compile_needing(graph, sides_of_conditions(graph), ids, division, "a condition", unknown);
  conditions = compile_conditions(graph, ids, division);
  if (typed.goal || objective) return;

  // The first equation is explained as the goal.
  const auto equation = std::ranges::find(conditions.goals, Op::equal, &formula::Goal::comparison);
  const std::ptrdiff_t index = equation != conditions.goals.end() ? equation - conditions.goals.begin() : 0;
  take_goal(conditions.goals[static_cast<std::size_t>(index)]);
  conditions.goals.erase(conditions.goals.begin() + index);
  std::vector<program::Slot>& outputs = conditions.sides.outputs;
  outputs.erase(outputs.begin() + 2 * index, outputs.begin() + 2 * index + 2);
}

void Goal::compile_equations(std::span<const NodeId> ids) {
  constexpr std::size_t max_checked = 100;
  const Graph& graph = *typed.graphs()[0];
  std::vector<NodeId> named;
  for (NodeId id = 0; id < graph.size(); ++id) {
    if (is_comparison(graph[id].op) && graph[id].defines_name) named.push_back(id);
  }
  if (named.empty()) return;
  const std::vector<bool> used = graph.used_nodes();  // as the goal, or as a test
  std::erase_if(named, [&used](NodeId id) { return used[id]; });
  named.resize(std::min(named.size(), max_checked));
  if (!named.empty())
    equations = program::fold(program::schedule(graph, named, ids, division), program::Faults::all);
}

std::optional<Real> Goal::own_value(std::span<const Number> row) const {
  if (!own_) return std::nullopt;
  const auto frame = program::evaluate(*own_, row);
  const program::Value& value = frame[own_->outputs[0]];
  return value.fault() == nullptr || options.nearest ? std::optional{value.real()} : std::nullopt;
}

void Goal::optimise(std::span<const Number> row, const SolveOptions& asking, const algebra::Answer& feasible,
                    Solutions& solutions) const {
  const int sign = options.maximize.empty() ? -1 : 1;
  const DecimalMark mark = typed.file_graph.decimal();
  const std::string name{text::trimmed(sign > 0 ? options.maximize : options.minimize)};
  std::optional<Program> bound;
  const solve::Optimum best =
      solve::optimum(for_row(*objective, row, bound), sign, feasible.found | feasible.undecided,
                     solutions.step, [&](const algebra::Piecewise& function) {
                       if (asking.working)
                         asking.working(text::format("The course of {}. For {}\n{}", name, unknown,
                                                     render::stretch_lines(function, mark)));
                     });
  // The best of all that may be allowed is proved if it is allowed for certain.
  const algebra::RealSet doubtful =
      (best.endless ? algebra::set_of(best.endless->part) : best.at.found) & feasible.undecided;
  const bool is_proved = algebra::is_far_out(feasible.undecided) && algebra::is_empty(doubtful);
  const algebra::RealSet undecided = best.at.undecided | feasible.undecided;
  solutions = solutions_of(
      is_proved ? algebra::Answer{best.at.found, undecided} : algebra::Answer{{}, undecided | feasible.found},
      unknown, solutions.step);
  solutions.objective = name;
  if (is_proved) solutions.optimum = best.value;
  if (is_proved && best.endless && asking.notes)
    solutions.notes.push_back(endless_note(name, sign, unknown, *best.endless, *asking.notes));
}

/// A schedule with a test in each row has pieces without number, and few of them near the unknown's own
/// value. A solution inside a window around that value is nearer than any outside.
std::optional<Solutions> Goal::nearest_in_a_window(std::span<const Number> row,
                                                   const SolveOptions& asking) const {
  constexpr int max_windows = 8;
  const auto is_smooth = [](const program::Step& step) {
    return step.op <= Op::power || step.op == Op::ratio;
  };
  const std::span<const program::Step> steps = goal.sides.steps();
  if (!options.nearest || objective || asking.working || steps.size() <= solve::few_steps ||
      (std::ranges::all_of(steps, is_smooth) && solve::is_rational(goal.sides)))
    return std::nullopt;
  const Real own = *own_value(row);
  if (own.rational() == nullptr) return std::nullopt;
  Number radius = own == 0 ? 1 : number::abs(*own.rational()) / 4;
  for (int count = 0; count < max_windows; ++count, radius = radius * 3) {
    const Real low = own - radius;
    const Real high = own + radius;
    SolveOptions near = asking;
    near.min = std::max(low, asking.min.value_or(low));
    near.max = std::min(high, asking.max.value_or(high));
    if (*near.min > *near.max) continue;
    const Seek seeking{goal, conditions, row, division, near};
    Solutions solutions = solutions_of(seek(seeking, unknown).answer, unknown, seeking.step());
    solutions.pieces = nearest_of(solutions.pieces, own);
    const Number margin = seeking.step().value_or(0);
    const auto is_cut = [&](const Interval& piece) {
      return *piece.from <= low + margin || *piece.to >= high - margin;
    };
    if (!solutions.undecided.empty() || (near.min == asking.min && near.max == asking.max)) break;
    if (!solutions.pieces.empty())
      return std::ranges::none_of(solutions.pieces, is_cut) ? std::optional{solutions} : std::nullopt;
  }
  return std::nullopt;
}

Solutions Goal::ask(std::span<const Number> row, const SolveOptions& asking, bool is_in_a_hurry) const {
  check_row(row, input_count);
  if (std::optional<Solutions> near = nearest_in_a_window(row, asking)) return std::move(*near);
  const Seek seeking{goal, conditions, row, division, asking, is_in_a_hurry};
  const Found found = seek(seeking, unknown);
  Solutions solutions = solutions_of(found.answer, unknown, seeking.step());
  if (objective) optimise(row, asking, found.answer, solutions);
  if (options.nearest) solutions.pieces = nearest_of(solutions.pieces, *own_value(row));
  if (asking.notes) add_notes(*this, seeking, found, solutions);
  return solutions;
}

}  // namespace sagui::model
