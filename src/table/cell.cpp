#include "table/cell.hpp"

#include "formula/dates.hpp"
#include "formula/near_miss.hpp"
#include "number/numeral.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"

namespace sagui::table {
namespace {

/// A numeral, with what stands around it taken off.
struct Amount {
  explicit Amount(std::string_view cell) : numeral{cell} {
    if (!cell.empty() && text::is_digit(cell.front()) && text::is_digit(cell.back())) return;
    numeral = text::trimmed(cell);
    take_sign();
    take_currency();
    // Accounts put a negative amount in brackets, and write zero as a dash.
    if (!is_negative && numeral.ends_with(')') && take("(")) {
      is_negative = take_from_end(")");
      take_currency();
    } else if (!is_negative && !currency.empty()) {
      numeral == "-" ? void(numeral = "0") : take_sign();
    }
  }

  [[nodiscard]] bool fits(number::Marks marks) const {
    return !numeral.empty() && number::numeral_size(numeral, marks) == numeral.size();
  }

  std::string_view numeral;
  std::string_view currency;
  bool is_negative = false;

 private:
  bool take(std::string_view sign) {
    const bool found = numeral.starts_with(sign);
    if (found) numeral = text::trimmed(numeral.substr(sign.size()));
    return found;
  }
  bool take_from_end(std::string_view sign) {
    const bool found = numeral.ends_with(sign);
    if (found) numeral = text::trimmed(numeral.substr(0, numeral.size() - sign.size()));
    return found;
  }
  void take_currency() {
    for (const std::string_view sign : {"R$", "US$", "$", "€", "£"}) {
      if (currency.empty() && (take(sign) || take_from_end(sign))) currency = sign;
    }
  }
  void take_sign() { is_negative = !take("+") && (take("-") || take("−")); }
};

/// If it fits both marks.
bool is_ambiguous(const Amount& amount, Notation notation, number::Marks usual) {
  using enum Notation::Evidence;
  const bool is_money = !amount.currency.empty();
  if (notation.evidence == declared) return false;
  if (amount.numeral.contains(*usual.group)) return notation.evidence != cells || !is_money;
  if (notation.evidence == cells || notation.evidence == semicolons) return false;
  return amount.numeral.contains(usual.decimal) &&
         (notation.evidence == doubtful || is_money || amount.numeral.ends_with('0'));
}

Number read_word_or_date(std::string_view cell, Notation notation) {
  if (cell.empty()) throw SyntaxError{"the cell is empty"};
  for (const std::string_view word : {"true", "verdadeiro", "false", "falso"}) {
    if (formula::same_letters(cell, word) && !notation.takes_truths)
      throw SyntaxError{"a truth can set only a cell that holds one"};
    if (formula::same_letters(cell, word)) return word[0] == 'f' ? 0 : 1;
  }
  if (cell.ends_with(" 00:00:00") || cell.ends_with("T00:00:00")) cell.remove_suffix(9);
  if (cell.size() > 10 || formula::date_size(cell) != cell.size())
    throw SyntaxError{text::quoted(cell) + " is not a number"};
  if (!notation.takes_dates)
    throw SyntaxError{"the workbook counts its days from 1904, so write the day's number"};
  formula::Source source;
  return formula::date_value(source, source.text(source.add("", cell)));
}

}  // namespace

Number read_cell(std::string_view cell, Notation notation, std::string_view currency) {
  const Amount amount{cell};
  if (!amount.currency.empty() && !currency.empty() && amount.currency != currency)
    throw SyntaxError{
        text::format("{} is in another currency than the column's {}, and no sign converts anything",
                     text::quoted(cell), text::quoted(currency))};
  const bool prefers_comma = notation.mark == DecimalMark::comma;
  const number::Marks usual = prefers_comma ? number::comma_marks : number::point_marks;
  const number::Marks other = prefers_comma ? number::point_marks : number::comma_marks;
  const bool is_usual = amount.fits(usual);
  if (!is_usual && !amount.fits(other)) return read_word_or_date(text::trimmed(cell), notation);
  if (!is_usual && notation.evidence == Notation::Evidence::declared)
    throw SyntaxError{text::quoted(cell) + " does not fit the declared decimal mark"};

  if (is_usual && is_ambiguous(amount, notation, usual) && amount.fits(other)) {
    throw SyntaxError{text::format("the {} in {} is ambiguous: it may be decimal, or group thousands",
                                   amount.numeral.contains(',') ? "comma" : "point", text::quoted(cell)),
                      {},
                      ErrorCode::ambiguous_number};
  }
  const Number value = number::numeral_value(amount.numeral, (is_usual ? usual : other).decimal);
  return amount.is_negative ? -value : value;
}

std::string_view currency_of(std::string_view cell) { return Amount{cell}.currency; }

DecimalMark mark_shown_by(std::string_view cell) {
  const Amount amount{cell};
  if (amount.fits(number::point_marks) == amount.fits(number::comma_marks)) return DecimalMark::undeclared;
  return amount.fits(number::point_marks) ? DecimalMark::point : DecimalMark::comma;
}

bool looks_like_a_number(std::string_view cell) {
  const Amount amount{cell};
  return amount.fits(number::point_marks) || amount.fits(number::comma_marks);
}

}  // namespace sagui::table
