#include "spiral/queries/header.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::spiral {
namespace {

/// In the order of Role.
constexpr std::array<std::array<std::string_view, 4>, 6> role_names{{{"sz", "size", "tamanho"},
                                                                     {"p", "n", "cell", "number"},
                                                                     {"line", "row", "linha"},
                                                                     {"column", "col", "coluna"},
                                                                     {"x"},
                                                                     {"y"}}};

char lower_case(char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte; }

std::optional<Role> role_of(std::string_view word) {
  for (std::size_t role = 0; role < role_names.size() && !word.empty(); ++role) {
    for (const std::string_view name : role_names[role]) {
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
    header.reads_as_prose = header.may_be_sentence && known_ < named_ && !is_telling_;
    return header.reads_as_prose && !header.fault.empty() ? std::nullopt : std::optional{header};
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
    if (!line.contains(separator)) continue;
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

std::string accepted_names(const Form& form) {
  std::string list;
  for (const Role role : std::span{form.roles}.first(form.width)) {
    std::string_view separator = list.empty() ? "" : "; ";
    for (const std::string_view name : role_names[static_cast<std::size_t>(role)]) {
      if (!name.empty()) list.append(std::exchange(separator, ", ")).append(name);
    }
  }
  return list;
}

bool mentions_another_order(std::string_view line, const Form& form, bool as_a_list) {
  const auto is_letter = [](char byte) {
    return (lower_case(byte) >= 'a' && lower_case(byte) <= 'z') || static_cast<signed char>(byte) < 0;
  };
  const auto ends_word = [&](char one, char next) {  // `posY` is two words
    return !is_letter(next) || (one == lower_case(one) && next != lower_case(next));
  };
  std::vector<std::size_t> order;
  std::size_t words_between = 0;
  auto last_name = line.begin();
  for (auto start = line.begin(); (start = std::find_if(start, line.end(), is_letter)) != line.end();) {
    auto end = std::adjacent_find(start, line.end(), ends_word);
    if (end != line.end()) ++end;
    const std::size_t field = field_of(text::trimmed({start, end}), form);
    ++words_between;
    if (field < form.width && !std::ranges::contains(order, field)) {
      const bool has_separator =
          std::string_view{last_name, start}.find_first_of(",;\t") != std::string_view::npos;
      if (as_a_list && !order.empty() && words_between > (has_separator ? 2 : 1)) return false;
      order.push_back(field);
      words_between = 0;
      last_name = end;
    }
    start = end;
  }
  return order.size() == form.width && !std::ranges::is_sorted(order);
}

}  // namespace sagui::spiral
