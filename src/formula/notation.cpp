#include "formula/notation.hpp"

#include "number/numeral.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

using text::format;
using text::quoted;

/// Whether it is a whole number with a thousands point, to someone who writes those.
bool could_be_thousands(std::string_view numeral) {
  return numeral.size() >= 5 && numeral[numeral.size() - 4] == '.' &&
         numeral.find_first_not_of("0123456789.") == std::string_view::npos &&
         number::numeral_size(numeral, number::comma_marks) == numeral.size();
}

}  // namespace

void Notation::see_number(const Source& source, std::string_view numeral, bool is_money) {
  if (numeral.find('.') >= numeral.size() - 1) return;
  const Offset offset = source.offset_of(numeral.data());
  if (!could_be_thousands(numeral)) {
    points_are_decimal_ = true;
    // A setting says nothing of how the file was written.
    if (offset < source.file().end || doubtful_ > source.file().end) doubtful_.reset();
  } else if (!doubtful_ && (is_money || numeral.ends_with('0'))) {  // unlike 3.142, it looks like an amount
    doubtful_ = offset;
  }
}

void Notation::see_currency(const Source& source, std::string_view sign) {
  if (currency_.empty()) currency_ = sign;
  if (currency_ == sign) return;
  throw SyntaxError{source.locate(source.offset_of(sign.data())),
                    format("there are two currencies, {} and {}, and no sign converts anything",
                           quoted(currency_), quoted(sign)),
                    "leave this sign out, and multiply by the exchange rate"};
}

bool Notation::append(const Notation& later) {
  if (!currency_.empty() && !later.currency_.empty() && currency_ != later.currency_) return false;
  if (currency_.empty()) currency_ = later.currency_;
  if (!doubtful_) doubtful_ = later.doubtful_;
  points_are_decimal_ = points_are_decimal_ || later.points_are_decimal_;
  if (points_are_decimal_) doubtful_.reset();
  return true;
}

SyntaxError ambiguous_point(const Source& source, Offset number) {
  const std::string_view rest = source.from(source.at(number));
  const std::string numeral{rest.substr(0, number::numeral_size(rest))};
  const std::size_t point = numeral.find('.');
  return {source.locate(number + static_cast<Offset>(point)),
          format("the point in {} is ambiguous", quoted(numeral)),
          format("write {} if it groups thousands, or {} if it is a decimal point",
                 quoted(std::string{numeral}.replace(point, 1, "_")), quoted(plainly_decimal(numeral, true))),
          ErrorCode::ambiguous_number};
}

std::string plainly_decimal(std::string numeral, bool is_money) {
  if (!could_be_thousands(numeral)) return numeral;
  if (!numeral.ends_with('0')) return is_money ? numeral + '0' : numeral;
  numeral.erase(numeral.find_last_not_of('0') + 1);
  if (numeral.ends_with('.')) numeral.pop_back();
  return numeral;
}

}  // namespace sagui::formula
