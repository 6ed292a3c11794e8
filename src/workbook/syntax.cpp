#include "workbook/syntax.hpp"

#include <fast_float/fast_float.h>

#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::workbook {
namespace {

using formula::Op;
using Kind = Expression::Kind;

struct Infix {
  std::string_view sign;
  std::size_t level;
  Op op;
};

// A sign comes before those that it starts with.
constexpr Infix infixes[] = {{"<>", 0, Op::not_equal},
                             {"<=", 0, Op::at_most},
                             {">=", 0, Op::at_least},
                             {"=", 0, Op::equal},
                             {"<", 0, Op::less},
                             {">", 0, Op::greater},
                             {"&", 1, {}},
                             {"+", 2, Op::add},
                             {"-", 2, Op::subtract},
                             {"*", 3, Op::multiply},
                             {"/", 3, Op::divide},
                             {"^", 4, Op::power}};
constexpr std::size_t concatenation_level = 1;

const Infix* infix_at(std::string_view text) {
  const Infix* const found =
      std::ranges::find_if(infixes, [text](const Infix& infix) { return text.starts_with(infix.sign); });
  return found != std::end(infixes) ? found : nullptr;
}

Expression around(Kind kind, Expression part) {
  Expression whole{kind};
  whole.parts.push_back(std::move(part));
  return whole;
}

class Parser {
 public:
  Parser(const Book& book, std::string_view text, Address origin)
      : book_{book}, text_{text}, rest_{text}, origin_{origin} {}

  Expression whole() {
    take("=");
    Expression expression = from_level(0);
    if (!rest_.empty()) fail();
    return expression;
  }

 private:
  static constexpr int max_nesting = 128;  // twice what Excel allows of functions

  [[noreturn]] void fail() const {
    throw Uncomputable{rest_.empty() ? "a formula that ends too soon"
                                     : "the formula from " + text::quoted(rest_)};
  }
  [[nodiscard]] std::uint32_t place() const {
    return static_cast<std::uint32_t>(text_.size() - rest_.size());
  }

  void skip_spaces() { rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t\r\n"))); }
  bool take(std::string_view sign) {
    skip_spaces();
    const bool is_there = rest_.starts_with(sign);
    if (is_there) rest_.remove_prefix(sign.size());
    return is_there;
  }
  void expect(std::string_view sign) {
    if (!take(sign)) fail();
  }
  std::string_view take_word() {
    const std::string_view word{rest_.begin(), std::ranges::find_if_not(rest_, is_word_byte)};
    rest_.remove_prefix(word.size());
    return word;
  }
  std::string quoted() {
    std::optional<std::string> inside = take_quoted(rest_);
    if (!inside) fail();
    return std::move(*inside);
  }

  const Infix* next_infix() {
    skip_spaces();
    return infix_at(rest_);
  }

  /// Operators of one level make one list, so that a long sum is not a deep tree.
  Expression from_level(std::size_t loosest) {
    Expression left = operand();
    for (const Infix* infix = next_infix(); infix != nullptr && infix->level >= loosest;) {
      const std::size_t level = infix->level;
      left = around(level == concatenation_level ? Kind::concatenation : Kind::operations, std::move(left));
      for (; infix != nullptr && infix->level == level; infix = next_infix()) {
        rest_.remove_prefix(infix->sign.size());
        left.parts.push_back(from_level(level + 1));
        left.parts.back().op = infix->op;
      }
    }
    return left;
  }

  Expression operand() {
    const int outer = nesting_;
    const auto nest = [this] {
      if (++nesting_ > max_nesting) throw Uncomputable{"a formula that is nested more than 128 deep"};
    };
    nest();
    int negations = 0;
    while (true) {
      if (take("-")) {
        nest();
        ++negations;
      } else if (!take("+")) {
        break;
      }
    }
    Expression value = atom();
    if (value.kind == Kind::name && rest_.starts_with(':') && book_.find_sheet(value.text))
      throw Uncomputable{"a range across sheets"};
    if (rest_.starts_with(':')) value = around(Kind::span, std::move(value));
    while (take(":")) value.parts.push_back(atom());
    for (; negations > 0; --negations) value = around(Kind::negation, std::move(value));
    for (; take("%"); nest()) value = around(Kind::percentage, std::move(value));
    nesting_ = outer;
    return value;
  }

  Expression atom() {
    if (take("(")) {
      Expression inner = from_level(0);
      expect(")");
      return inner;
    }
    if (take("{")) return array();
    if (rest_.starts_with('"')) return {.kind = Kind::text, .text = quoted()};
    const std::uint32_t begin = place();
    Expression value = after_sheet();
    value.begin = begin;
    value.end = place();
    return value;
  }

  Expression array() {
    Expression rows{Kind::array};
    do {
      Expression& row = rows.parts.emplace_back();
      do row.parts.push_back(operand());
      while (take(","));
      if (row.parts.size() != rows.parts.front().parts.size()) fail();
    } while (take(";"));
    expect("}");
    return rows;
  }

  /// Another file is `[1]`, before its sheet.
  Expression after_sheet() {
    const std::string_view before = rest_;
    std::string sheet;
    if (rest_.starts_with('\'')) {
      sheet = quoted();
    } else {
      if (rest_.starts_with('[')) rest_.remove_prefix(rest_.find(']') + 1);
      take_word();
      if (rest_.starts_with('!')) sheet = before.substr(0, before.size() - rest_.size());
    }
    if (sheet.empty() || !rest_.starts_with('!')) {
      rest_ = before;
      return on_sheet(std::nullopt);
    }
    rest_.remove_prefix(1);
    if (sheet == "[0]") return on_sheet(std::nullopt);
    const std::optional<std::uint32_t> number = book_.find_sheet(sheet);
    if (sheet.contains('[')) {
      Expression copy = on_sheet(number);
      return number && copy.kind == Kind::reference ? copy : Expression{Kind::external};
    }
    if (!number)
      throw Uncomputable{"a reference to " + text::quoted(sheet) + ", which is not one sheet of the file"};
    return on_sheet(number);
  }

  Expression on_sheet(std::optional<std::uint32_t> sheet) {
    const std::uint32_t begin = place();
    if (const std::optional<Area> area = take_area(rest_))
      return {.kind = Kind::reference, .sheet = sheet, .area = *area, .area_begin = begin};
    for (const std::string_view name : error_names) {
      if (!take(name)) continue;
      if (name == "#REF!" && !take_area(rest_)) take(name);  // what is left of a deleted sheet's cell
      return {.kind = Kind::error, .text = std::string{name}};
    }
    if (!rest_.empty() && (text::is_digit(rest_[0]) || rest_[0] == '.')) {
      Expression number{Kind::number};
      const auto [end, failure] =
          fast_float::from_chars(rest_.data(), rest_.data() + rest_.size(), number.number);
      if (failure != std::errc{}) fail();
      rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
      return number;
    }
    const std::string_view word = take_word();
    if (word.empty()) fail();
    if (rest_.starts_with('(')) return call(word);
    const std::string lower = text::lower_case(word);
    if (lower == "true" || lower == "false")
      return {.kind = Kind::boolean, .number = lower == "true" ? 1.0 : 0.0};
    if (const auto table = book_.tables.find(lower); table != book_.tables.end())
      return part_of(table->second);
    return {.kind = Kind::name, .text = std::string{word}, .sheet = sheet};
  }

  Expression call(std::string_view name) {
    Expression call{Kind::call};
    for (const char letter : name.substr(name.starts_with("_xlfn.") ? 6 : 0))
      call.text += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    expect("(");
    if (take(")")) return call;
    do {
      skip_spaces();
      call.parts.push_back(rest_.starts_with(',') || rest_.starts_with(')') ? Expression{} : from_level(0));
    } while (take(","));
    expect(")");
    return call;
  }

  /// The names in `[Price]` or `[[#This Row],[Price]:[Tax]]`. A `'` escapes the next character.
  std::vector<std::string> table_items() {
    std::vector<std::string> items;
    if (!rest_.starts_with('[')) return items;
    rest_.remove_prefix(1);
    const bool is_list = take("[");
    do {
      std::string& item = items.emplace_back();
      for (; !rest_.empty() && rest_[0] != ']'; rest_.remove_prefix(1)) {
        if (rest_[0] == '\'' && rest_.size() > 1) rest_.remove_prefix(1);
        item += rest_[0];
      }
      item = text::lower_case(item);
      expect("]");
    } while (is_list && (take(",") || take(":")) && take("["));
    if (is_list) expect("]");
    return items;
  }

  Expression part_of(const Table& table) {
    const Range& whole = table.whole;
    const Range data{whole.at(table.header_rows, 0), whole.rows - table.header_rows - table.total_rows,
                     whole.columns};
    std::optional<Range> rows;
    std::optional<Range> columns;
    bool is_this_row = false;
    for (const std::string& item : table_items()) {
      const auto widen = [](std::optional<Range>& range, const Range& more) {
        range = range ? range->joined(more) : more;
      };
      if (const auto column = std::ranges::find(table.columns, item); column != table.columns.end()) {
        widen(columns, whole.column(static_cast<std::uint32_t>(column - table.columns.begin())));
      } else if (item == "#this row" && data.contains({whole.first.sheet, origin_.row, whole.first.column})) {
        is_this_row = true;
        rows = whole.row(origin_.row - whole.first.row);
      } else if (item == "#all" || item == "#data" || item.empty()) {
        widen(rows, item == "#all" ? whole : data);
      } else if ((item == "#headers" && table.header_rows > 0) ||
                 (item == "#totals" && table.total_rows > 0)) {
        widen(rows, whole.row(item == "#headers" ? 0 : whole.rows - 1));
      } else {
        throw Uncomputable{"the part " + text::quoted(item) + " of a table"};
      }
    }
    const Range down = rows.value_or(data);
    const Range across = columns.value_or(whole);
    const auto corner = [is_this_row](std::uint32_t row, std::uint32_t column) {
      return Area::Corner{{{row, !is_this_row}}, {{column, true}}};
    };
    return {.kind = Kind::reference,
            .sheet = whole.first.sheet,
            .area = {corner(down.first.row, across.first.column),
                     corner(down.first.row + down.rows - 1, across.first.column + across.columns - 1)},
            .area_begin = place()};
  }

  const Book& book_;
  std::string_view text_;
  std::string_view rest_;
  Address origin_;
  int nesting_ = 0;
};

}  // namespace

Expression parse_formula(const Book& book, std::string_view text, Address origin) {
  constexpr std::size_t max_size = 1 << 16;  // Excel allows 8,192 characters
  if (text.size() > max_size) throw Uncomputable{"a formula of more than 65,536 bytes"};
  return Parser{book, text, origin}.whole();
}

std::optional<Op> take_comparison(std::string_view& text) {
  const Infix* const infix = infix_at(text);
  if (infix == nullptr || !is_comparison(infix->op)) return std::nullopt;
  text.remove_prefix(infix->sign.size());
  return infix->op;
}

}  // namespace sagui::workbook
