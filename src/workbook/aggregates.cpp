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
  if (running.rows < column.rows) {
    std::vector<std::pair<std::uint32_t, Scalar>> cells;
    compiler_.for_each_in(
        {column.at(running.rows, 0), column.rows - running.rows},
        [&](Address cell, const Scalar& value) { cells.emplace_back(cell.row - column.first.row, value); });
    if (compiler_.is_postponed()) return nothing();
    for (const auto& [row, value] : cells) {
      if (row < running.rows) continue;  // those cells' own formulas have come this far
      const Total above = running.by_row.empty() ? nothing() : running.by_row.back().second;
      running.by_row.emplace_back(row, combined(fold, above, of(fold, value)));
    }
    running.rows = std::max(running.rows, column.rows);
  }
  const auto end =
      std::ranges::lower_bound(running.by_row, column.rows, {}, &std::pair<std::uint32_t, Total>::first);
  return end == running.by_row.begin() ? nothing() : end[-1].second;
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

Total Aggregates::over(Fold fold, std::span<const Expression> arguments) {
  Scalars& scalars = compiler_.scalars;
  Total total = nothing();
  for (const Expression& argument : arguments) {
    const Value value = compiler_.argument(argument);
    const Scalar* const direct = std::get_if<Scalar>(&value);
    // Given directly, a truth or a numeral in quotes counts as its number.
    const Scalars::Text* const words = direct != nullptr ? scalars.constant_text(*direct) : nullptr;
    if (fold == Fold::tests && words != nullptr && words->lower != "true" && words->lower != "false")
      continue;
    const Total part = direct == nullptr
                           ? over(fold, std::get<Range>(value))
                           : of(fold, scalars.number(fold == Fold::tests ? scalars.as_test(*direct)
                                                                         : scalars.as_number(*direct)));
    total = combined(fold, total, part);
  }
  return total;
}

}  // namespace sagui::workbook
