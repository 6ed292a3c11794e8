#include "spiral/queries/header.hpp"

#include <algorithm>
#include <vector>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::spiral {
namespace {

/// In the order of Role.
constexpr std::array<std::array<std::string_view, 4>, 6> names{{{"sz", "size", "tamanho"},
                                                                {"p", "n", "cell", "number"},
                                                                {"line", "row", "linha"},
                                                                {"column", "col", "coluna"},
                                                                {"x"},
                                                                {"y"}}};

char lower_case(char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte; }

std::optional<Role> role_of(std::string_view word) {
  for (std::size_t role = 0; role < names.size() && !word.empty(); ++role) {
    for (const std::string_view name : names[role]) {
      if (std::ranges::equal(word, name, {}, lower_case)) return static_cast<Role>(role);
    }
  }
  return std::nullopt;
}

/// Which number of a query the word names; `form.width` for none.
std::size_t field_of(std::string_view word, const Form& form) {
  const std::optional<Role> role = role_of(word);
  std::size_t field = 0;
  while (field < form.width && form.roles[field] != role) ++field;
  return field;
}

/// The names of one way to split a line.
class Reading {
 public:
  Reading(const Form& form, char separator) : form_{form} {
    header_.columns = {.width = form.width, .separator = separator};
  }

  void add(std::string_view name) {
    Columns& columns = header_.columns;
    const std::size_t column = columns.count++;
    if (name.empty()) return;
    ++named_;
    columns.has_others = column >= form_.width;
    if (!role_of(name)) return;
    ++known_;
    const std::size_t field = field_of(name, form_);
    is_telling_ = is_telling_ || name.size() <= 2 || (field < form_.width && field != column);
    if (field == form_.width) return;
    if (!found_[field].empty()) {
      header_.fault = text::format("the header names one column twice, as {} and {}",
                                   text::quoted(found_[field]), text::quoted(name));
    }
    found_[field] = name;
    columns.place[field] = column;
  }

  [[nodiscard]] std::optional<Header> header() const {
    if (known_ == 0) return std::nullopt;
    Header header = header_;
    Cells wanted{form_.names, ' '};
    for (std::size_t field = 0; field < form_.width && header.fault.empty(); ++field) {
      const std::string_view name = *wanted.next();
      if (found_[field].empty()) header.fault = text::format("the header has no column {}", name);
    }
    const bool is_exact = header.fault.empty() && !header.columns.has_others;
    header.may_be_sentence =
        !is_exact && (header.columns.separator == ' ' || (named_ == 1 && form_.width > 1));
    // "Cell coordinates" is a plain title.
    const bool is_prose = header.may_be_sentence && !header.fault.empty() && known_ < named_ && !is_telling_;
    return is_prose ? std::nullopt : std::optional{header};
  }

 private:
  const Form& form_;
  Header header_{};
  std::array<std::string_view, max_fields> found_;
  std::size_t named_ = 0;
  std::size_t known_ = 0;
  bool is_telling_ = false;  // by a symbol such as SZ, or a name out of its usual place
};

std::optional<Header> split_at(char separator, std::string_view line, const Form& form) {
  Reading reading{form, separator};
  for (Cells cells{line, separator}; const auto cell = cells.next();) reading.add(*cell);
  return reading.header();
}

}  // namespace

std::optional<Header> read_header(std::string_view line, const Form& form) {
  std::optional<Header> faulty;
  for (const char separator : {'\t', ';', ','}) {
    if (line.find(separator) == std::string_view::npos) continue;
    std::optional<Header> header = split_at(separator, line, form);
    if (header && header->fault.empty()) return header;
    if (!faulty) faulty = std::move(header);
  }
  // The names alone may be written as freely as a query.
  if (const Fields fields = split_fields(line); fields.count == form.width) {
    Reading reading{form, ' '};
    for (std::size_t field = 0; field < form.width; ++field) reading.add(fields.first[field]);
    if (std::optional<Header> header = reading.header(); header && header->fault.empty()) return header;
  }
  return faulty ? faulty : split_at(' ', line, form);
}

bool mentions_another_order(std::string_view line, const Form& form, bool alone) {
  const auto is_letter = [](char byte) {
    return (lower_case(byte) >= 'a' && lower_case(byte) <= 'z') || static_cast<signed char>(byte) < 0;
  };
  std::vector<std::size_t> order;
  for (auto start = line.begin(); (start = std::find_if(start, line.end(), is_letter)) != line.end();) {
    const auto end = std::find_if_not(start, line.end(), is_letter);
    const std::size_t field = field_of(text::trimmed({start, end}), form);
    if (field == form.width && alone) return false;
    if (field < form.width && std::ranges::count(order, field) == 0) order.push_back(field);
    start = end;
  }
  return order.size() == form.width && !std::ranges::is_sorted(order);
}

}  // namespace sagui::spiral
