// Adds nodes to a graph, and knows each one's value at the workbook's own inputs. Those values check the
// saved ones, and decide every choice that the question cannot change.
#pragma once

#include <exception>
#include <variant>

#include "formula/builder.hpp"
#include "number/real.hpp"

namespace sagui::workbook {

using formula::NodeId;
using formula::Op;

/// What an Op::numeral stands for: a long number, or the error that asking for it gives.
using Constant = std::variant<Number, std::exception_ptr>;

class Nodes {
 public:
  struct Own {
    /// `error` is one that a cell can show. The value is `unknown` where Sagui cannot compute it.
    enum State : std::uint8_t { known, error, unknown };

    Real value = {};
    double size = 0;   ///< Of the value, roughly.
    double scale = 0;  ///< What the size would be had nothing cancelled: doubles err in proportion to this.
    State state = known;
    bool varies = false;    ///< With the question's settings or inputs.
    bool may_fail = false;  ///< For some of those.
  };

  Nodes(formula::Builder& builder, const formula::Graph& graph, std::vector<Constant>& constants,
        bool truncates)
      : builder_{builder}, graph_{graph}, constants_{constants}, truncates_{truncates} {}

  /// New nodes are placed at the cell of that number.
  void place_at(std::uint32_t cell) { place_ = formula::first_cell_offset + cell; }

  [[nodiscard]] const Own& own(NodeId id) const { return own_[id]; }
  /// Null unless it has the same value in every case.
  [[nodiscard]] const Real* constant(NodeId id) const {
    return !own_[id].varies && own_[id].state == Own::known ? &own_[id].value : nullptr;
  }
  [[nodiscard]] std::optional<bool> truth(NodeId id) const;

  NodeId integer(std::int64_t value);
  NodeId number(const Number& value);
  /// An error value, such as #N/A.
  NodeId failure(const std::string& cause);
  /// Not even IFERROR hides this one.
  NodeId refusal(std::exception_ptr error);
  /// A leaf like `now`, whose value in the workbook itself was that of `before`.
  NodeId changed(NodeId now, NodeId before, bool is_named = false);
  /// The node that stands for a cell. With no formula, `value` must be a leaf.
  NodeId named(NodeId value, bool has_formula);

  NodeId apply(Op op, NodeId left, NodeId right);
  NodeId apply(Op op, NodeId operand) { return apply(op, operand, operand); }
  /// Unlike the formula language, Excel takes odd roots of negative numbers.
  NodeId power(NodeId base, NodeId exponent);
  /// One of the formula language's functions, which must take that many arguments.
  NodeId call(std::string_view function, std::span<const NodeId> arguments);

  // These add nothing where the result is a constant, so an explanation does not show their operands.
  NodeId fold(Op op, NodeId left, NodeId right);
  NodeId choose(NodeId test, NodeId if_true, NodeId if_false);
  NodeId both(NodeId test, NodeId other) { return choose(test, other, integer(0)); }
  NodeId negation(NodeId test) { return fold(Op::equal, test, integer(0)); }
  NodeId has_value(NodeId id);
  /// The value, unless `first` has none.
  NodeId after(NodeId first, NodeId value);
  /// Toward zero.
  NodeId whole(NodeId id);

 private:
  NodeId leaf(Constant constant);
  NodeId added(formula::Operand last);
  [[nodiscard]] Own evaluate(const formula::Node& node) const;
  [[nodiscard]] Own evaluate_operation(Op op, const Own& left, const Own& right) const;

  formula::Builder& builder_;
  const formula::Graph& graph_;
  std::vector<Constant>& constants_;
  bool truncates_;
  formula::Offset place_ = formula::first_cell_offset;
  machine::Array<Own> own_;
  std::unordered_map<std::int64_t, NodeId> integers_;
  std::unordered_map<std::string, std::uint32_t> failures_;
};

}  // namespace sagui::workbook
