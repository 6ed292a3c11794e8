#include "render/expression.hpp"

#include <algorithm>

#include "formula/operations.hpp"
#include "number/big.hpp"
#include "render/decimal.hpp"
#include "render/numbers.hpp"
#include "text/unicode.hpp"

namespace sagui::render {
namespace {

using formula::Node;
using formula::NodeId;
using formula::Op;

enum Binding { equation, sum, product, sign, power, atom };

Binding binding_of(Op op) {
  switch (op) {
    case Op::add:
    case Op::subtract: return sum;
    case Op::multiply:
    case Op::ratio:
    case Op::divide: return product;
    case Op::negate: return sign;
    case Op::power: return power;
    default: return is_comparison(op) ? equation : atom;
  }
}

class Writer {
 public:
  Writer(const formula::Graph& graph, const Replace& replace) : graph_{graph}, replace_{replace} {}

  std::string write(NodeId id) && {
    formula(id, 0);
    return std::move(text_);
  }

 private:
  static constexpr int deepest = 200;

  void formula(NodeId id, int depth) {
    const Node& node = graph_[id];
    const Binding binding = binding_of(node.op);
    if (node.op == Op::missing || node.op == Op::constant || node.op == Op::pi) {
      text_ += node.op == Op::pi ? "pi" : graph_.name(id);
    } else if (operand_count(node.op) == 0) {
      text_ += graph_.numeral(id);
    } else if (node.op == Op::call) {
      text_ += graph_.call_text(id, replace_);
    } else if (node.op == Op::copy || node.op == Op::negate) {
      if (node.op == Op::negate) text_ += '-';
      inner(node.left, power, depth);
    } else if (is_choice(node.op) || node.op == Op::either) {
      choice(node, depth);
    } else if (binding == atom) {
      call(node, depth);
    } else {
      inner(node.left, binding == power ? atom : std::max(binding, sum), depth);
      text_.append(" ").append(formula::operation(node.op).spelling).append(" ");
      inner(node.right, binding == power ? sign : static_cast<Binding>(binding + 1), depth);
    }
  }

  /// As the `if` that it was lowered from.
  void choice(const Node& node, int depth) {
    if (node.op == Op::provided) return inner(node.right, atom, depth);
    const Node& first = node.op == Op::either ? graph_[node.left] : node;
    const NodeId otherwise = node.op == Op::either ? graph_[node.right].right : formula::no_node;
    text_ += "if(";
    inner(first.left, equation, depth);
    for (const bool is_true : {true, false}) {
      const NodeId branch = is_true == (first.op == Op::when) ? first.right : otherwise;
      text_ += list_separator(graph_.decimal());
      branch == formula::no_node ? void(text_ += '0') : inner(branch, equation, depth);
    }
    text_ += ')';
  }

  void call(const Node& node, int depth) {
    text_ += formula::operation(node.op).spelling;
    text_ += '(';
    arguments(node, depth);
    text_ += ')';
  }

  /// A long call of `max` is stored as pairs, and is written as the one list that was typed.
  void arguments(const Node& node, int depth) {
    const auto argument = [&](NodeId id) {
      const bool is_part = formula::operation(node.op).folds && graph_[id].op == node.op &&
                           !graph_[id].has_name() && depth < deepest;
      is_part ? arguments(graph_[id], depth + 1) : inner(id, equation, depth);
    };
    argument(node.left);
    if (operand_count(node.op) == 1) return;
    text_ += list_separator(graph_.decimal());
    argument(node.right);
  }

  void inner(NodeId id, Binding loosest, int depth) {
    if (const std::string replacement = replace_ ? replace_(id) : ""; !replacement.empty()) {
      text_ += replacement;
    } else if (graph_[id].has_name() || depth == deepest) {
      text_ += graph_[id].has_name() ? graph_.name(id) : "...";
    } else {
      const bool bracketed = binding_of(graph_[id].op) < loosest;
      if (bracketed) text_ += '(';
      formula(id, depth + 1);
      if (bracketed) text_ += ')';
    }
  }

  const formula::Graph& graph_;
  const Replace& replace_;
  std::string text_;
};

}  // namespace

std::string expression(const formula::Graph& graph, NodeId id, const Replace& replace) {
  return Writer{graph, replace}.write(id);
}

std::string label(const formula::Graph& graph, NodeId id) {
  return clipped(graph[id].has_name() ? std::string{graph.name(id)} : expression(graph, id), 70);
}

std::string label(const formula::Graph& graph, const formula::Goal& goal) {
  return label(graph, goal.left) + ' ' + std::string{formula::operation(goal.comparison).spelling} + ' ' +
         label(graph, goal.right);
}

Shown shown(const Real& value, DecimalMark mark) {
  const bool long_integer = number::is_integer(value) &&
                            mpz_sizeinbase(number::View{*value.rational()}.numerator(), 10) > longest_exact;
  return long_integer ? approximately(value, {.decimal = mark}) : show(value, {.decimal = mark});
}

std::string operand(const Real& value, DecimalMark mark) {
  const Shown number = shown(value, mark);
  return number.form == Shown::Form::decimal && value >= 0 ? number.numeral : '(' + number.text() + ')';
}

std::string clipped(std::string text, std::size_t longest) {
  if (text.size() <= longest) return text;
  return std::string{text::whole_prefix(text, longest)} + "...";
}

}  // namespace sagui::render
