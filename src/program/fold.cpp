#include "program/fold.hpp"

#include "formula/name_errors.hpp"
#include "formula/operations.hpp"
#include "machine/context_scope.hpp"
#include "program/faults.hpp"

namespace sagui::program {
namespace {

using number::Arithmetic;
using number::Word;

/// In its frame, a value that varies has the index of the slot that computes it.
class Folder {
 public:
  /// The steps that are left go to `deferred`, which may be where the program's own are stored.
  template <class Input = Number>
  Folder(const Program& program, Frame<Value>& frame, std::span<const Input> first_inputs, Faults faults,
         Step* deferred = nullptr)
      : program_{program},
        graph_{*program.graph},
        frame_{frame.begin()},
        open_inputs_{std::span{program.inputs}.subspan(first_inputs.size())},
        first_deferred_{deferred},
        next_deferred_{deferred},
        is_first_pass_{first_inputs.empty()} {
    if (faults == Faults::first) first_fault_.emplace(program);
    for (std::size_t index = 0; const Slot slot : program.inputs) {
      if (slot != no_slot)
        frame_[slot] = index < first_inputs.size() ? Value{first_inputs[index]} : Value::varying(slot);
      ++index;
    }
    run(program, frame, *this);
    if (first_fault_) first_fault_->restore(frame);
  }

  /// Whether a copy of what is left would save little.
  [[nodiscard]] bool leaves_much() const {
    return !has_dead_steps_ && 4 * deferred().size() > program_.nodes.size();
  }

  /// What is left, with slots of its own.
  Program copy_rest() && {
    const std::vector<Slot> outputs = kept_outputs();
    restore_kept();
    Program rest{.graph = &graph_};
    rest.step_storage.reserve_more(deferred().size());
    rest.nodes.reserve_more(2 * deferred().size() + 2);
    rest.values.reserve_more(2 * deferred().size() + 2);
    const auto copy = [&](Slot slot) {
      return frame_[slot].varies() ? frame_[slot].index() : rest.add_slot(program_.nodes[slot], frame_[slot]);
    };
    for (const Slot slot : open_inputs_) {
      if (slot == no_slot) rest.inputs.push_back(no_slot);
      if (slot != no_slot) frame_[slot] = Value::varying(rest.add_input(program_.nodes[slot]));
    }
    for (const Step& step : deferred()) {
      const Slot left = copy(step.left);
      const Slot right = step.right == step.left ? left : copy(step.right);
      frame_[step.result] = Value::varying(rest.add_step(program_.nodes[step.result], step.op, left, right));
    }
    rest.outputs.resize(outputs.size());
    std::ranges::transform(outputs, rest.outputs.begin(), copy);
    return has_dead_steps_ ? slice(rest, rest.outputs, rest.inputs) : std::move(rest);
  }

  /// Turns the program that was run, whose storage has the deferred steps, into what is left.
  void leave_rest_in(Program& program, Frame<Value> frame) && {
    program.outputs = kept_outputs();
    for (Value& value : frame) {
      if (value.holds_memory() || value.varies()) value = {};
    }
    restore_kept();
    for (const Slot slot : open_inputs_) {
      if (slot != no_slot) frame[slot] = Value::varying(no_slot);
    }
    for (std::uint32_t index = 0; const Step& step : deferred()) frame[step.result] = Value::varying(index++);
    program.values = std::move(frame);
    program.step_storage.truncate(deferred().size());
    program.first_step = 0;
  }

  /// The puzzle's whole arithmetic.
  bool try_quickly(const Step& step) {
    const unsigned arithmetic = static_cast<unsigned>(step.op) - static_cast<unsigned>(Op::add);
    std::int64_t word = 0;
    if (arithmetic >= quick_operations_ ||
        !Word::try_in_integers(static_cast<Arithmetic>(arithmetic), frame_[step.left].word(),
                               frame_[step.right].word(), word))
      return false;
    new (frame_ + step.result) Value{Word::adopt(word)};  // until its step, a slot holds no memory
    return true;
  }

  [[gnu::noinline]] bool compute(const Step& step) {
    Value& result = frame_[step.result];
    if (is_on_a_plain_path(step)) {
      result = defer(step);
      return false;
    }
    if (first_fault_ && first_fault_->skips(step, result)) return false;
    try {
      result = operand_count(step.op) == 0 ? leaf(step) : is_choice(step.op) ? choose(step) : apply(step);
    } catch (const CancelledError&) {
      throw;
    } catch (const Error& error) {
      machine::check_cancelled();
      result = failure(program_, step, error.code());
    }
    if (result.fault() != nullptr && first_fault_) first_fault_->see(step, result);
    return result.holds_memory();
  }

 private:
  [[nodiscard]] std::span<const Step> deferred() const { return {first_deferred_, next_deferred_}; }

  /// Like each step from `humn` to `root`, it has nothing to check.
  [[nodiscard]] bool is_on_a_plain_path(const Step& step) const {
    const Value& left = frame_[step.left];
    const Value& right = frame_[step.right];
    return step.op >= Op::add && step.op <= Op::multiply && quick_operations_ > 0 &&
           (left.varies() ? Word::is_integer(right.word()) : right.varies() && Word::is_integer(left.word()));
  }

  /// Leaves the step to the program that is left.
  [[gnu::always_inline]] Value defer(Step step) {
    *next_deferred_++ = {step.result, keep(step.left), keep(step.right), step.op};
    return Value::varying(step.result);
  }

  /// The slot that has the same value in the program that is left.
  [[gnu::always_inline]] Slot keep(Slot slot) {
    if (frame_[slot].holds_memory()) kept_.emplace_back(slot, frame_[slot]);
    return frame_[slot].varies() ? frame_[slot].index() : slot;
  }

  std::vector<Slot> kept_outputs() {
    std::vector<Slot> outputs = program_.outputs;
    for (Slot& output : outputs) output = keep(output);
    return outputs;
  }

  void restore_kept() {
    for (auto& [slot, value] : kept_) frame_[slot] = std::move(value);
  }

  [[nodiscard]] Value leaf(const Step& step) const {
    const NodeId id = program_.nodes[step.result];
    if (step.op == Op::numeral) return graph_.numeral_value(id);
    return step.op == Op::pi ? number::pi() : misuse(graph_, id, id);
  }

  Value choose(const Step& step) {
    const NodeId id = program_.nodes[step.result];
    const Value& test = frame_[step.left];
    if (test.fault() != nullptr) return operand(step.left, id);
    Value value = operand(step.right, id);
    has_dead_steps_ = has_dead_steps_ || value.fault() != nullptr;
    if (test.varies()) {
      // A branch with no value only narrows the unknown's domain. It is an error once a row chooses it.
      return value.fault() != nullptr && !value.fault()->is_about_a_value() ? value : defer(step);
    }
    if ((number::sign_of(test.real()) != 0) == (step.op != Op::unless)) return value;
    has_dead_steps_ = has_dead_steps_ || value.varies();
    if (step.op != Op::provided) return Number{};
    throw ValueError{"an argument is outside this function's range", {}, ErrorCode::outside_domain};
  }

  Value apply(const Step& step) {
    const NodeId id = program_.nodes[step.result];
    const Value& left = frame_[step.left];
    const Value& right = frame_[step.right];
    if (step.op == Op::has_value && left.fault() != nullptr && left.fault()->is_about_a_value()) {
      has_dead_steps_ = true;
      return Number{};
    }
    if (is_first_pass_ && is_comparison(step.op) && graph_[id].defines_name) quick_operations_ = 0;
    if (left.fault() != nullptr || right.fault() != nullptr || quick_operations_ == 0) {
      Value from_left = operand(step.left, id);
      Value from_right = operand(step.right, id);
      if (is_earlier_fault(from_left, from_right)) return from_left;
      if (from_right.fault() != nullptr) return from_right;
    }
    if (step.op == Op::either && (left.word() == 0 || right.word() == 0))
      return left.word() == 0 ? right : left;
    const formula::Operation& operation = formula::operation(step.op);
    if (operation.check_right != nullptr && !right.varies()) operation.check_right(right.real());
    if (left.varies() || right.varies()) return defer(step);
    Real result = operation.value(left.real(), right.real());
    number::check_size(result);
    return result;
  }

  /// An undefined name, or that of a comparison, is at fault where it is used for a number.
  [[nodiscard]] Value operand(Slot slot, NodeId user) const {
    const NodeId used = program_.nodes[slot];
    const formula::Node& node = graph_[used];
    const bool is_test = is_choice(graph_[user].op) && graph_[user].left == used;
    const bool is_misused = node.op == Op::missing
                                ? frame_[slot].fault() != nullptr
                                : is_first_pass_ && is_comparison(node.op) && node.defines_name && !is_test;
    return is_misused ? misuse(graph_, user, used) : frame_[slot];
  }

  const Program& program_;
  const Graph& graph_;
  Value* frame_;
  std::span<const Slot> open_inputs_;
  Step* first_deferred_;
  Step* next_deferred_;
  std::vector<std::pair<Slot, Value>> kept_;  // constants of deferred steps, which run() may clear
  bool is_first_pass_;                        // later ones have had their names checked
  std::optional<FirstFault> first_fault_;
  /// None once a comparison with a name has been met, since each use of it must be checked.
  unsigned quick_operations_ = static_cast<unsigned>(Arithmetic::truncated_quotient) + 1;
  bool has_dead_steps_ = false;
};

Frame<Value> constants_of(const Program& program) {
  Frame<Value> frame;
  frame.append(program.values);
  return frame;
}

}  // namespace

Program fold(Program scheduled, Faults faults) {
  Frame<Value> frame = std::move(scheduled.values);  // it is run only once, so nothing is copied
  Folder folder{scheduled, frame, {}, faults, scheduled.step_storage.begin()};
  if (!folder.leaves_much()) return std::move(folder).copy_rest();
  std::move(folder).leave_rest_in(scheduled, std::move(frame));
  return scheduled;
}

Program bind(const Program& program, std::span<const Number> first_inputs) {
  Frame<Value> frame = constants_of(program);
  machine::Array<Step> deferred;
  deferred.reserve_more(program.steps().size());
  return Folder{program, frame, first_inputs, Faults::all, deferred.begin()}.copy_rest();
}

Frame<Value> evaluate(const Program& program, std::span<const Number> inputs) {
  Frame<Value> frame = constants_of(program);
  const Folder folder{program, frame, inputs, Faults::all};
  return frame;
}

Frame<Value> evaluate(const Program& program, const Real& input) {
  Frame<Value> frame = constants_of(program);
  const Folder folder{program, frame, std::span<const Real>{&input, 1}, Faults::all};
  return frame;
}

void raise_first_fault(std::span<const Value> values, std::span<const Slot> slots) {
  const Value* first = nullptr;
  for (const Slot slot : slots) {
    if (values[slot].fault() != nullptr && (first == nullptr || !is_earlier_fault(*first, values[slot])))
      first = &values[slot];
  }
  if (first != nullptr) first->fault()->raise();
}

std::vector<Value> values_of(const Graph& graph, std::span<const NodeId> nodes, Division division,
                             Faults faults) {
  Program scheduled = schedule(graph, nodes, {}, division);
  Frame<Value> frame = std::move(scheduled.values);
  const Folder folder{scheduled, frame, {}, faults};
  if (faults == Faults::first) raise_first_fault(frame, scheduled.outputs);
  std::vector<Value> values;
  values.reserve(nodes.size());
  for (const Slot slot : scheduled.outputs) values.push_back(frame[slot]);
  return values;
}

}  // namespace sagui::program
