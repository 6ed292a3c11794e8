#include "formula/operations.hpp"

#include <algorithm>

#include "formula/near_miss.hpp"

namespace sagui::formula {
namespace {

using namespace algebra;
using number::Rounding;
using N = const Number&;
using F = const Piecewise&;

void check_divisor(N divisor) { (void)(Number{} / divisor); }

constexpr Operation unchanged{.spelling = "",
                              .operands = 1,
                              .value = [](N a, N) { return a; },
                              .inverse = [](RealSet&, Constant) { return true; },
                              .on_functions = [](F a, F, RealSet&) { return a; }};

constexpr Operation division{
    .spelling = "/",
    .operands = 2,
    .value = [](N a, N b) { return a / b; },
    .check_right = check_divisor,
    .inverse = undo_quotient,
    .on_functions = [](F a, F b, RealSet& undefined) { return a * reciprocal(b, undefined); }};

template <Rounding rounding, const Operation& before = unchanged>
constexpr Operation to_integer(std::string_view spelling) {
  Operation row = before;
  row.spelling = spelling;
  row.value = [](N a, N b) { return number::rounded(before.value(a, b), rounding); };
  row.rounding = rounding;
  return row;
}

template <Rounding rounding>
constexpr Operation to_places(std::string_view spelling) {
  Operation row = to_integer<rounding>(spelling);
  row.operands = 2;
  row.value = [](N a, N places) {
    const Number scale = number::scale_for_places(places);
    return number::rounded(a * scale, rounding) / scale;
  };
  row.check_right = number::check_places;
  row.constant_right = "the decimal places of a rounding";
  return row;
}

constexpr Operation table[] = {
    {"number", 0},
    {"numeral", 0},
    {"missing", 0},
    unchanged,
    {.spelling = "-",
     .operands = 1,
     .value = [](N a, N) { return -a; },
     .inverse = undo_negation,
     .on_functions = [](F a, F, RealSet&) { return constant_function(0) - a; }},

    {.spelling = "+",
     .operands = 2,
     .value = [](N a, N b) { return a + b; },
     .inverse = undo_sum,
     .on_functions = [](F a, F b, RealSet&) { return a + b; }},
    {.spelling = "-",
     .operands = 2,
     .value = [](N a, N b) { return a - b; },
     .inverse = undo_difference,
     .on_functions = [](F a, F b, RealSet&) { return a - b; }},
    {.spelling = "*",
     .operands = 2,
     .value = [](N a, N b) { return a * b; },
     .inverse = undo_product,
     .on_functions = [](F a, F b, RealSet&) { return a * b; }},
    division,
    to_integer<Rounding::toward_zero, division>("/"),
    {.spelling = "^",
     .operands = 2,
     .value = number::power,
     .check_right = number::check_exponent,
     .inverse = undo_power,
     .on_functions = [](F a, F b, RealSet& undefined) { return raised(a, b.first.intercept(), undefined); },
     .constant_right = "an exponent"},

    {"=", 2},
    {"<>", 2},
    {"<", 2},
    {"<=", 2},
    {">", 2},
    {">=", 2},

    {.spelling = "min",
     .operands = 2,
     .folds = true,
     .value = [](N a, N b) { return std::min(a, b); },
     .inverse = undo_minimum,
     .on_functions = [](F a, F b, RealSet&) { return a - positive_part(a - b); }},
    {.spelling = "max",
     .operands = 2,
     .folds = true,
     .value = [](N a, N b) { return std::max(a, b); },
     .inverse = undo_maximum,
     .on_functions = [](F a, F b, RealSet&) { return a + positive_part(b - a); }},
    {.spelling = "abs",
     .operands = 1,
     .value = [](N a, N) { return number::abs(a); },
     .inverse = undo_absolute,
     .on_functions = [](F a, F, RealSet&) { return absolute(a); }},
    to_integer<Rounding::down>("floor"),
    to_integer<Rounding::up>("ceil"),
    to_integer<Rounding::toward_zero>("trunc"),
    to_integer<Rounding::half_away>("round"),
    to_places<Rounding::half_away>("round"),
};

constexpr std::span functions = std::span{table}.subspan(static_cast<std::size_t>(Op::at_least) + 1);

static_assert(table[static_cast<std::size_t>(Op::at_least)].spelling == ">=",
              "the rows are in the order of Op");
static_assert(std::ranges::all_of(functions, [](const Operation& row) { return row.value != nullptr; }),
              "every function has a value");

}  // namespace

constexpr std::span<const Operation> operations = table;

constexpr std::array<std::uint8_t, 256> operand_counts = [] {
  std::array<std::uint8_t, 256> counts{};
  for (std::size_t op = 0; op < std::size(table); ++op)
    counts[op] = static_cast<std::uint8_t>(table[op].operands);
  return counts;
}();

std::span<const Operation> find_function(std::string_view name) {
  const auto has_name = [name](const Operation& row) {
    return row.spelling.size() == name.size() && (row.spelling == name || same_letters(row.spelling, name));
  };
  const auto first = std::ranges::find_if(functions, has_name);
  return {first, std::find_if_not(first, functions.end(), has_name)};
}

std::optional<Op> find_call(std::span<const Operation> function, std::size_t arguments) {
  for (const Operation& row : function) {
    if (arguments == row.operands || (row.folds && arguments > row.operands))
      return static_cast<Op>(&row - table);
  }
  return std::nullopt;
}

}  // namespace sagui::formula
