#include "workbook/criteria.hpp"

#include "text/unicode.hpp"
#include "workbook/compiler.hpp"

namespace sagui::workbook {
namespace {

class Criterion {
 public:
  Criterion(Compiler& compiler, const Range& its_range, const Expression& typed)
      : range{its_range}, nodes_{compiler.nodes}, scalars_{compiler.scalars} {
    parse(compiler, typed);
    // Formulas that have this constant from other cells share the sum, so it must not name this one.
    if (const Number* const value = constant(key_.value)) key_.value = nodes_.number(Number{*value});
  }

  /// Null unless only cells that equal it can pass.
  [[nodiscard]] const Scalar* key() const {
    const bool takes_blanks =
        key_.may_be(Scalar::blank) || (key_.may_be(Scalar::text) && key_.only_text <= 1);
    return op_ == Op::equal && !takes_blanks ? &key_ : nullptr;
  }

  [[nodiscard]] ConditionalSums::Signature signature() const {
    const auto identity = [this](NodeId id) {
      return constant(id) != nullptr ? ConditionalSums::Identity{*constant(id)}
                                     : ConditionalSums::Identity{std::in_place_index<0>, id};
    };
    // A constant text is known by its kind alone, since its value is a new node each time.
    const bool is_text = scalars_.constant_text(key_) != nullptr;
    return {range, op_, key_.types, identity(key_.kind), identity(is_text ? key_.kind : key_.value)};
  }

  NodeId test(const Scalar& cell) {
    if (op_ != Op::equal && op_ != Op::not_equal) return scalars_.matches(op_, cell, key_);
    NodeId is_equal = scalars_.matches(Op::equal, op_ == Op::equal ? with_numeral_read(cell) : cell, key_);
    if (cell.may_be(Scalar::blank) && key_.may_be(Scalar::blank | Scalar::text)) {
      const NodeId are_both_empty = scalars_.compare(Op::equal, key_, scalars_.text(""));
      is_equal = nodes_.choose(nodes_.both(scalars_.has_value(cell), scalars_.is(cell, Scalar::blank)),
                               are_both_empty, is_equal);
    }
    return op_ == Op::equal ? is_equal : nodes_.negation(is_equal);
  }

  Range range;

 private:
  [[nodiscard]] const Number* constant(NodeId id) const {
    const Real* const value = nodes_.constant(id);
    return value != nullptr ? value->rational() : nullptr;
  }

  /// A key that is a number also finds its numeral in quotes.
  Scalar with_numeral_read(const Scalar& cell) {
    if (!cell.may_be(Scalar::pattern) || !key_.may_be(Scalar::number)) return cell;
    const NodeId is_text = nodes_.both(scalars_.has_value(cell), scalars_.is(cell, Scalar::text));
    NodeId is_read = nodes_.both(is_text, scalars_.is(key_, Scalar::number));
    if (const Scalars::Text* const words = scalars_.constant_text(cell); words != nullptr && !words->number) {
      if (!words->may_be_a_number) return cell;
      // Reading `1,5` is refused, so it is read only for a key that it may equal.
      is_read = nodes_.both(is_read, scalars_.may_be_read_as(*words, key_.value));
      if (nodes_.truth(is_read) == true)
        throw Uncomputable{"a criterion on " + text::quoted(words->shown) + ", a number in some countries"};
    }
    return scalars_.choose(is_read, scalars_.number(cell.value), cell);
  }

  void parse(Compiler& compiler, const Expression& typed) {
    // `">" & B1` compares with B1, which may vary.
    if (typed.kind == Expression::Kind::concatenation && typed.parts.size() == 2) {
      const Scalars::Text* const opening = scalars_.constant_text(compiler.scalar(typed.parts[0]));
      std::string_view rest = opening != nullptr ? std::string_view{opening->lower} : "";
      op_ = take_comparison(rest).value_or(Op::equal);
      key_ = compiler.scalar(typed.parts[1]);
      if (opening != nullptr && rest.empty() && key_.types == Scalar::number) return;
    }
    op_ = Op::equal;
    key_ = scalars_.filled(compiler.scalar(typed));
    if (const Scalars::Text* const words = scalars_.constant_text(key_))
      read(words->shown);
    else if (key_.may_be(Scalar::pattern))
      throw Uncomputable{"a criterion that varies, and may be a pattern or a numeral"};
  }

  void read(std::string_view words) {
    const std::optional<Op> sign = take_comparison(words);
    op_ = sign.value_or(Op::equal);
    key_ = scalars_.text(words);
    const Scalars::Text& rest = *scalars_.constant_text(key_);
    if (rest.may_be_a_number) throw Uncomputable{"a criterion with the text " + text::quoted(words)};
    if (rest.number) key_ = scalars_.number(key_.value);
    if (rest.is_a_truth()) key_ = scalars_.boolean(scalars_.as_test(key_));
    if (sign && words.empty()) key_ = scalars_.blank();
  }

  Nodes& nodes_;
  Scalars& scalars_;
  Op op_ = Op::equal;
  Scalar key_{};
};

NodeId summand_if(Compiler& compiler, const Range& summands, std::span<Criterion> criteria,
                  const Lookups::Item& item) {
  Nodes& nodes = compiler.nodes;
  NodeId passes = nodes.integer(1);
  for (Criterion& criterion : criteria) {
    passes = nodes.both(passes, criterion.test(compiler.at(criterion.range.at(item.row, item.column))));
    if (nodes.truth(passes) == false) return nodes.integer(0);
  }
  return nodes.both(
      passes,
      compiler.aggregates.of(Aggregates::Fold::sum, compiler.at(summands.at(item.row, item.column))).value);
}

}  // namespace

NodeId ConditionalSums::sum(const Range& summands, std::span<const Expression> tests) {
  constexpr std::size_t few_cells = 16;
  std::vector<Criterion> criteria;
  std::pair question{summands, std::vector<Signature>{}};
  for (std::size_t index = 0; index + 1 < tests.size(); index += 2) {
    const Range range = compiler_.table(tests[index]);
    if (range.rows != summands.rows || range.columns != summands.columns)
      return compiler_.nodes.failure("its ranges differ in size");
    question.second.push_back(criteria.emplace_back(compiler_, range, tests[index + 1]).signature());
  }
  if (const auto known = known_.find(question); known != known_.end()) return known->second;

  Aggregates::Total total = compiler_.aggregates.nothing();
  const std::size_t cycles = compiler_.cycles_met();
  std::size_t cells = 0;
  const auto add = [&](const Lookups::Item& item) {
    total = compiler_.aggregates.combined(
        Aggregates::Fold::sum, total,
        {compiler_.nodes.integer(0), summand_if(compiler_, summands, criteria, item)});
    ++cells;
    return true;
  };
  const auto keyed =
      std::ranges::find_if(criteria, [](const Criterion& each) { return each.key() != nullptr; });
  if (keyed != criteria.end()) {
    compiler_.lookups.for_each_candidate(keyed->range, keyed->key(), add);
    // Only a constant key leaves these out. They add 0 or a refusal, so meeting one twice does no harm.
    if (keyed->key()->types == Scalar::number && compiler_.scalars.is_constant(*keyed->key()))
      compiler_.lookups.for_each_local_numeral(keyed->range, add);
  } else {
    compiler_.lookups.for_each_candidate(summands, nullptr, add);
  }
  if (cells > few_cells && !compiler_.is_postponed() && compiler_.cycles_met() == cycles)
    known_.emplace(std::move(question), total.value);
  return total.value;
}

}  // namespace sagui::workbook
