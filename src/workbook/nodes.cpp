#include "workbook/nodes.hpp"

#include <cmath>

#include "formula/functions.hpp"
#include "number/work.hpp"

namespace sagui::workbook {
namespace {

using Own = Nodes::Own;

Own known(Real value) {
  const double size = std::abs(number::estimate(value));
  return {std::move(value), size, size};
}

double scale_of(Op op, double size, const Own& a, const Own& b) {
  constexpr double tiny = 1e-9;
  const formula::Operation& row = formula::operation(op);
  if (row.rounding || is_comparison(op)) return size;
  if (op == Op::multiply) return std::max(a.scale * std::max(b.size, tiny * b.scale), b.scale * a.size);
  if (op == Op::divide || op == Op::ratio) return std::max(a.scale, size * b.scale) / b.size;
  if (op != Op::power && row.is_rational) return std::max({size, a.scale, b.scale});
  return size == 0 || a.size == 0 ? std::max(size, a.scale) : size * a.scale / a.size;
}

Own evaluate_choice(Op op, const Own& test, const Own& value) {
  Own own = test;
  if (test.state == Own::known) {
    const bool is_taken = (number::sign_of(test.value) != 0) == (op != Op::unless);
    own = is_taken ? value : Own{.state = op == Op::provided ? Own::error : Own::known};
  }
  own.varies = own.varies || test.varies;
  own.may_fail = test.may_fail || own.may_fail || (test.varies && (value.may_fail || op == Op::provided));
  return own;
}

}  // namespace

std::optional<bool> Nodes::truth(NodeId id) const {
  const Real* const value = constant(id);
  return value != nullptr ? std::optional{number::sign_of(*value) != 0} : std::nullopt;
}

Own Nodes::evaluate_operation(Op op, const Own& left, const Own& right) const {
  const formula::Operation& row = formula::operation(op);
  Own own{.state = std::max(left.state, right.state)};
  if (op == Op::has_value && own.state != Own::unknown) {
    own = known(own.state == Own::known ? 1 : 0);
  } else if (own.state == Own::known) {
    own.value = row.value(left.value, right.value);
    number::check_size(own.value);
    own.size = std::abs(number::estimate(own.value));
    own.scale = scale_of(op, own.size, left, right);
  }
  const bool is_polynomial = !right.varies && number::is_integer(right.value) && right.value >= 0;
  const bool is_total =
      op == Op::power ? is_polynomial : row.is_rational && (row.check_right == nullptr || !right.varies);
  own.varies = left.varies || right.varies || (op == Op::divide && truncates_);
  own.may_fail = own.varies && (left.may_fail || right.may_fail || !is_total);
  return own;
}

Own Nodes::evaluate(const formula::Node& node) const {
  if (node.op == Op::number || node.op == Op::pi)
    return known(node.op == Op::pi ? number::pi() : node.number());
  if (node.op == Op::numeral) {
    const Number* const value = std::get_if<Number>(&constants_[node.left]);
    return value != nullptr ? known(*value) : Own{.state = Own::error};
  }
  const Own& left = own_[node.left];
  const Own& right = operand_count(node.op) > 1 ? own_[node.right] : left;
  try {
    return is_choice(node.op) ? evaluate_choice(node.op, left, right)
                              : evaluate_operation(node.op, left, right);
  } catch (const ValueError&) {
    return {.state = Own::error, .varies = left.varies || right.varies};
  } catch (const Error& error) {  // the question meets it again if it needs this node
    if (number::work::ends_the_call(error)) throw;
    return {.state = Own::unknown, .varies = true};
  }
}

NodeId Nodes::added(formula::Operand last) {
  constexpr std::size_t max_nodes = 40'000'000;
  if (graph_.size() > max_nodes) throw LimitError{"the question passes the limit of 40 million operations"};
  while (own_.size() < graph_.size()) {
    Own own = evaluate(graph_[static_cast<NodeId>(own_.size())]);
    own.may_fail = own.may_fail || own.state != Own::known;
    own_.push_back(std::move(own));
  }
  return last.node_or_offset;
}

NodeId Nodes::integer(std::int64_t value) {
  const auto [place, is_new] = integers_.try_emplace(value);
  if (is_new) place->second = number(value);
  return place->second;
}

NodeId Nodes::leaf(Constant constant) {
  constants_.push_back(std::move(constant));
  return added(builder_.add({static_cast<NodeId>(constants_.size() - 1), 0, place_, Op::numeral}));
}

NodeId Nodes::number(const Number& value) {
  return number::Word::is_big(value) ? leaf(value) : added(builder_.add(formula::number_node(value, place_)));
}

NodeId Nodes::failure(const std::string& cause) {
  const auto [place, is_new] = failures_.try_emplace(cause, constants_.size());
  if (is_new) constants_.emplace_back(std::make_exception_ptr(ValueError{cause}));
  return added(builder_.add({place->second, 0, place_, Op::numeral}));
}

NodeId Nodes::refusal(std::exception_ptr error) {
  const NodeId id = leaf(std::move(error));
  own_[id] = {.state = Own::unknown, .varies = true, .may_fail = true};
  return id;
}

NodeId Nodes::changed(NodeId now, NodeId before, bool is_named) {
  formula::Node node = graph_[now];
  node.offset = place_;
  node.defines_name = is_named;
  const NodeId id = added(builder_.add(node));
  own_[id] = own_[before];
  own_[id].varies = own_[id].varies || now != before;
  own_[id].may_fail = own_[id].may_fail || own_[now].may_fail;
  return id;
}

NodeId Nodes::named(NodeId value, bool has_formula) {
  return has_formula ? added(builder_.add({value, value, place_, Op::call, true}))
                     : changed(value, value, true);
}

NodeId Nodes::apply(Op op, NodeId left, NodeId right) {
  return added(builder_.add(op, place_, {left}, {right}));
}

NodeId Nodes::power(NodeId base, NodeId exponent) {
  const NodeId usual = apply(Op::power, base, exponent);
  const Real* const part = constant(exponent);
  if (part == nullptr || part->rational() == nullptr || number::is_integer(*part)) return usual;
  const Number degree = 1 / *part->rational();
  if (!degree.is_integer() || !number::is_odd(degree)) return usual;
  const NodeId mirrored = apply(Op::negate, apply(Op::power, apply(Op::negate, base), exponent));
  return choose(fold(Op::less, base, integer(0)), mirrored, usual);
}

NodeId Nodes::call(std::string_view function, std::span<const NodeId> arguments) {
  std::vector<formula::Operand> operands;
  for (const NodeId argument : arguments) operands.push_back({argument});
  const NodeId id = added(formula::Function{function}.call(builder_, place_, operands));
  return graph_[id].op == Op::call && !graph_[id].defines_name ? graph_[id].left
                                                               : id;  // only a cell has text
}

NodeId Nodes::fold(Op op, NodeId left, NodeId right) {
  if (constant(left) == nullptr || constant(right) == nullptr) return apply(op, left, right);
  const Real value = formula::operation(op).value(*constant(left), *constant(right));
  const std::optional<std::int64_t> small =
      value.rational() != nullptr ? value.rational()->to_int64() : std::nullopt;
  return small == 0 || small == 1 ? integer(*small) : small ? number(*small) : apply(op, left, right);
}

NodeId Nodes::choose(NodeId test, NodeId if_true, NodeId if_false) {
  if (const std::optional<bool> is_true = truth(test)) return *is_true ? if_true : if_false;
  if (if_true == if_false) return after(test, if_true);
  if (truth(if_false) == false) return apply(Op::when, test, if_true);
  const NodeId otherwise = apply(Op::unless, test, if_false);
  return truth(if_true) == false ? otherwise : apply(Op::either, apply(Op::when, test, if_true), otherwise);
}

NodeId Nodes::has_value(NodeId id) {
  return own_[id].varies && own_[id].may_fail ? apply(Op::has_value, id) : integer(own_[id].may_fail ? 0 : 1);
}

NodeId Nodes::after(NodeId first, NodeId value) {
  return own_[first].may_fail ? apply(Op::add, apply(Op::multiply, first, integer(0)), value) : value;
}

NodeId Nodes::whole(NodeId id) {
  return constant(id) != nullptr && number::is_integer(*constant(id)) ? id : call("trunc", std::array{id});
}

}  // namespace sagui::workbook
