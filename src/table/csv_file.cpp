#include "table/csv_file.hpp"

#include <set>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::table {
namespace {

using text::format;
using text::quoted;

/// The start of the file, split one way.
struct Reading {
  Reading(char its_separator, std::string_view start, const Names& names)
      : separator{its_separator}, records{CsvParser{separator}.feed(start)} {
    constexpr std::size_t max_titles = 50;
    // A title may have one of the names too: alone, or beside a number.
    bool may_be_a_title = true;
    for (std::size_t record = 0; record < std::min(records.size(), max_titles + 1) && may_be_a_title;
         ++record) {
      std::size_t count = 0;
      std::size_t filled = 0;
      bool has_number = false;
      for (std::size_t column = 0; column < records.width(record); ++column) {
        const std::string_view cell = records.cell(record, column);
        count += names.like(cell).empty() ? 0U : 1U;
        filled += cell.empty() ? 0U : 1U;
        has_number = has_number || looks_like_a_number(cell);
      }
      if (count == 0 || (matches > 0 && (has_number || filled == 1))) continue;
      std::tie(header, matches, width) = std::tuple{record, count, filled};
      may_be_a_title = has_number || filled == 1;
    }
  }

  char separator;
  Records records;
  std::size_t header = 0;
  std::size_t matches = 0;
  std::size_t width = 0;
};

}  // namespace

CsvFile::CsvFile(const TableOptions& options, const Names& names, DecimalMark declared) : options_{options} {
  constexpr std::size_t studied = std::size_t{1} << 16;
  while (unparsed_.size() < studied && read_more(studied - unparsed_.size())) {
  }
  constexpr std::string_view mark = "\uFEFF";
  has_byte_order_mark = unparsed_.starts_with(mark);
  if (has_byte_order_mark) unparsed_.erase(0, mark.size());
  const Location file{.file = options.file};
  const std::string start = is_at_end_ ? unparsed_ + '\n' : unparsed_;
  // With one column, nothing shows the separator, and a comma in a row is more likely part of a number.
  Reading best{'\t', start, names};
  for (const char other : {';', ','}) {
    if (Reading next{other, start, names};
        std::tie(next.matches, next.width) > std::tie(best.matches, best.width))
      best = std::move(next);
  }
  const Records& records = best.records;
  for (std::size_t column = 0; best.matches > 0 && column < records.width(best.header); ++column)
    header.emplace_back(records.cell(best.header, column));
  const auto is_foreign = [](std::string_view words) {
    return text::find_foreign_byte(words) != std::string_view::npos;
  };
  if (best.matches > 0 ? std::ranges::any_of(header, is_foreign)
                       : is_foreign(text::whole_prefix(start, studied / 2)))
    throw text::not_utf8(file);
  if (best.matches == 0)
    throw NameError{file, "no column's header is a name of the model",
                    names.examples.empty() ? "" : "its inputs include " + names.examples};

  for (std::size_t place = 0; place < header.size(); ++place) {
    const std::vector<std::string> alike = names.like(header[place]);
    if (alike.size() > 1)
      throw NameError{file,
                      format("the column {} could set {} or {}", quoted(header[place]), quoted(alike[0]),
                             quoted(alike[1])),
                      "spell it as the model does"};
    if (alike.empty()) continue;
    if (std::ranges::contains(columns, alike[0], &Column::name))
      throw NameError{file, format("two columns set {}", quoted(alike[0])), "rename one of them"};
    columns.push_back({.place = place, .name = alike[0], .takes_truths = names.takes_truths(alike[0])});
  }
  for (std::size_t record = 0; record < best.header; ++record) {
    std::string title;
    for (std::size_t column = 0; column < records.width(record); ++column)
      title.append(records.cell(record, column)) += ' ';
    const std::vector<std::string> alike = names.like(records.cell(record, 0));
    if (!alike.empty() && !std::ranges::contains(columns, alike[0], &Column::name) &&
        looks_like_a_number(records.cell(record, 1)))
      throw SyntaxError{
          file, format("{} stands above the header, where it sets nothing", quoted(text::trimmed(title))),
          "move it to the model, or make it a column"};
    titles.push_back(quoted(text::trimmed(title)));
  }
  separator = best.separator;
  study_cells(records, best.header + 1, declared);
  notation.takes_dates = names.takes_dates;
  parser_ = std::make_unique<CsvParser>(separator);
  to_skip_ = best.header + 1;
  if (header.size() == 1) separator = notation.mark == DecimalMark::comma ? ';' : ',';
}

void CsvFile::study_cells(const Records& records, std::size_t first, DecimalMark declared) {
  using enum DecimalMark;
  using Evidence = Notation::Evidence;
  std::set<DecimalMark> shown;
  std::set<DecimalMark> shown_anywhere;
  for (std::size_t record = first; record < records.size(); ++record) {
    for (std::size_t place = 0; place < header.size(); ++place)
      shown_anywhere.insert(mark_shown_by(records.cell(record, place)));
    for (Column& column : columns) {
      const std::string_view cell = records.cell(record, column.place);
      shown.insert(mark_shown_by(cell));
      if (column.currency.empty()) column.currency = currency_of(cell);
    }
  }
  shown.erase(undeclared);
  if (declared != undeclared) {
    notation = {declared, Evidence::declared};
  } else if (separator == ';') {
    notation = {comma, shown == std::set{point} ? Evidence::doubtful : Evidence::semicolons};
  } else if (shown.size() == 1) {
    notation = {*shown.begin(), Evidence::cells};
  } else if (separator == ',' && !shown_anywhere.contains(comma)) {
    notation = {point, shown_anywhere.contains(point) ? Evidence::cells : Evidence::commas};
  } else {
    notation = {separator == ',' ? point : undeclared, Evidence::doubtful};
  }
}

bool CsvFile::read_more(std::size_t size) {
  const std::size_t before = unparsed_.size();
  unparsed_.resize(before + size);
  unparsed_.resize(before + (is_at_end_ ? 0 : options_.rows({unparsed_.data() + before, size})));
  is_at_end_ = unparsed_.size() == before;
  return !is_at_end_;
}

Records CsvFile::next_records() try {
  constexpr std::size_t block = 4096;  // small, so that threads share even a short file of slow rows
  for (bool is_finished = false; !is_finished;) {
    if (unparsed_.empty()) is_finished = !read_more(block);
    Records records = parser_->feed(std::string_view{unparsed_}.substr(0, block));
    unparsed_.erase(0, block);
    to_skip_ -= records.drop_first(to_skip_);
    records_read_ += records.size();
    if (records.size() > 0) return records;
  }
  return {};
} catch (const SyntaxError& error) {
  throw SyntaxError{Location{.file = options_.file},
                    format("{}, in row {}", error.cause(), records_read_ + 1), error.fix()};
} catch (const LimitError& error) {
  throw LimitError{Location{.file = options_.file}, format("{}, in row {}", error.cause(), records_read_ + 1),
                   error.fix()};
}

}  // namespace sagui::table
