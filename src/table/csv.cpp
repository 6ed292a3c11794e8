#include "table/csv.hpp"

#include <algorithm>
#include <utility>

#include "sagui/error.hpp"
#include "sagui/text.hpp"
#include "table/cell.hpp"
#include "text/lines.hpp"

namespace sagui::table {

std::string_view Records::cell(std::size_t record, std::size_t column) const {
  if (column >= width(record)) return {};
  const std::size_t index = first_cell(record) + column;
  return {bytes_.data() + start_of(index), bytes_.data() + cell_ends_[index]};
}

std::size_t Records::drop_first(std::size_t count) {
  count = std::min(count, size());
  dropped_cells_ = first_cell(count);
  record_ends_.erase(record_ends_.begin(), record_ends_.begin() + static_cast<std::ptrdiff_t>(count));
  return count;
}

void Records::add_cell(std::string_view cell) {
  bytes_ += cell;
  cell_ends_.push_back(bytes_.size());
}

std::string_view Records::reopen_cell(std::string_view spaces) {
  cell_ends_.pop_back();
  const std::size_t start = start_of(cell_ends_.size());
  bytes_.insert(start, 1, '"').append(1, '"') += spaces;
  return std::string_view{bytes_}.substr(start);
}

void Records::end_record() {
  const std::size_t first = first_cell(size());
  start_of(first) == bytes_.size() ? cell_ends_.resize(first) : record_ends_.push_back(cell_ends_.size());
}

std::size_t Records::unfinished_bytes() const {
  const std::size_t first = first_cell(size());
  return bytes_.size() - start_of(first) + cell_ends_.size() - first;
}

Records Records::take_ended() {
  if (size() == 0) return {};
  Records rest;
  for (std::size_t index = first_cell(size()); index < cell_ends_.size(); ++index)
    rest.add_cell({bytes_.data() + start_of(index), bytes_.data() + cell_ends_[index]});
  rest.bytes_ += std::string_view{bytes_}.substr(cell_ends_.back());  // of a reopened cell
  return std::exchange(*this, std::move(rest));
}

CsvParser::CsvParser(char separator) {
  csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI);
  csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  csv_set_blk_size(&parser_, 4096);
}

Records CsvParser::feed(std::string_view bytes) {
  // No exception may pass through C.
  static constexpr auto guarded = [](void* self, const auto& action) {
    try {
      action(static_cast<CsvParser*>(self)->records_);
    } catch (const std::bad_alloc&) {
      static_cast<CsvParser*>(self)->is_out_of_memory_ = true;
    }
  };
  const auto on_cell = [](void* cell, std::size_t size, void* self) {
    guarded(self, [=](Records& records) { records.add_cell({static_cast<const char*>(cell), size}); });
  };
  const auto on_record = [](int, void* self) {
    guarded(self, [](Records& records) { records.end_record(); });
  };
  const auto parse = [&](std::string_view part) {
    const std::size_t size = csv_parse(&parser_, part.data(), part.size(), on_cell, on_record, this);
    if ((size < part.size() && csv_error(&parser_) != CSV_EPARSE) || is_out_of_memory_)
      throw std::bad_alloc{};
    return size;
  };
  if (is_broken_ || (bytes.empty() && csv_fini(&parser_, on_cell, on_record, this) != 0))
    throw SyntaxError{"a quote is never closed", "close it, or double it if it is part of the text"};
  // A stray quote is text. Left to itself, libcsv would take the rows after `"Big" box` into that cell.
  for (bytes.remove_prefix(parse(bytes)); !bytes.empty(); bytes.remove_prefix(parse(bytes))) {
    if (parser_.quoted == 0) {
      csv_set_opts(&parser_, 0);
      bytes.remove_prefix(parse(bytes.substr(0, 1)));
      csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    } else {
      const std::string spaces(parser_.spaces, ' ');
      parse(std::string{static_cast<char>(csv_get_delim(&parser_))});
      is_broken_ = records_.reopen_cell(spaces).find_first_of("\r\n") != std::string_view::npos;
      if (is_broken_) break;
    }
  }
  if (records_.unfinished_bytes() + parser_.entry_pos > max_record_bytes)
    throw LimitError{"a row passes the limit of 1 MiB", "look for a quote that is not closed"};
  return records_.take_ended();
}

void Dialect::append(std::string& line, std::string_view cell) const {
  const auto is_harmless = [](char byte) {
    return text::is_digit(byte) || byte == '.' || (byte >= 'A' && byte <= 'z');
  };
  if (cell.empty() || (is_harmless(cell[0]) && std::ranges::all_of(cell, [&](char byte) {
                         return is_harmless(byte) || byte == '-';
                       }))) {
    line += cell;
    return;
  }
  // A spreadsheet may be set to split at any of the usual separators.
  const auto needs_quotes = [this](char byte) {
    return byte == separator || byte == ';' || byte == '"' || static_cast<unsigned char>(byte) < ' ';
  };
  const auto starts_a_formula = [](std::string_view words) {
    while (!(words = text::trimmed(words)).empty() && static_cast<unsigned char>(words[0]) < ' ')
      words.remove_prefix(1);
    return words.starts_with('=') || words.starts_with('+') || words.starts_with('-') ||
           words.starts_with('@');
  };
  const bool may_run = starts_a_formula(cell) && !looks_like_a_number(cell);
  bool is_plain = std::ranges::none_of(cell, needs_quotes) && !cell.starts_with(' ') && !cell.ends_with(' ');
  for (std::size_t comma = 0; is_plain && (comma = cell.find(',', comma)) != std::string_view::npos;)
    is_plain = !starts_a_formula(cell.substr(++comma));
  if (!is_plain) line += '"';
  if (may_run) line += '\'';
  const std::string shown = for_a_terminal ? text::printable(cell) : "";
  if (for_a_terminal) cell = shown;
  if (is_plain) {
    line += cell;
    return;
  }
  for (const char byte : cell) line.append(byte == '"' ? 2 : 1, byte);
  line += '"';
}

}  // namespace sagui::table
