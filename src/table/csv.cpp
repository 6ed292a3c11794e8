#include "table/csv.hpp"

#include <algorithm>
#include <utility>

#include "sagui/error.hpp"
#include "sagui/text.hpp"
#include "table/cell.hpp"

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
  return std::exchange(*this, std::move(rest));
}

CsvParser::CsvParser(char separator) {
  csv_init(&parser_, 0);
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
  if (bytes.empty()) {
    csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser_, on_cell, on_record, this) != 0)
      throw SyntaxError{"a quote is never closed", "close it, or double it if it is part of the text"};
  }
  if (csv_parse(&parser_, bytes.data(), bytes.size(), on_cell, on_record, this) != bytes.size() ||
      is_out_of_memory_)
    throw std::bad_alloc{};
  if (records_.unfinished_bytes() + parser_.entry_pos > max_record_bytes)
    throw LimitError{"a row passes the limit of 1 MiB", "look for a quote that is not closed"};
  return records_.take_ended();
}

void Dialect::append(std::string& line, std::string_view cell) const {
  // A spreadsheet may be set to split at any of the usual separators.
  const auto needs_quotes = [this](char byte) {
    return byte == separator || byte == ';' || byte == '"' || static_cast<unsigned char>(byte) < ' ';
  };
  const std::string_view start = text::trimmed(cell).substr(0, 1);
  const bool may_run =
      (start == "=" || start == "+" || start == "-" || start == "@") && !looks_like_a_number(cell);
  const bool is_plain =
      std::ranges::none_of(cell, needs_quotes) && !cell.starts_with(' ') && !cell.ends_with(' ');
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
