#include "formula/operations.hpp"

#include <algorithm>

#include "formula/near_miss.hpp"

namespace sagui::formula {
namespace {

using namespace algebra;
using number::Bounds;
using number::half;
using number::Rounding;
using N = const Real&;
using F = const Piecewise&;
using B = const Bounds&;

void check_divisor(N divisor) { (void)(1 / divisor); }

Number places_of(N places) {
  const Number* const rational = places.rational();
  number::check_places(rational != nullptr ? *rational : Number{1} / 2);
  return *places.rational();
}

constexpr Operation unchanged{.spelling = "",
                              .operands = 1,
                              .value = [](N a, N) { return a; },
                              .inverse = [](RealSet&, Constant) { return true; },
                              .on_functions = [](F a, F) { return a; },
                              .on_bounds = local_copy};

constexpr Operation addition{.spelling = "+",
                             .operands = 2,
                             .value = [](N a, N b) { return a + b; },
                             .inverse = undo_sum,
                             .on_functions = [](F a, F b) { return a + b; },
                             .on_bounds = local_sum};

constexpr Operation division{.spelling = "/",
                             .operands = 2,
                             .value = [](N a, N b) { return a / b; },
                             .check_right = check_divisor,
                             .inverse = undo_quotient,
                             .on_functions = [](F a, F b) { return a * raised(b, -1); },
                             .on_bounds = local_quotient};

template <Rounding rounding, const Operation& before = unchanged>
constexpr Operation to_integer(std::string_view spelling) {
  Operation row = before;
  row.spelling = spelling;
  row.value = [](N a, N b) -> Real { return number::rounded(before.value(a, b), rounding); };
  row.rounding = rounding;
  return row;
}

template <Rounding rounding>
constexpr Operation to_places(std::string_view spelling) {
  Operation row = to_integer<rounding>(spelling);
  row.operands = 2;
  row.value = [](N a, N places) -> Real {
    const Number scale = number::scale_for_places(places_of(places));
    return number::rounded(a * scale, rounding) / scale;
  };
  row.check_right = [](N places) { places_of(places); };
  row.constant_right = "the decimal places of a rounding";
  return row;
}

template <Relation relation>
constexpr Operation comparison(std::string_view spelling) {
  return {.spelling = spelling,
          .operands = 2,
          .value = [](N a, N b) -> Real {
            return holds(relation, a < b ? -1 : b < a ? 1 : 0) ? 1 : 0;
          },
          .on_functions = [](F a, F b) { return compared(a - b, relation); },
          .on_bounds = [](B a, B b) { return local_comparison(relation, a, b); }};
}

template <const Elementary& function>
constexpr Operation smooth(std::string_view spelling) {
  return {.spelling = spelling,
          .operands = 1,
          .value = [](N a, N) { return function.value(a); },
          .inverse = [](RealSet& set, Constant) { return undo_elementary(set, function); },
          .on_functions = [](F a, F) { return applied(function, a); },
          .on_bounds = [](B a, B) { return local_elementary(function, a); },
          .elementary = &function,
          .is_rational = false};
}

constexpr Operation table[] = {
    {"number", 0},
    {"numeral", 0},
    {"missing", 0},
    {"pi", 0},
    unchanged,
    unchanged,
    unchanged,
    {.spelling = "-",
     .operands = 1,
     .value = [](N a, N) { return -a; },
     .inverse = undo_negation,
     .on_functions = [](F a, F) { return constant_function(0) - a; },
     .on_bounds = local_negation},

    addition,
    {.spelling = "-",
     .operands = 2,
     .value = [](N a, N b) { return a - b; },
     .inverse = undo_difference,
     .on_functions = [](F a, F b) { return a - b; },
     .on_bounds = local_difference},
    {.spelling = "*",
     .operands = 2,
     .value = [](N a, N b) { return a * b; },
     .inverse = undo_product,
     .on_functions = [](F a, F b) { return a * b; },
     .on_bounds = local_product},
    division,
    to_integer<Rounding::toward_zero, division>("/"),
    {.spelling = "^",
     .operands = 2,
     .value = [](N a, N b) { return number::power(a, b); },
     .inverse = undo_power,
     .on_functions = [](F a, F b) { return raised(a, b); },
     .on_bounds = local_power},

    comparison<Relation::equal>("="),
    comparison<Relation::not_equal>("<>"),
    comparison<Relation::less>("<"),
    comparison<Relation::at_most>("<="),
    comparison<Relation::greater>(">"),
    comparison<Relation::at_least>(">="),

    division,
    // Evaluation knows these three itself, since it need not have their right operands.
    {.spelling = "when", .operands = 2, .on_functions = [](F a, F b) { return chosen(a, true, b); }},
    {.spelling = "unless", .operands = 2, .on_functions = [](F a, F b) { return chosen(a, false, b); }},
    {.spelling = "provided", .operands = 2, .on_functions = provided},
    addition,
    {.spelling = "has value",
     .operands = 1,
     .value = [](N, N) -> Real { return 1; },
     .on_functions = [](F a, F) { return has_value(a); }},

    {.spelling = "min",
     .operands = 2,
     .folds = true,
     .value = [](N a, N b) { return std::min(a, b); },
     .inverse = undo_minimum,
     .on_functions = [](F a, F b) { return a - positive_part(a - b); },
     .on_bounds = local_minimum},
    {.spelling = "max",
     .operands = 2,
     .folds = true,
     .value = [](N a, N b) { return std::max(a, b); },
     .inverse = undo_maximum,
     .on_functions = [](F a, F b) { return a + positive_part(b - a); },
     .on_bounds = local_maximum},
    {.spelling = "abs",
     .operands = 1,
     .value = [](N a, N) { return number::sign_of(a) < 0 ? -a : a; },
     .inverse = undo_absolute,
     .on_functions = [](F a, F) { return absolute(a); },
     .on_bounds = local_absolute},
    to_integer<Rounding::down>("floor"),
    to_integer<Rounding::down>("int"),
    to_integer<Rounding::up>("ceil"),
    to_integer<Rounding::up>("ceiling"),
    to_integer<Rounding::toward_zero>("trunc"),
    to_places<Rounding::toward_zero>("trunc"),
    to_integer<Rounding::half_away>("round"),
    to_places<Rounding::half_away>("round"),
    to_integer<Rounding::away_from_zero>("roundup"),
    to_places<Rounding::away_from_zero>("roundup"),
    to_integer<Rounding::toward_zero>("rounddown"),
    to_places<Rounding::toward_zero>("rounddown"),

    {.spelling = "sqrt",
     .operands = 1,
     .value = [](N a, N) { return number::power(a, half()); },
     .inverse = [](RealSet& set, Constant) { return undo_power(set, {half(), false}); },
     .on_functions = [](F a, F) { return raised(a, half()); },
     .on_bounds = [](B a, B) { return local_power(a, {half(), a.bits()}); },
     .is_rational = false},
    smooth<exponential>("exp"),
    smooth<logarithm>("ln"),
    smooth<sine>("sin"),
    smooth<cosine>("cos"),
    smooth<arcsine>("asin"),
    smooth<arccosine>("acos"),
    smooth<arctangent>("atan"),
    smooth<normal_distribution>("normsdist"),
};

constexpr std::span functions = std::span{table}.subspan(static_cast<std::size_t>(Op::has_value) + 1);

static_assert(table[static_cast<std::size_t>(Op::at_least)].spelling == ">=" &&
                  table[static_cast<std::size_t>(Op::provided)].spelling == "provided",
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

std::span<const Operation> find_rows(std::string_view name) {
  const auto has_name = [name](const Operation& row) {
    return row.spelling.size() == name.size() && (row.spelling == name || same_letters(row.spelling, name));
  };
  const auto first = std::ranges::find_if(functions, has_name);
  return {first, std::find_if_not(first, functions.end(), has_name)};
}

}  // namespace sagui::formula
