#include "sagui/question.hpp"

#include "formula/name_errors.hpp"
#include "formula/read.hpp"
#include "machine/context_scope.hpp"
#include "model/file.hpp"
#include "model/goal_seek.hpp"
#include "solve/solve.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui {
namespace {

using formula::NodeId;

/// An input is any name that is defined or used. One that the question does not need is harmless.
std::vector<NodeId> find_inputs(const formula::Graph& graph, std::span<const std::string> names,
                                NodeId unknown) {
  std::vector<NodeId> ids;
  for (const std::string& name : names) {
    const NodeId id = graph.find(name);
    if (id == formula::no_node) throw formula::undefined_name(graph, graph.file(), name);
    if (is_comparison(graph[id].op)) throw formula::comparison_as_value(graph, id, id);
    if (id == unknown || std::ranges::count(ids, id) > 0) {
      throw NameError{text::quoted(name) +
                      (id == unknown ? " is both an input and the unknown" : " is an input twice")};
    }
    ids.push_back(id);
  }
  return ids;
}

void check_row(std::span<const Number> row, std::size_t inputs) {
  if (row.size() == inputs) return;
  throw ValueError{text::format("the row's length is {}, and the question needs {}", row.size(), inputs)};
}

}  // namespace

struct CompiledValues::Parts {
  std::shared_ptr<const model::File> file;
  program::Program program;
};

CompiledValues Model::compile_values(const std::vector<std::string>& names,
                                     const std::vector<std::string>& inputs) const {
  const machine::ContextScope scope{context_};
  const formula::Graph& graph = file_->graph;
  const std::vector<NodeId> input_ids = find_inputs(graph, inputs, formula::no_node);
  std::vector<NodeId> outputs;
  for (const std::string& name : names) {
    const bool is_input = std::ranges::count(input_ids, graph.find(name)) > 0;
    outputs.push_back(is_input ? graph.find(name) : formula::require_value(graph, name));
  }
  program::Program program = program::compile(graph, outputs, input_ids, file_->division);
  program::raise_first_fault(program.values, program.outputs);
  return {std::make_shared<const CompiledValues::Parts>(CompiledValues::Parts{file_, std::move(program)}),
          context_};
}

std::vector<Real> CompiledValues::ask(std::span<const Number> row) const {
  const machine::ContextScope scope{context_};
  const program::Program& program = parts_->program;
  check_row(row, program.inputs.size());
  const program::Frame<program::Value> frame = program::evaluate(program, row);
  program::raise_first_fault(frame, program.outputs);
  std::vector<Real> values;
  values.reserve(program.outputs.size());
  for (const program::Slot slot : program.outputs) values.emplace_back(frame[slot].real());
  return values;
}

struct CompiledGoal::Parts {
  std::shared_ptr<const model::File> file;
  formula::Expression typed;
  std::string unknown;
  SolveOptions options;
  model::Comparisons goal = {};
  model::Comparisons conditions = {};
};

CompiledGoal Model::compile_goal(std::string_view goal_text, std::string_view unknown,
                                 const std::vector<std::string>& inputs, const SolveOptions& options) const {
  if (options.min && options.max && *options.min > *options.max) {
    throw ValueError{"the lower bound is above the upper bound", "swap them"};
  }
  const machine::ContextScope scope{context_};
  const auto parts = std::make_shared<CompiledGoal::Parts>(CompiledGoal::Parts{
      file_, formula::read_expression(file_->graph, "<goal>", goal_text), std::string{unknown}, options});
  const formula::Graph& graph = parts->typed.graph;
  const formula::Goal goal = formula::goal_of(parts->typed);
  std::vector<NodeId> ids = find_inputs(graph, inputs, graph.find(unknown));
  ids.push_back(graph.find(unknown));

  program::Program sides = program::schedule(graph, std::array{goal.left, goal.right}, ids, file_->division);
  // A misspelt unknown leaves the real one undefined, so this check comes before evaluating.
  if (sides.inputs.back() == program::no_slot)
    throw formula::unneeded_unknown(graph, sides.nodes, "the goal", unknown);
  parts->goal = {{goal}, without_repeats(program::fold(std::move(sides)))};
  program::raise_first_fault(parts->goal.sides.values, parts->goal.sides.outputs);
  solve::refuse_unsupported(parts->goal.sides);
  parts->conditions = model::compile_conditions(graph, ids, file_->division);
  return {parts, context_};
}

Solutions CompiledGoal::ask(std::span<const Number> row) const {
  const machine::ContextScope scope{context_};
  check_row(row, parts_->goal.sides.inputs.size() - 1);
  Solutions solutions =
      model::seek(parts_->goal, parts_->conditions, row, parts_->file->division, parts_->options);
  solutions.unknown = parts_->unknown;
  return solutions;
}

}  // namespace sagui
