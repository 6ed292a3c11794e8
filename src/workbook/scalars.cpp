#include "workbook/scalars.hpp"

#include <algorithm>

#include "number/numeral.hpp"
#include "number/work.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"
#include "workbook/syntax.hpp"

namespace sagui::workbook {
namespace {

std::optional<Number> number_in(std::string_view words) {
  constexpr std::size_t longest = 40;
  words = text::trimmed(words);
  const bool is_negative = words.starts_with('-');
  if (is_negative || words.starts_with('+')) words.remove_prefix(1);
  const std::size_t exponent = std::min(words.size(), words.find('e'));
  if (words.empty() || words.size() > longest || words.size() - exponent > 4 || words.contains('_') ||
      number::numeral_size(words) != words.size())
    return std::nullopt;
  return number::numeral_value(words) * (is_negative ? -1 : 1);
}

/// `*` is any text, `?` any character, and `~` makes one of the three plain.
bool fits(std::string_view words, std::string_view pattern) {
  number::work::spend(words.size() * pattern.size());
  std::optional<std::pair<std::string_view, std::string_view>> retry;  // from the last `*`, one character on
  while (!words.empty()) {
    const std::size_t size = text::first_character(words).size;
    const bool is_escaped = pattern.size() > 1 && pattern[0] == '~' && wildcards.contains(pattern[1]);
    if (pattern.starts_with('*')) {
      pattern.remove_prefix(1);
      retry = {words, pattern};
    } else if (pattern.starts_with('?') ||
               pattern.substr(is_escaped ? 1 : 0).starts_with(words.substr(0, size))) {
      pattern.remove_prefix(pattern[0] == '?' ? 1 : size + (is_escaped ? 1 : 0));
      words.remove_prefix(size);
    } else if (retry) {
      retry->first.remove_prefix(text::first_character(retry->first).size);
      std::tie(words, pattern) = *retry;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*') == std::string_view::npos;
}

std::string not_a_number(const Scalars::Text& words) {
  return "the text " + text::quoted(words.shown) + " is not a number";
}

}  // namespace

std::uint32_t Scalars::intern(std::string_view words) {
  std::string lower = text::lower_case(words);
  if (const auto known = kinds_.find(lower); known != kinds_.end()) return known->second;
  const std::optional<Number> number = number_in(lower);
  const bool may_be_a_number =
      !number && std::ranges::any_of(lower, text::is_digit) && std::ranges::none_of(lower, text::is_lower);
  texts_.push_back({std::string{words}, std::move(lower), number, may_be_a_number});
  return kinds_[texts_.back().lower] = static_cast<std::uint32_t>(texts_.size());
}

Scalar Scalars::text(std::string_view words) {
  const std::uint32_t kind = intern(words);
  const Text& known = texts_[kind - 1];
  const NodeId value =
      known.number ? nodes_.number(*known.number)
      : known.may_be_a_number
          ? nodes_.refusal(std::make_exception_ptr(UnsupportedError{not_a_number(known) + " in every country",
                                                                    "make it a number in the workbook"}))
          : nodes_.failure(not_a_number(known));
  const bool is_pattern = known.number || known.may_be_a_number || known.has_wildcards() ||
                          known.is_a_truth() || words.find_first_of("<>=") == 0;
  return {nodes_.integer(kind), value,
          is_pattern ? unsigned{Scalar::text | Scalar::pattern} : unsigned{Scalar::text}, kind};
}

namespace {

/// What is known of a value that is one or the other.
Scalar either(NodeId kind, NodeId value, const Scalar& one, const Scalar& other) {
  const std::uint32_t only_text = !one.may_be(Scalar::text) ? other.only_text
                                  : !other.may_be(Scalar::text) || one.only_text == other.only_text
                                      ? one.only_text
                                      : 0;
  return {kind, value, one.types | other.types, only_text};
}

}  // namespace

Scalar Scalars::changed(const Scalar& now, const Scalar& before) {
  const NodeId kind = now.kind == before.kind ? now.kind : nodes_.changed(now.kind, before.kind);
  return either(kind, nodes_.changed(now.value, before.value, true), now, before);
}

const Scalars::Text* Scalars::own_text(const Scalar& scalar) const {
  const Nodes::Own& kind = nodes_.own(scalar.kind);
  return kind.state == Nodes::Own::known && kind.value > 0 ? &texts_[static_cast<std::size_t>(kind.size) - 1]
                                                           : nullptr;
}

NodeId Scalars::is(const Scalar& scalar, Scalar::Type type) {
  if (!scalar.may_be(type) || !scalar.may_be(~unsigned{Scalar::pattern} & ~unsigned{type}))
    return nodes_.integer(scalar.may_be(type) ? 1 : 0);
  const int kind = type == Scalar::blank ? blank_kind : type == Scalar::boolean ? boolean_kind : number_kind;
  return nodes_.fold(type == Scalar::text ? Op::greater : Op::equal, scalar.kind, nodes_.integer(kind));
}

NodeId Scalars::value_or_zero(const Scalar& scalar) {
  if (!scalar.may_be(Scalar::text)) return scalar.value;
  return nodes_.choose(nodes_.fold(Op::greater, scalar.kind, nodes_.integer(0)), nodes_.integer(0),
                       scalar.value);
}

NodeId Scalars::as_number(const Scalar& scalar) {
  const Text* const words = constant_text(scalar);
  if (words != nullptr && words->may_be_a_number)
    throw Uncomputable{"arithmetic on the text " + text::quoted(words->shown)};
  return words != nullptr && !words->number ? nodes_.failure(not_a_number(*words)) : scalar.value;
}

NodeId Scalars::may_be_read_as(const Text& words, NodeId value) {
  constexpr std::int64_t first_likely_date = 10'959;  // 1930, where years of two digits begin
  const std::string& typed = words.lower;
  if (typed.contains(':') || (typed.contains('/') && typed.contains(' ')))
    return nodes_.integer(1);  // a time or a fraction
  const bool may_be_a_date =
      typed.contains('/') || typed.find('-', 1) != std::string::npos || std::ranges::count(typed, '.') > 1;
  NodeId may_be =
      may_be_a_date ? nodes_.fold(Op::at_least, value, nodes_.integer(first_likely_date)) : nodes_.integer(0);
  for (const char decimal_mark : {'.', ','}) {
    std::string numeral;
    for (const char byte : typed) {
      if (text::is_digit(byte) || byte == decimal_mark) numeral += byte == decimal_mark ? '.' : byte;
    }
    const std::optional<Number> size = number_in(typed.contains('%') ? numeral + "e-2" : numeral);
    if (!size) continue;
    for (const Number& reading : {*size, *size * -1})
      may_be =
          nodes_.choose(may_be, nodes_.integer(1), nodes_.fold(Op::equal, value, nodes_.number(reading)));
  }
  return may_be;
}

NodeId Scalars::as_test(const Scalar& scalar) {
  if (!scalar.may_be(Scalar::text)) return scalar.value;
  if (const Text* const words = constant_text(scalar); words != nullptr && words->is_a_truth())
    return nodes_.integer(words->lower == "true" ? 1 : 0);
  if (scalar.may_be(Scalar::pattern) && constant_text(scalar) == nullptr)
    throw Uncomputable{"a test of a text that varies"};
  return nodes_.choose(is(scalar, Scalar::text), nodes_.failure("a text is neither true nor false"),
                       scalar.value);
}

Scalar Scalars::filled(const Scalar& scalar) {
  if (!scalar.may_be(Scalar::blank)) return scalar;
  const unsigned types = (scalar.types & ~unsigned{Scalar::blank}) | Scalar::number;
  if (types == Scalar::number) return number(scalar.value);
  return {nodes_.choose(is(scalar, Scalar::blank), nodes_.integer(number_kind), scalar.kind), scalar.value,
          types, scalar.only_text};
}

Scalar Scalars::choose(NodeId test, const Scalar& if_true, const Scalar& if_false) {
  if (const std::optional<bool> is_true = nodes_.truth(test)) return *is_true ? if_true : if_false;
  // A text's value says nothing, so its kind must carry a failure of the test.
  const bool is_settled = if_true.kind == if_false.kind && !if_true.may_be(Scalar::text);
  const NodeId kind = is_settled ? if_true.kind : nodes_.choose(test, if_true.kind, if_false.kind);
  return either(kind, nodes_.choose(test, if_true.value, if_false.value), if_true, if_false);
}

NodeId Scalars::rank(const Scalar& scalar) {
  const NodeId unless_text = nodes_.both(is(scalar, Scalar::boolean), nodes_.integer(2));
  return nodes_.choose(is(scalar, Scalar::text), nodes_.integer(1), unless_text);
}

NodeId Scalars::compare_texts(Op op, const Scalar& left, const Scalar& right) {
  if (op == Op::equal || op == Op::not_equal) {
    const auto kind_of = [this](const Scalar& side) {
      return nodes_.choose(is(side, Scalar::blank), nodes_.integer(1), side.kind);
    };
    const NodeId first = kind_of(left);
    return nodes_.fold(op, first, kind_of(right));
  }
  // The order of other characters depends on the reader's country.
  const auto words_of = [this](const Scalar& side) -> const std::string& {
    const std::uint32_t kind = side.may_be(Scalar::text) ? side.only_text : 1;
    if (kind == 0 || (kind > 1 && side.may_be(Scalar::blank)))
      throw Uncomputable{"the order of texts that vary"};
    const std::string& lower = texts_[kind - 1].lower;
    if (!std::ranges::all_of(
            lower, [](char byte) { return text::is_lower(byte) || text::is_digit(byte) || byte == ' '; }))
      throw Uncomputable{"the place of " + text::quoted(lower) + " in alphabetical order"};
    return lower;
  };
  const NodeId order = nodes_.integer(std::clamp(words_of(left).compare(words_of(right)), -1, 1));
  return nodes_.fold(op, order, nodes_.integer(0));
}

NodeId Scalars::compare(Op op, const Scalar& left, const Scalar& right) {
  const NodeId a = value_or_zero(left);
  const NodeId b = value_or_zero(right);
  if (!left.may_be(Scalar::text | Scalar::boolean) && !right.may_be(Scalar::text | Scalar::boolean))
    return nodes_.fold(op, a, b);
  const NodeId right_alone = rank(right);
  const NodeId left_rank = nodes_.choose(is(left, Scalar::blank), right_alone, rank(left));
  const NodeId right_rank = nodes_.choose(is(right, Scalar::blank), left_rank, right_alone);
  const auto alike = [&] {
    const bool may_be_texts =
        left.may_be(Scalar::text | Scalar::blank) && right.may_be(Scalar::text | Scalar::blank);
    const NodeId are_texts =
        may_be_texts ? nodes_.fold(Op::equal, left_rank, nodes_.integer(1)) : nodes_.integer(0);
    return choose(
        are_texts, [&] { return boolean(nodes_.after(a, nodes_.after(b, compare_texts(op, left, right)))); },
        [&] { return boolean(nodes_.fold(op, a, b)); });
  };
  const auto unlike = [&] {
    return boolean(nodes_.after(a, nodes_.after(b, nodes_.fold(op, left_rank, right_rank))));
  };
  return choose(nodes_.fold(Op::equal, left_rank, right_rank), alike, unlike).value;
}

NodeId Scalars::matches(Op op, const Scalar& cell, const Scalar& key) {
  number::work::spend(100);
  if (!cell.may_be(key.types & ~unsigned{Scalar::blank | Scalar::pattern})) return nodes_.integer(0);
  if (op == Op::equal && key.may_be(Scalar::pattern) && cell.may_be(Scalar::text)) {
    const Text* const pattern = constant_text(key);
    const bool has_wildcards = pattern == nullptr || pattern->has_wildcards();
    if (has_wildcards && (pattern == nullptr || constant_text(cell) == nullptr))
      throw Uncomputable{"a search for a text that varies, and may be a pattern or a numeral"};
    if (has_wildcards) return nodes_.integer(fits(constant_text(cell)->lower, pattern->lower) ? 1 : 0);
  }
  NodeId result = compare(op, cell, key);
  const NodeId cell_rank = rank(cell);
  result = nodes_.both(nodes_.fold(Op::equal, cell_rank, rank(key)), result);
  for (const Scalar& side : {cell, key})
    result = nodes_.both(nodes_.negation(is(side, Scalar::blank)), result);
  return nodes_.both(has_value(cell), result);
}

}  // namespace sagui::workbook
