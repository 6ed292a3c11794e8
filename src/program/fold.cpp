#include "program/fold.hpp"

#include "formula/name_errors.hpp"
#include "formula/operations.hpp"
#include "number/numeral.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::program {
namespace {

using number::Word;

/// In its frame, a value that varies has the index of its slot in the program that is left.
class Folder {
 public:
  Folder(const Program& program, Frame<Value>& frame, std::span<const Number> first_inputs)
      : program_{program}, graph_{*program.graph}, frame_{frame.begin()}, rest_{.graph = program.graph} {
    if (first_inputs.size() < program.inputs.size()) reserve_for_path();
    for (std::size_t index = 0; const Slot slot : program.inputs) {
      const bool given = index++ < first_inputs.size();
      if (slot != no_slot) {
        frame_[slot] = given ? first_inputs[index - 1] : Value::varying(rest_.add_input(program.nodes[slot]));
      } else if (!given) {
        rest_.inputs.push_back(no_slot);
      }
    }
    run(program, frame, *this);
  }

  Program rest() && {
    rest_.outputs.reserve(program_.outputs.size());
    for (const Slot output : program_.outputs) rest_.outputs.push_back(keep(output));
    return std::move(rest_);
  }

  /// The puzzle's whole arithmetic.
  bool try_quickly(const Step& step) {
    const auto arithmetic =
        static_cast<number::Arithmetic>(static_cast<unsigned>(step.op) - static_cast<unsigned>(Op::add));
    std::int64_t word = 0;
    if (arithmetic > number::Arithmetic::truncated_quotient ||
        !Word::try_in_integers(arithmetic, frame_[step.left].word(), frame_[step.right].word(), word))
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
    try {
      result = operand_count(step.op) == 0 ? leaf(step) : apply(step);
    } catch (const CancelledError&) {
      throw;
    } catch (const Error& error) {
      result = failure(step, error.code() == ErrorCode::division_by_zero && step.op != Op::power);
    }
    return result.holds_memory();
  }

 private:
  /// Growing from nothing would cost a puzzle more than its steps do.
  void reserve_for_path() {
    const std::size_t steps = std::min<std::size_t>(program_.steps().size(), 128);
    rest_.step_storage.reserve_more(steps);
    rest_.nodes.reserve_more(2 * steps + 2);
    rest_.values.reserve_more(2 * steps + 2);
  }

  /// Like each step from `humn` to `root`, it has nothing to check.
  [[nodiscard]] bool is_on_a_plain_path(const Step& step) const {
    const Value& left = frame_[step.left];
    const Value& right = frame_[step.right];
    return step.op >= Op::add && step.op <= Op::multiply &&
           (left.varies() ? Word::is_integer(right.word()) : right.varies() && Word::is_integer(left.word()));
  }

  /// Leaves the step to the program that is left.
  [[gnu::always_inline]] Value defer(const Step& step) {
    const Slot first = keep(step.left);
    const Slot second = step.right == step.left ? first : keep(step.right);
    return Value::varying(rest_.add_step(program_.nodes[step.result], step.op, first, second));
  }

  [[gnu::always_inline]] Slot keep(Slot slot) {
    return frame_[slot].varies() ? frame_[slot].index() : rest_.add_slot(program_.nodes[slot], frame_[slot]);
  }

  [[nodiscard]] Value leaf(const Step& step) const {
    const NodeId id = program_.nodes[step.result];
    if (step.op == Op::numeral)
      return number::numeral_value(graph_.numeral(id), graph_.source().decimal_char());
    return misuse(id, id);
  }

  Value apply(const Step& step) {
    const NodeId id = program_.nodes[step.result];
    if (is_comparison(step.op)) return misuse(id, id);
    const Value& left = frame_[step.left];
    const Value& right = frame_[step.right];
    if (left.fault() != nullptr || right.fault() != nullptr) {
      Value from_left = passed_on(step.left, id);
      Value from_right = passed_on(step.right, id);
      return is_earlier_fault(from_left, from_right) ? from_left : from_right;
    }
    const formula::Operation& operation = formula::operation(step.op);
    if (operation.check_right != nullptr && !right.varies()) operation.check_right(right.number());
    if (left.varies() || right.varies()) return defer(step);
    Number result = operation.value(left.number(), right.number());
    number::check_size(result);
    return result;
  }

  /// An undefined name, or a comparison, is at fault where it is used for a number.
  [[nodiscard]] Value passed_on(Slot operand, NodeId user) const {
    const NodeId used = program_.nodes[operand];
    const bool is_misused = graph_[used].op == Op::missing || is_comparison(graph_[used].op);
    return is_misused && frame_[operand].fault() != nullptr ? misuse(user, used) : frame_[operand];
  }

  [[nodiscard]] Value misuse(NodeId user, NodeId used) const {
    return Value::fault(user, [&graph = graph_, user, used] {
      throw graph[used].op == Op::missing ? undefined_name(graph, user, used)
                                          : comparison_as_value(graph, user, used);
    });
  }

  /// For the error that is being handled.
  [[nodiscard]] Value failure(const Step& step, bool right_is_zero) const {
    const NodeId id = program_.nodes[step.result];
    const NodeId divisor = program_.nodes[step.right];
    const bool is_named = right_is_zero && graph_[divisor].has_name();
    return Value::fault(id, [&graph = graph_, id, divisor, is_named, thrown = std::current_exception()] {
      try {
        std::rethrow_exception(thrown);
      } catch (Error& error) {
        if (is_named) {
          throw ValueError{graph.locate(id),
                           text::format("{}: {} is 0", error.cause(), text::quoted(graph.name(divisor))),
                           {},
                           error.code()};
        }
        error.place_at(graph.locate(id));
        throw;
      }
    });
  }

  const Program& program_;
  const Graph& graph_;
  Value* frame_;
  Program rest_;
};

Frame<Value> constants_of(const Program& program) {
  Frame<Value> frame;
  frame.append(program.values);
  return frame;
}

}  // namespace

Program fold(Program scheduled) {
  Frame<Value> frame = std::move(scheduled.values);  // it is run only once, so nothing is copied
  return Folder{scheduled, frame, {}}.rest();
}

Program bind(const Program& program, std::span<const Number> first_inputs) {
  Frame<Value> frame = constants_of(program);
  return Folder{program, frame, first_inputs}.rest();
}

Frame<Value> evaluate(const Program& program, std::span<const Number> inputs) {
  Frame<Value> frame = constants_of(program);
  const Folder folder{program, frame, inputs};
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

std::vector<Number> values_of(const Graph& graph, std::span<const NodeId> nodes, Division division) {
  Program scheduled = schedule(graph, nodes, {}, division);
  Frame<Value> frame = std::move(scheduled.values);
  const Folder folder{scheduled, frame, {}};
  raise_first_fault(frame, scheduled.outputs);
  std::vector<Number> numbers;
  numbers.reserve(nodes.size());
  for (const Slot slot : scheduled.outputs) numbers.push_back(frame[slot].number());
  return numbers;
}

}  // namespace sagui::program
