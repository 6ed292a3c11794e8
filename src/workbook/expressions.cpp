#include "number/work.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"
#include "workbook/compiler.hpp"
#include "workbook/functions.hpp"

namespace sagui::workbook {
namespace {

using Kind = Expression::Kind;

void check_elements(std::uint64_t count) {
  if (count > 20'000'000) throw LimitError{"the question passes the limit of 20 million elements of arrays"};
}

}  // namespace

Range within_the_limit(const Range& range) {
  constexpr std::uint64_t max_size = std::uint64_t{256} * max_rows;
  if (range.size() <= max_size) return range;
  throw LimitError{text::format("a range of {} cells passes the limit of 256 whole columns",
                                text::with_commas(range.size())),
                   "narrow it to the cells that are used"};
}

Value Compiler::evaluate(const Expression& expression) {
  constexpr int max_depth = 600;
  number::work::spend(100);
  if (++place_.depth > max_depth)
    throw Uncomputable{"names that are defined in a circle, or nested too deeply"};
  Value value = evaluate_parts(expression);
  --place_.depth;
  return value;
}

Value Compiler::evaluate_parts(const Expression& expression) {
  const std::vector<Expression>& parts = expression.parts;
  switch (expression.kind) {
    case Kind::omitted: return scalars.blank();
    case Kind::number: return scalars.number(nodes.number(Number::from_double(expression.number)));
    case Kind::boolean: return scalars.boolean(nodes.integer(expression.number != 0 ? 1 : 0));
    case Kind::text: return scalars.text(expression.text);
    case Kind::error: return scalars.error("the formula gives the error " + expression.text);
    case Kind::reference: return within_the_limit(expression.range(place_.origin, place_.cell));
    case Kind::name: return defined_name(expression);
    case Kind::external: throw Uncomputable{"a link to another file"};
    case Kind::negation: return scalars.number(nodes.apply(Op::negate, number(parts[0])));
    case Kind::percentage:
      return scalars.number(nodes.apply(Op::ratio, number(parts[0]), nodes.integer(100)));
    case Kind::operations: return operations(expression);
    case Kind::concatenation: return concatenation(expression);
    case Kind::call: return call(*this, expression);
    case Kind::array: {
      Array array{static_cast<std::uint32_t>(parts[0].parts.size()), {}};
      for (const Expression& row : parts) {
        for (const Expression& element : row.parts) array.elements.push_back(scalar(element));
      }
      return keep(std::move(array));
    }
    case Kind::span: break;
  }
  std::optional<Range> whole;
  for (const Expression& part : parts) {
    const Range end = table(part);
    if (is_array(end) || (whole && whole->first.sheet != end.first.sheet))
      throw Uncomputable{"a range whose ends vary, or are on two sheets"};
    whole = whole ? whole->joined(end) : end;
  }
  return within_the_limit(*whole);
}

Value Compiler::defined_name(const Expression& name) {
  const DefinedName* const defined = book_.find_name(name.text, name.sheet.value_or(place_.cell.sheet));
  if (defined == nullptr)
    throw Uncomputable{"the name " + text::quoted(name.text) + ", which the workbook does not define"};
  if (!parsed_.contains(defined)) parsed_.emplace(defined, parse_formula(book_, defined->formula, {}));
  const Address origin = std::exchange(place_.origin, {});
  Value value = evaluate(parsed_[defined]);
  place_.origin = origin;
  return value;
}

Scalar Compiler::operations(const Expression& list) {
  Scalar left = scalar(list.parts[0]);
  for (const Expression& part : std::span{list.parts}.subspan(1)) {
    const Scalar right = scalar(part);
    if (!is_comparison(part.op)) {
      const NodeId first = scalars.as_number(left);
      const NodeId second = scalars.as_number(right);
      left = scalars.number(part.op == Op::power ? nodes.power(first, second)
                                                 : nodes.apply(part.op, first, second));
    } else {
      // Even if it is a constant, a comparison of numbers stays, for graphs and explanations.
      left = scalars.boolean((left.types | right.types) == Scalar::number
                                 ? nodes.apply(part.op, left.value, right.value)
                                 : scalars.compare(part.op, left, right));
    }
  }
  return left;
}

Scalar Compiler::concatenation(const Expression& list) {
  constexpr std::int64_t max_plain = 1'000'000'000'000'000;  // beyond it Excel writes an exponent
  constexpr std::size_t max_size = 32'767;
  std::string joined;
  for (const Expression& part : list.parts) {
    const Scalar piece = scalar(part);
    if (!scalars.is_constant(piece)) throw Uncomputable{"'&' on a value that varies"};
    const Real* const value = nodes.constant(piece.value);
    if (const Scalars::Text* const words = scalars.constant_text(piece)) {
      joined += words->shown;
    } else if (value == nullptr) {
      return piece;
    } else if (piece.types == Scalar::number && number::is_integer(*value) &&
               number::abs(*value->rational()) < max_plain) {
      joined += value->rational()->to_string();
    } else if (piece.types != Scalar::blank) {
      throw Uncomputable{"'&' on a fraction or a truth"};
    }
    if (joined.size() > max_size) throw Uncomputable{"a text of more than 32,767 bytes"};
  }
  return scalars.text(joined);
}

Address Compiler::element_of(const Range& range) {
  Element* const element = place_.element;
  if (element == nullptr) return range.first;
  element->rows = std::max(element->rows, range.rows);
  element->columns = std::max(element->columns, range.columns);
  return range.at(range.rows > 1 ? element->row : 0, range.columns > 1 ? element->column : 0);
}

Scalar Compiler::scalar(const Value& value) {
  const Range* const range = std::get_if<Range>(&value);
  if (range == nullptr) return std::get<Scalar>(value);
  Address cell = element_of(*range);
  if (place_.element == nullptr && !is_array(*range)) {
    if (range->rows > 1) cell.row = place_.cell.row;
    if (range->columns > 1) cell.column = place_.cell.column;
  }
  if (range->contains(cell)) return at(cell);
  return scalars.error(place_.element != nullptr ? "its arrays differ in size"
                                                 : "a range stands where one value is needed");
}

Scalar Compiler::scalar(const Expression& expression) {
  const bool outer = std::exchange(place_.wants_a_range, false);
  const Scalar result = scalar(evaluate(expression));
  place_.wants_a_range = outer;
  return result;
}

Scalar Compiler::branch(const Value& value) {
  const Range* const range = std::get_if<Range>(&value);
  if (range != nullptr && range->size() > 1 && place_.wants_a_range && place_.element == nullptr)
    throw Uncomputable{"a choice between ranges that varies"};
  return scalar(value);
}

Value Compiler::argument(const Expression& expression, bool as_array) {
  const bool outer = std::exchange(place_.wants_a_range, true);
  Value value = as_array || place_.is_in_array_formula || place_.element != nullptr ? array_of(expression)
                                                                                    : evaluate(expression);
  place_.wants_a_range = outer;
  return value;
}

Range Compiler::table(const Expression& expression, bool as_array) {
  const Value value = argument(expression, as_array);
  const Range* const range = std::get_if<Range>(&value);
  return range != nullptr ? *range : keep({1, {std::get<Scalar>(value)}});
}

/// The formula is compiled once for each element.
Value Compiler::array_of(const Expression& expression) {
  Element element;
  Element* const outer = std::exchange(place_.element, &element);
  Value value = evaluate(expression);
  Array array{1, {}};
  for (std::uint64_t size = 1; size != std::uint64_t{element.rows} * element.columns && !is_postponed_;) {
    size = std::uint64_t{element.rows} * element.columns;
    check_elements(element_count_ + size);
    array = {element.columns, {}};
    for (std::uint32_t index = 0; index < size && !is_postponed_; ++index) {
      element.row = index / array.columns;
      element.column = index % array.columns;
      array.elements.push_back(scalar(expression));
    }
  }
  place_.element = outer;
  return array.elements.empty() || is_postponed_ ? value : keep(std::move(array));
}

Range Compiler::keep(Array array) {
  check_elements(element_count_ += array.elements.size());
  const Range range{{static_cast<std::uint32_t>(book_.sheets.size() + arrays_.size())},
                    static_cast<std::uint32_t>(array.elements.size() / array.columns),
                    array.columns};
  arrays_.push_back(std::move(array));
  return range;
}

}  // namespace sagui::workbook
