#include "workbook/aggregates.hpp"

#include "workbook/compiler.hpp"

namespace sagui::workbook {

using Total = Aggregates::Total;

Total Aggregates::nothing() { return {compiler_.nodes.integer(0), compiler_.nodes.integer(0)}; }

Total Aggregates::of(Fold fold, const Scalar& cell) {
  Nodes& nodes = compiler_.nodes;
  Scalars& scalars = compiler_.scalars;
  const NodeId is_number = scalars.is(cell, Scalar::number);
  const NodeId zero = nodes.integer(0);
  if (fold == Fold::count) return {nodes.both(scalars.has_value(cell), is_number), zero};
  const NodeId value = scalars.value_or_zero(cell);
  if (fold == Fold::tests) {
    const NodeId count = nodes.choose(is_number, nodes.integer(1), scalars.is(cell, Scalar::boolean));
    return {count, nodes.apply(Op::when, value, nodes.integer(1))};
  }
  return {is_number,
          cell.may_be(Scalar::boolean) ? nodes.choose(is_number, value, nodes.after(value, zero)) : value};
}

Total Aggregates::combined(Fold fold, Total left, Total right) {
  Nodes& nodes = compiler_.nodes;
  const NodeId zero = nodes.integer(0);
  const auto sum = [&] {
    return left.value == zero    ? right.value
           : right.value == zero ? left.value
                                 : nodes.apply(Op::add, left.value, right.value);
  };
  const NodeId count = nodes.fold(Op::add, left.count, right.count);
  if (fold == Fold::sum || fold == Fold::count || fold == Fold::tests) return {count, sum()};
  const auto of_both = [&] {
    return compiler_.scalars.number(fold == Fold::product ? nodes.apply(Op::multiply, left.value, right.value)
                                                          : nodes.call(fold == Fold::min ? "min" : "max",
                                                                       std::array{left.value, right.value}));
  };
  const auto of_either = [&] { return compiler_.scalars.number(sum()); };
  return {count, compiler_.scalars.choose(nodes.both(left.count, right.count), of_both, of_either).value};
}

Total Aggregates::down(Fold fold, const Range& column) {
  Running& running = running_[{fold, column.first}];
  const std::size_t cycles = compiler_.cycles_met();
  std::vector<std::pair<std::uint32_t, Scalar>> cells;
  if (running.rows < column.rows) {
    compiler_.for_each_in(
        {column.at(running.rows, 0), column.rows - running.rows},
        [&](Address cell, const Scalar& value) { cells.emplace_back(cell.row - column.first.row, value); });
  }
  if (compiler_.is_postponed()) return nothing();
  const bool may_be_kept = compiler_.cycles_met() == cycles;
  const std::span<const RowTotal> totals = running.by_row;
  const auto end = first_from_row(totals, column.rows);
  Total total = end == totals.begin() ? nothing() : end[-1].total;
  for (const auto& [row, value] : cells) {
    if (row < running.rows) continue;  // those cells' own formulas have come this far
    total = combined(fold, total, of(fold, value));
    if (may_be_kept) running.by_row.push_back({row, total});
  }
  if (may_be_kept) running.rows = std::max(running.rows, column.rows);
  return total;
}

Total Aggregates::over(Fold fold, const Range& range) {
  constexpr std::uint32_t few_rows = 16;
  Total total = nothing();
  if (range.rows <= few_rows) {
    compiler_.for_each_in(
        range, [&](Address, const Scalar& cell) { total = combined(fold, total, of(fold, cell)); });
    return total;
  }
  const Range filled = compiler_.filled_part(range);
  for (std::uint32_t column = 0; column < filled.columns; ++column)
    total = combined(fold, total, down(fold, range.column(column)));
  return total;
}

Scalar Aggregates::as_cell(Fold fold, const Expression& argument, const Scalar& value) {
  Scalars& scalars = compiler_.scalars;
  if (argument.kind == Expression::Kind::omitted) return scalars.filled(value);
  const bool is_call = argument.kind == Expression::Kind::call;
  const bool would_be_skipped =
      value.may_be(fold == Fold::tests ? unsigned{Scalar::text} : Scalar::text | Scalar::boolean);
  if (!would_be_skipped || (is_call && argument.text == "INDEX")) return value;
  const bool may_be_a_reference = argument.kind == Expression::Kind::name ||
                                  (is_call && (argument.text == "IF" || argument.text == "CHOOSE"));
  if (may_be_a_reference && !scalars.is_constant(value))
    throw Uncomputable{"a choice of texts or truths that varies, where a range may stand"};
  if (fold != Fold::tests) return scalars.number(scalars.as_number(value));
  const Scalars::Text* const words = scalars.constant_text(value);
  return words != nullptr && !words->is_a_truth() ? value : scalars.number(scalars.as_test(value));
}

Total Aggregates::over(Fold fold, std::span<const Expression> arguments) {
  Total total = nothing();
  for (const Expression& argument : arguments) {
    const Value value = compiler_.argument(argument);
    const Scalar* const direct = std::get_if<Scalar>(&value);
    total = combined(
        fold, total,
        direct != nullptr ? of(fold, as_cell(fold, argument, *direct)) : over(fold, std::get<Range>(value)));
  }
  return total;
}

}  // namespace sagui::workbook
