// A cell's value may be a number, a blank, a truth or a text, and which it is may depend on the unknown. So
// it is two nodes: its kind, which for a text also says which text, and what arithmetic takes it for. Where
// the kind is a constant, as it usually is, all that is asked about it folds away.
#pragma once

#include <deque>

#include "workbook/nodes.hpp"

namespace sagui::workbook {

constexpr std::string_view wildcards = "*?~";

struct Scalar {
  /// `pattern` marks a text that does not simply stand for itself in a criterion or as a key.
  enum Type : std::uint8_t { number = 1, blank = 2, boolean = 4, text = 8, pattern = 16 };

  NodeId kind;
  NodeId value;                 ///< A text has none, unless it is a numeral.
  unsigned types;               ///< All that it may be.
  std::uint32_t only_text = 0;  ///< Its kind when it is a text; 0 if there may be several.

  [[nodiscard]] bool may_be(unsigned some) const { return (types & some) != 0; }
};

class Scalars {
 public:
  struct Text {
    std::string shown;
    std::string lower;  ///< Texts that differ only in letter case are equal.
    std::optional<Number> number;
    bool may_be_a_number;  ///< In some countries: `1/2/2024`, `$5`, `1,5`.

    [[nodiscard]] bool is_a_truth() const { return lower == "true" || lower == "false"; }
    [[nodiscard]] bool has_wildcards() const { return lower.find_first_of(wildcards) != std::string::npos; }
  };

  explicit Scalars(Nodes& nodes) : nodes_{nodes} { intern(""); }

  Scalar number(NodeId value) { return {nodes_.integer(number_kind), value, Scalar::number}; }
  Scalar boolean(NodeId value) { return {nodes_.integer(boolean_kind), value, Scalar::boolean}; }
  Scalar blank() { return {nodes_.integer(blank_kind), nodes_.integer(0), Scalar::blank}; }
  Scalar text(std::string_view words);
  Scalar error(const std::string& cause) { return number(nodes_.failure(cause)); }
  /// `now` is a constant, and `before` is what the workbook has in its place.
  Scalar changed(const Scalar& now, const Scalar& before);

  /// Null unless it is a text at the workbook's own inputs.
  [[nodiscard]] const Text* own_text(const Scalar& scalar) const;
  /// Null unless it is the same text in every case.
  [[nodiscard]] const Text* constant_text(const Scalar& scalar) const {
    return nodes_.own(scalar.kind).varies ? nullptr : own_text(scalar);
  }
  [[nodiscard]] bool is_constant(const Scalar& scalar) const {
    return constant_text(scalar) != nullptr ||
           (!nodes_.own(scalar.kind).varies && !nodes_.own(scalar.value).varies);
  }

  /// An error may pass for any type: has_value() tells.
  NodeId is(const Scalar& scalar, Scalar::Type type);
  /// Its value, or 0 for a text. This lacks a value only for an error.
  NodeId value_or_zero(const Scalar& scalar);
  NodeId has_value(const Scalar& scalar) { return nodes_.has_value(value_or_zero(scalar)); }
  NodeId as_number(const Scalar& scalar);
  /// Whether some country may read that number in a text that `may_be_a_number`.
  NodeId may_be_read_as(const Text& words, NodeId value);
  NodeId as_test(const Scalar& scalar);
  /// With a blank as the number 0.
  Scalar filled(const Scalar& scalar);

  Scalar choose(NodeId test, const Scalar& if_true, const Scalar& if_false);
  /// Calls only the functions whose results may be needed.
  template <std::invocable IfTrue, std::invocable IfFalse>
  Scalar choose(NodeId test, const IfTrue& if_true, const IfFalse& if_false) {
    if (const std::optional<bool> is_true = nodes_.truth(test)) return *is_true ? if_true() : if_false();
    if (!nodes_.own(test).varies) return number(test);
    const Scalar first = if_true();
    return choose(test, first, if_false());
  }

  /// Any number is less than any text, and that is less than a truth. A blank is 0, "" or FALSE, as the other
  /// is.
  NodeId compare(Op op, const Scalar& left, const Scalar& right);
  /// As lookups and criteria compare: false unless the cell has a value of the key's type. A text key may
  /// have wildcards.
  NodeId matches(Op op, const Scalar& cell, const Scalar& key);

 private:
  // A text's kind is its number, from 1 for "".
  static constexpr int number_kind = 0;
  static constexpr int blank_kind = -1;
  static constexpr int boolean_kind = -2;

  std::uint32_t intern(std::string_view words);
  NodeId rank(const Scalar& scalar);
  NodeId compare_texts(Op op, const Scalar& left, const Scalar& right);

  Nodes& nodes_;
  std::deque<Text> texts_;
  std::unordered_map<std::string_view, std::uint32_t> kinds_;
};

}  // namespace sagui::workbook
