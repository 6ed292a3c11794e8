#include "formula/dates.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>

#include "text/format.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

using text::format;
using text::quoted;

struct Field {
  std::string_view digits;
  int value = 0;

  [[nodiscard]] bool is_short() const { return digits.size() == 1 || digits.size() == 2; }
  [[nodiscard]] bool is_year() const { return digits.size() == 4; }
  /// Nobody writes `01` in a sum.
  [[nodiscard]] bool is_padded() const { return digits.size() == 2 && digits[0] == '0'; }
};

/// Up to three runs of digits with the same sign between them. Those that are absent are empty.
struct Fields {
  explicit Fields(std::string_view text) {
    for (Field& field : all) {
      field.digits = {text.begin(), std::ranges::find_if_not(text, text::is_digit)};
      std::from_chars(field.digits.data(), field.digits.data() + field.digits.size(), field.value);
      text.remove_prefix(field.digits.size());
      for (const std::string_view each : {"-", "/", ".", "−"}) {
        if (sign.empty() && text.starts_with(each)) sign = each;
      }
      if (sign.empty() || field.digits.empty() || !text.starts_with(sign)) return;
      text.remove_prefix(sign.size());
    }
  }

  [[nodiscard]] bool is_iso() const {
    return sign == "-" && all[0].is_year() && all[1].digits.size() == 2 && all[2].digits.size() == 2;
  }

  std::array<Field, 3> all;
  std::string_view sign;
};

/// Outside these years, `1200/12/2` is more likely to be arithmetic.
bool is_usual_year(int year) { return year >= 1900 && year < 2200; }

/// How many of the fields make up something that was probably meant as a date.
std::size_t count_date_fields(const Fields& fields) {
  const auto& [a, b, c] = fields.all;
  const bool padded = a.is_padded() || b.is_padded() || c.is_padded();
  if (fields.is_iso()) return 3;
  if (b.is_short()) {
    if (a.is_year() && c.is_short() &&
        (padded || ((is_usual_year(a.value) || fields.sign == "-") && std::max(b.value, c.value) <= 31)))
      return 3;
    if (a.is_short() && c.is_year() && (padded || is_usual_year(c.value) || std::max(a.value, b.value) <= 31))
      return 3;
    if (a.is_short() && c.is_short() && padded) return 3;
  }
  const auto is_part = [](const Field& field) { return field.is_short() || field.is_year(); };
  return fields.sign != "." && is_part(a) && is_part(b) && (a.is_padded() || b.is_padded()) ? 2 : 0;
}

std::chrono::year_month_day date_of(const Field& year, const Field& month, const Field& day) {
  return std::chrono::year{year.value} / month.value / day.value;
}

/// The ISO spellings of all that it could mean.
std::string iso_spellings(const Fields& fields) {
  const auto& [a, b, c] = fields.all;
  std::string spellings;
  const auto offer = [&spellings](const Field& year, const Field& month, const Field& day) {
    if (!year.is_year() || !month.is_short() || !day.is_short() || !date_of(year, month, day).ok()) return;
    spellings +=
        format("{}'{}-{:02}-{:02}'", spellings.empty() ? "" : " or ", year.digits, month.value, day.value);
  };
  offer(a, b, c);
  offer(c, b, a);
  if (a.value != b.value) offer(c, a, b);
  return spellings.empty() ? "a real year, month and day, such as '2024-01-15'" : spellings;
}

}  // namespace

std::size_t date_size(std::string_view text) {
  const Fields fields{text};
  const std::size_t count = count_date_fields(fields);
  return count == 0 ? 0 : static_cast<std::size_t>(fields.all[count - 1].digits.end() - text.begin());
}

Number date_value(const Source& source, std::string_view date) {
  using namespace std::chrono;
  const Fields fields{date};
  const auto& [a, b, c] = fields.all;
  std::string cause = format("{} looks like a date, but is not written year-month-day", quoted(date));
  std::string spelling;
  if (fields.is_iso() && date_of(a, b, c).ok()) {
    // Spreadsheets count from here, but for Excel before March 1900, which it takes for a leap year.
    const auto number = (sys_days{date_of(a, b, c)} - sys_days{1899y / December / 30}).count();
    if (is_usual_year(a.value) || a.value == 9999) return number;  // the last stands for "never"
    cause = format("{} could be a date or a subtraction", quoted(date));
    spelling = format("its number, {}", number);
  } else {
    if (fields.is_iso()) cause = format("there is no such date as {}", quoted(date));
    spelling = iso_spellings(fields);
  }
  std::string fix = "for a date, write " + spelling;
  if (fields.sign != ".") {
    std::string spaced = format("{} {} {}", a.digits, fields.sign, b.digits);
    if (!c.digits.empty()) spaced += format(" {} {}", fields.sign, c.digits);
    fix += "; for arithmetic, write " + quoted(spaced);
  }
  throw SyntaxError{source.locate(source.offset_of(date.data())), cause, fix};
}

}  // namespace sagui::formula
