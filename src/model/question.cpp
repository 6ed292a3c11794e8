#include "sagui/question.hpp"

#include "formula/name_errors.hpp"
#include "machine/context_scope.hpp"
#include "model/goal.hpp"
#include "model/plot.hpp"

namespace sagui {

using formula::NodeId;

struct CompiledValues::Parts {
  std::shared_ptr<const model::File> file;
  program::Program program;
};

CompiledValues Model::compile_values(const std::vector<std::string>& names,
                                     const std::vector<std::string>& inputs) const {
  if (file_->workbook) return for_question({.names = names, .inputs = inputs}).compile_values(names, inputs);
  const machine::ContextScope scope{context_};
  const formula::Graph& graph = file_->graph;
  const std::vector<NodeId> input_ids = model::find_inputs(std::array{&graph}, 0, inputs);
  std::vector<NodeId> outputs;
  for (const std::string& name : names) {
    const bool is_input = std::ranges::contains(input_ids, graph.find(name));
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
  model::check_row(row, program.inputs.size());
  const program::Frame<program::Value> frame = program::evaluate(program, row);
  program::raise_first_fault(frame, program.outputs);
  std::vector<Real> values;
  values.reserve(program.outputs.size());
  for (const program::Slot slot : program.outputs) values.emplace_back(frame[slot].real());
  return values;
}

struct CompiledGoal::Parts {
  template <class... Arguments>
  explicit Parts(std::shared_ptr<const model::File> its_file, const Arguments&... arguments)
      : file{std::move(its_file)}, goal{*file, arguments...} {}

  std::shared_ptr<const model::File> file;
  model::Goal goal;
};

CompiledGoal Model::compile_goal(std::string_view goal, std::string_view unknown,
                                 const std::vector<std::string>& inputs, const SolveOptions& options) const {
  if (file_->workbook)
    return for_question(model::goal_question(goal, unknown, inputs, options))
        .compile_goal(goal, unknown, inputs, options);
  const machine::ContextScope scope{context_};
  return {std::make_shared<const CompiledGoal::Parts>(file_, goal, unknown, inputs, options), context_};
}

Solutions CompiledGoal::ask(std::span<const Number> row) const {
  const machine::ContextScope scope{context_};
  return parts_->goal.ask(row, parts_->goal.options, !row.empty() && !parts_->goal.options.working);
}

Solutions Model::solve(std::string_view goal, std::string_view unknown, const SolveOptions& options) const {
  if (file_->workbook)
    return for_question(model::goal_question(goal, unknown, {}, options)).solve(goal, unknown, options);
  const machine::ContextScope scope{context_};
  return model::Goal{*file_, goal, unknown, {}, options}.ask({}, options);
}

void Model::write_plot(const Writer& writer, std::string_view goal, const SolveOptions& options,
                       const Solutions& solutions, const Style& style) const {
  if (file_->workbook)
    return for_question(model::goal_question(goal, solutions.unknown, {}, options))
        .write_plot(writer, goal, options, solutions, style);
  const machine::ContextScope scope{context_};
  SolveOptions with_own_value = options;
  with_own_value.notes = style;
  model::write_plot(writer, model::Goal{*file_, goal, solutions.unknown, {}, with_own_value}, solutions,
                    style);
}

}  // namespace sagui
