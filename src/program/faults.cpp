#include "program/faults.hpp"

#include <algorithm>

#include "formula/functions.hpp"
#include "formula/name_errors.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::program {

Value misuse(const Graph& graph, NodeId user, NodeId used) {
  return Value::fault(user, [&graph, user, used] {
    throw graph[used].op == Op::missing ? undefined_name(graph, user, used)
                                        : comparison_as_value(graph, user, used);
  });
}

Value failure(const Program& program, const Step& step, ErrorCode code) {
  const Graph& graph = *program.graph;
  const NodeId id = program.nodes[step.result];
  const NodeId divisor = program.nodes[step.right];
  const bool is_named =
      code == ErrorCode::division_by_zero && step.op != Op::power && graph[divisor].has_name();
  return Value::fault(id, [&graph, id, divisor, is_named, thrown = std::current_exception()] {
    throw_copy(thrown, [&](Error& error) {
      if (is_named)
        error = Error{
            text::format("{}: {} is 0", error.cause(), text::quoted(graph.name(divisor))), {}, error.code()};
      if (const std::string_view function = graph.lowered_from(id);
          !function.empty() && dynamic_cast<ValueError*>(&error) != nullptr)
        error = Error{text::format("{} has no value for these arguments", text::quoted(function)),
                      formula::Function{function}.needs(), error.code()};
      error.place_at(graph.locate(id));
    });
  });
}

void FirstFault::see(const Step& step, Value& fault) {
  const std::span<const Step> steps = program_.steps();
  if (!has_choices_)
    has_choices_ = std::ranges::any_of(
        steps, [](const Step& each) { return is_choice(each.op) || each.op == Op::has_value; });
  if (*has_choices_ || step.op == Op::missing) return;
  if (!is_earlier_fault(first_, fault)) first_ = fault;
  if (needed_.empty()) {
    shared_ = fault;
    needed_.resize(program_.nodes.size());
    for (auto each = steps.rbegin(); each != steps.rend(); ++each) {
      if (program_.nodes[each->result] <= fault.fault()->node) needed_[each->result] = true;
      if (needed_[each->result] && operand_count(each->op) > 0)
        needed_[each->left] = needed_[each->right] = true;
    }
  }
  fault = shared_;
}

void FirstFault::restore(std::span<Value> frame) const {
  if (first_.fault() == nullptr) return;
  for (const Slot output : program_.outputs) {
    if (frame[output].fault() != nullptr && is_earlier_fault(first_, frame[output])) frame[output] = first_;
  }
}

}  // namespace sagui::program
