#include "workbook/functions.hpp"

#include "formula/functions.hpp"
#include "text/format.hpp"
#include "workbook/compiler.hpp"

namespace sagui::workbook {
namespace {

using A = std::span<const Expression>;
using C = Compiler&;
using Fold = Aggregates::Fold;

template <Fold fold>
Value aggregate(C c, A a) {
  const Aggregates::Total total = c.aggregates.over(fold, a);
  return c.scalars.number(fold == Fold::count ? total.count : total.value);
}

Value average(C c, A a) {
  const auto [count, sum] = c.aggregates.over(Fold::sum, a);
  return c.scalars.number(c.nodes.apply(Op::ratio, sum, count));
}

/// Unlike the formula language's, these need every argument to have a value.
template <bool all>
Value logical(C c, A a) {
  const auto [count, passed] = c.aggregates.over(Fold::tests, a);
  const NodeId result =
      all ? c.nodes.apply(Op::equal, passed, count) : c.nodes.apply(Op::greater, passed, c.nodes.integer(0));
  return c.scalars.boolean(c.nodes.choose(count, result, c.nodes.failure("there is nothing to test")));
}

Value result_of(C c, const Expression& branch) {
  return branch.kind == Expression::Kind::omitted ? c.scalars.number(c.nodes.integer(0)) : c.evaluate(branch);
}

Value if_then(C c, A a) {
  const NodeId test = c.test(a[0]);
  const auto result = [&](bool is_true) {
    return is_true || a.size() > 2 ? result_of(c, a[is_true ? 1 : 2]) : c.scalars.boolean(c.nodes.integer(0));
  };
  const std::optional<bool> is_true = c.nodes.truth(test);
  if (!is_true)
    return c.scalars.choose(
        test, [&] { return c.branch(result(true)); }, [&] { return c.branch(result(false)); });
  Value value = result(*is_true);
  if (Scalar* const scalar = std::get_if<Scalar>(&value))  // so that a graph shows the test too
    scalar->value = c.nodes.apply(*is_true ? Op::when : Op::unless, test, scalar->value);
  return value;
}

Value if_error(C c, A a) {
  const Scalar value = c.scalars.filled(c.scalar(a[0]));
  return c.scalars.choose(
      c.scalars.has_value(value), [&] { return value; }, [&] { return c.scalars.filled(c.scalar(a[1])); });
}

template <Scalar::Type type>
Value is_of_type(C c, A a) {
  const Scalar value = c.scalar(a[0]);
  const NodeId has_value = c.scalars.has_value(value);
  return c.scalars.boolean(c.nodes.both(has_value, c.scalars.is(value, type)));
}

/// The whole part of a position that is a constant, if that is from 0 to `count`.
std::optional<std::uint32_t> constant_position(C c, NodeId position, std::size_t count) {
  const Real* const value = c.nodes.constant(position);
  if (value == nullptr || *value < 0 || *value >= count + 1) return std::nullopt;
  return static_cast<std::uint32_t>(*number::rounded(*value, number::Rounding::down).to_int64());
}

Value choose(C c, A a) {
  const NodeId position = c.number(a[0]);
  const auto count = static_cast<std::uint32_t>(a.size() - 1);
  if (const std::uint32_t index = constant_position(c, position, count).value_or(0); index > 0)
    return result_of(c, a[index]);
  return c.lookups.pick(position, count, count,
                        [&](std::uint32_t index) { return c.branch(result_of(c, a[index + 1])); });
}

/// A position of 0 stands for all the rows, or all the columns.
Value index(C c, A a) {
  Range range = c.table(a[0], true);
  NodeId row = c.number(a[1]);
  NodeId column = a.size() > 2 ? c.number(a[2]) : c.nodes.integer(0);
  if (a.size() == 2 && range.rows == 1) std::swap(row, column);
  const std::optional<std::uint32_t> down = constant_position(c, row, range.rows);
  const std::optional<std::uint32_t> across = constant_position(c, column, range.columns);
  if (down > 0) range = range.row(*down - 1);
  if (across > 0) range = range.column(*across - 1);
  if (down && across) return range;
  if ((down && range.rows > 1) || (across && range.columns > 1))
    throw Uncomputable{"a whole row or column that varies"};
  Scalar result =
      c.lookups.cell_at(range, down ? c.nodes.integer(1) : row, across ? c.nodes.integer(1) : column);
  const auto is_matched = [](const Expression& part) {
    return part.kind == Expression::Kind::call && part.text == "MATCH";
  };
  for (const auto& [position, part] : {std::pair{row, &a[1]}, {column, &a.back()}}) {
    if (c.nodes.constant(position) != nullptr || is_matched(*part)) continue;
    const NodeId is_zero = c.nodes.both(c.nodes.fold(Op::at_least, position, c.nodes.integer(0)),
                                        c.nodes.fold(Op::less, position, c.nodes.integer(1)));
    const Scalar all = (down || across) && !c.wants_a_range()
                           ? c.scalar(range)
                           : c.scalars.number(c.nodes.refusal(std::make_exception_ptr(
                                 UnsupportedError{"Sagui does not compute INDEX at a position that varies "
                                                  "and may be 0, for a whole row or column"})));
    result = c.scalars.choose(is_zero, all, result);
  }
  return result;
}

int order_of(C c, A a, std::size_t index) {
  const Real* const order =
      index < a.size() ? c.nodes.constant(c.test(a[index])) : c.nodes.constant(c.nodes.integer(1));
  if (order == nullptr) throw Uncomputable{"a lookup whose way of matching varies, or is an error"};
  return number::sign_of(*order);
}

Value match(C c, A a) {
  const Scalar key = c.scalar(a[0]);
  const Range keys = c.table(a[1]);
  return c.lookups.find(key, keys, order_of(c, a, 2),
                        [&c](std::uint32_t index) { return c.scalars.number(c.nodes.integer(index + 1)); });
}

template <bool is_vertical>
Value table_lookup(C c, A a) {
  const Scalar key = c.scalar(a[0]);
  const Range table = c.table(a[1]);
  const NodeId other = c.number(a[2]);
  const Range keys = is_vertical ? table.column(0) : table.row(0);
  const std::uint32_t count = is_vertical ? table.columns : table.rows;
  return c.lookups.find(key, keys, order_of(c, a, 3) != 0 ? 1 : 0, [&](std::uint32_t found) {
    return c.lookups.pick(other, count, count, [&](std::uint32_t index) {
      return c.at(is_vertical ? table.at(found, index) : table.at(index, found));
    });
  });
}

Value lookup(C c, A a) {
  const Scalar key = c.scalar(a[0]);
  const Range table = c.table(a[1], true);
  const bool is_wide = table.columns > table.rows;
  const Range keys = is_wide ? table.row(0) : table.column(0);
  const Range results = a.size() > 2 ? c.table(a[2], true)
                        : is_wide    ? table.row(table.rows - 1)
                                     : table.column(table.columns - 1);
  if (results.size() < keys.size()) throw Uncomputable{"LOOKUP with fewer results than keys"};
  return c.lookups.find(key, keys, 1, [&](std::uint32_t found) {
    return c.at(results.at(found / results.columns, found % results.columns));
  });
}

Value offset(C c, A a) {
  const Range from = c.table(a[0]);
  std::array<std::int64_t, 4> numbers{0, 0, from.rows, from.columns};
  for (std::size_t index = 1; index < a.size(); ++index) {
    if (a[index].kind == Expression::Kind::omitted) continue;
    const Real* const value = c.nodes.constant(c.number(a[index]));
    if (value == nullptr || !number::is_integer(*value) || number::abs(*value->rational()) > max_rows)
      throw Uncomputable{"OFFSET by a distance that varies, or is not a whole number"};
    numbers[index - 1] = *value->rational()->to_int64();
  }
  const auto [down, across, rows, columns] = numbers;
  if (c.is_array(from) || rows < 0 || columns < 0)
    throw Uncomputable{"OFFSET from what is not a fixed reference, or of a negative size"};
  const std::int64_t top = from.first.row + down;
  const std::int64_t left = from.first.column + across;
  if (top < 0 || left < 0 || rows * columns == 0 || top + rows > max_rows || left + columns > max_columns)
    return c.scalars.error("OFFSET leaves the sheet, or has no cells");
  const auto narrow = [](std::int64_t value) { return static_cast<std::uint32_t>(value); };
  return within_the_limit({{from.first.sheet, narrow(top), narrow(left)}, narrow(rows), narrow(columns)});
}

Value row(C c, A a) {
  Range range{c.here()};
  if (!a.empty()) range = c.table(a[0]);
  if (c.is_array(range)) throw Uncomputable{"ROW of what is not a fixed reference"};
  return c.scalars.number(c.nodes.number(c.element_of(range.column(0)).row + 1));
}

/// The summands take the shape of the tested range.
Value sum_if(C c, A a) {
  const Range tested = c.table(a[0]);
  const Range summands = a.size() > 2 ? c.table(a[2]) : tested;
  if (c.is_array(summands)) throw Uncomputable{"SUMIF of what is not a fixed reference"};
  return c.scalars.number(c.conditional_sums.sum({summands.first, tested.rows, tested.columns}, a.first(2)));
}

Value sum_ifs(C c, A a) {
  if (a.size() % 2 == 0) throw Uncomputable{"SUMIFS with a range that has no criterion"};
  return c.scalars.number(c.conditional_sums.sum(c.table(a[0]), a.subspan(1)));
}

Value sum_of_products(C c, A a) {
  std::vector<Range> factors;
  Range filled{{}, 0, 0};
  for (const Expression& argument : a) {
    factors.push_back(c.table(argument, true));
    if (factors.back().rows != factors[0].rows || factors.back().columns != factors[0].columns)
      return c.scalars.error("its ranges differ in size");
    const Range own = c.filled_part(factors.back());
    filled = {{}, std::max(filled.rows, own.rows), std::max(filled.columns, own.columns)};
  }
  Aggregates::Total total = c.aggregates.nothing();
  for (std::uint32_t index = 0; index < filled.size() && !c.is_postponed(); ++index) {
    std::optional<NodeId> product;
    for (const Range& factor : factors) {
      const NodeId value =
          c.aggregates.of(Fold::sum, c.at(factor.at(index / filled.columns, index % filled.columns))).value;
      product = product ? c.nodes.apply(Op::multiply, *product, value) : value;
    }
    total = c.aggregates.combined(Fold::sum, total, {total.count, *product});
  }
  return c.scalars.number(total.value);
}

/// Row by row, without the blanks.
std::vector<Lookups::Item> in_reading_order(C c, const Range& range) {
  std::vector<Lookups::Item> items = c.lookups.items_of(range);
  std::ranges::stable_sort(items, {}, &Lookups::Item::row);
  return items;
}

/// What is not a number takes no period.
Value net_present_value(C c, A a) {
  Nodes& nodes = c.nodes;
  const NodeId growth = nodes.apply(Op::add, c.number(a[0]), nodes.integer(1));
  Aggregates::Total total = c.aggregates.nothing();
  const auto add = [&](const Scalar& flow) {
    const auto [count, value] = c.aggregates.of(Fold::sum, flow);
    const NodeId factor = nodes.apply(Op::power, growth, nodes.fold(Op::add, total.count, count));
    total = c.aggregates.combined(Fold::sum, total, {count, nodes.apply(Op::ratio, value, factor)});
  };
  for (const Expression& argument : a.subspan(1)) {
    const Value value = c.argument(argument);
    if (const Scalar* const direct = std::get_if<Scalar>(&value)) {
      add(c.aggregates.as_cell(Fold::sum, argument, *direct));
    } else {
      for (const Lookups::Item& item : in_reading_order(c, std::get<Range>(value))) add(item.value);
    }
  }
  return c.scalars.number(total.value);
}

Value dated_present_value(C c, A a) {
  Nodes& nodes = c.nodes;
  const NodeId growth = nodes.apply(Op::add, c.number(a[0]), nodes.integer(1));
  const Range flows = c.table(a[1]);
  const Range dates = c.table(a[2]);
  if (flows.size() != dates.size()) return c.scalars.error("its ranges differ in size");
  const auto day = [&](std::uint32_t index) {
    return nodes.whole(c.scalars.as_number(c.at(dates.at(index / dates.columns, index % dates.columns))));
  };
  const NodeId start = day(0);
  NodeId total = nodes.integer(0);
  for (const Lookups::Item& flow : in_reading_order(c, flows)) {
    const NodeId days = nodes.apply(Op::subtract, day(flow.row * flows.columns + flow.column), start);
    const NodeId factor = nodes.apply(Op::power, growth, nodes.apply(Op::ratio, days, nodes.integer(365)));
    const NodeId value = nodes.apply(Op::ratio, c.scalars.as_number(flow.value), factor);
    const NodeId is_early = nodes.fold(Op::less, days, nodes.integer(0));
    total = nodes.apply(Op::add, total,
                        nodes.choose(is_early, nodes.failure("a date is before the first one"), value));
  }
  return c.scalars.number(total);
}

/// The payments, less what they take off the debt.
Value cumulative_interest(C c, A a) {
  Nodes& nodes = c.nodes;
  std::array<NodeId, 6> arguments{};
  std::ranges::transform(a, arguments.begin(), [&c](const Expression& each) { return c.number(each); });
  const NodeId rate = arguments[0];
  const NodeId periods = arguments[1];
  const NodeId debt = arguments[2];
  const NodeId last = nodes.whole(arguments[4]);
  const NodeId in_advance = arguments[5];
  const NodeId zero = nodes.integer(0);
  const NodeId one = nodes.integer(1);
  const NodeId before = nodes.apply(Op::subtract, nodes.call("ceil", std::array{arguments[3]}), one);
  const NodeId payment = nodes.call("pmt", std::array{rate, periods, debt, zero, in_advance});
  const NodeId lead = nodes.apply(Op::add, nodes.both(in_advance, rate), one);
  const auto balance_after = [&](NodeId count) {
    const NodeId at_period_end = nodes.call("fv", std::array{rate, count, payment, debt, in_advance});
    return nodes.choose(count, nodes.apply(Op::ratio, at_period_end, lead), nodes.apply(Op::negate, debt));
  };
  const NodeId paid = nodes.apply(Op::multiply, payment, nodes.apply(Op::subtract, last, before));
  const NodeId at_first = balance_after(before);
  NodeId interest = nodes.apply(Op::add, paid, nodes.apply(Op::subtract, balance_after(last), at_first));
  const NodeId failure =
      nodes.failure("CUMIPMT needs a positive rate and amount, periods in order, and a type of 0 or 1");
  for (const auto& [op, left, right] : {std::tuple{Op::greater, rate, zero},
                                        {Op::greater, debt, zero},
                                        {Op::at_least, before, zero},
                                        {Op::less, before, last},
                                        {Op::at_most, last, periods},
                                        {Op::equal, in_advance, nodes.both(in_advance, one)}})
    interest = nodes.choose(nodes.fold(op, left, right), interest, failure);
  return c.scalars.number(interest);
}

Value logarithm(C c, A a) {
  const NodeId value = c.number(a[0]);
  return c.scalars.number(
      c.nodes.call("log", std::array{value, a.size() > 1 ? c.number(a[1]) : c.nodes.integer(10)}));
}

struct Row {
  std::string_view name;
  std::size_t least;
  std::size_t most;
  Value (*compile)(C, A);
};

constexpr std::size_t many = 255;

constexpr Row function_table[] = {
    {"AND", 1, many, logical<true>},
    {"AVERAGE", 1, many, average},
    {"CHOOSE", 2, many, choose},
    {"COUNT", 1, many, aggregate<Fold::count>},
    {"CUMIPMT", 6, 6, cumulative_interest},
    {"FALSE", 0, 0, [](C c, A) -> Value { return c.scalars.boolean(c.nodes.integer(0)); }},
    {"HLOOKUP", 3, 4, table_lookup<false>},
    {"IF", 2, 3, if_then},
    {"IFERROR", 2, 2, if_error},
    {"INDEX", 2, 3, index},
    {"ISBLANK", 1, 1, is_of_type<Scalar::blank>},
    {"ISERROR", 1, 1,
     [](C c, A a) -> Value {
       return c.scalars.boolean(c.nodes.negation(c.scalars.has_value(c.scalar(a[0]))));
     }},
    {"ISNUMBER", 1, 1, is_of_type<Scalar::number>},
    {"LOG", 1, 2, logarithm},
    {"LOOKUP", 2, 3, lookup},
    {"MATCH", 2, 3, match},
    {"MAX", 1, many, aggregate<Fold::max>},
    {"MIN", 1, many, aggregate<Fold::min>},
    {"NA", 0, 0, [](C c, A) -> Value { return c.scalars.error("the formula gives the error #N/A"); }},
    {"NOT", 1, 1,
     [](C c, A a) -> Value {
       return c.scalars.boolean(c.nodes.apply(Op::unless, c.test(a[0]), c.nodes.integer(1)));
     }},
    {"NPV", 2, many, net_present_value},
    {"OFFSET", 3, 5, offset},
    {"OR", 1, many, logical<false>},
    {"POWER", 2, 2,
     [](C c, A a) -> Value {
       const NodeId base = c.number(a[0]);
       return c.scalars.number(c.nodes.power(base, c.number(a[1])));
     }},
    {"PRODUCT", 1, many, aggregate<Fold::product>},
    {"ROW", 0, 1, row},
    {"SUM", 1, many, aggregate<Fold::sum>},
    {"SUMIF", 2, 3, sum_if},
    {"SUMIFS", 3, many, sum_ifs},
    {"SUMPRODUCT", 1, many, sum_of_products},
    {"TRUE", 0, 0, [](C c, A) -> Value { return c.scalars.boolean(c.nodes.integer(1)); }},
    {"VALUE", 1, 1, [](C c, A a) -> Value { return c.scalars.number(c.number(a[0])); }},
    {"VLOOKUP", 3, 4, table_lookup<true>},
    {"XNPV", 3, 3, dated_present_value},
};

const Row* find_row(std::string_view name) {
  const Row* const found = std::ranges::lower_bound(function_table, name, {}, &Row::name);
  return found != std::end(function_table) && found->name == name ? found : nullptr;
}

static_assert(std::ranges::is_sorted(function_table, {}, &Row::name));

}  // namespace

bool is_function(std::string_view name) {
  return find_row(name) != nullptr || formula::Function{name}.exists();
}

Value call(Compiler& compiler, const Expression& call) {
  const std::size_t count = call.parts.size();
  const Row* const own = find_row(call.text);
  if (own != nullptr && count >= own->least && count <= own->most) return own->compile(compiler, call.parts);
  if (own != nullptr || !formula::Function{call.text}.takes(count)) {
    throw Uncomputable{is_function(call.text) ? text::format("{} with {} arguments", call.text, count)
                                              : "the function " + call.text};
  }
  std::vector<NodeId> arguments;
  arguments.reserve(call.parts.size());
  for (const Expression& argument : call.parts) arguments.push_back(compiler.number(argument));
  const bool has_places = count == 2 && (call.text.starts_with("ROUND") || call.text == "TRUNC");
  if (has_places) arguments[1] = compiler.nodes.whole(arguments[1]);
  return compiler.scalars.number(compiler.nodes.call(call.text, arguments));
}

}  // namespace sagui::workbook
