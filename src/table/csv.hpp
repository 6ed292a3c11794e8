// Records of CSV in and out. libcsv does the parsing.
#pragma once

#include <csv.h>

#include <string>
#include <string_view>
#include <vector>

namespace sagui::table {

constexpr std::size_t max_record_bytes = std::size_t{1} << 20;

/// The cells of some records, in one buffer.
class Records {
 public:
  [[nodiscard]] std::size_t size() const { return record_ends_.size(); }
  [[nodiscard]] std::size_t width(std::size_t record) const {
    return record_ends_[record] - first_cell(record);
  }
  /// Empty past the record's end.
  [[nodiscard]] std::string_view cell(std::size_t record, std::size_t column) const;

  /// Returns how many it dropped.
  std::size_t drop_first(std::size_t count);

  void add_cell(std::string_view cell);
  /// Puts the last cell back in its quotes, for the next cell to continue it. Returns it.
  std::string_view reopen_cell(std::string_view spaces);
  /// A record of empty cells is dropped.
  void end_record();
  /// Of the record that is not ended yet.
  [[nodiscard]] std::size_t unfinished_bytes() const;
  /// Moves the ended records out, and keeps the rest.
  Records take_ended();

 private:
  [[nodiscard]] std::size_t first_cell(std::size_t record) const {
    return record > 0 ? record_ends_[record - 1] : dropped_cells_;
  }
  [[nodiscard]] std::size_t start_of(std::size_t cell) const { return cell > 0 ? cell_ends_[cell - 1] : 0; }

  std::string bytes_;
  std::vector<std::size_t> cell_ends_;
  std::vector<std::size_t> record_ends_;
  std::size_t dropped_cells_ = 0;
};

class CsvParser {
 public:
  explicit CsvParser(char separator);
  ~CsvParser() { csv_free(&parser_); }
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;

  /// The records that these bytes complete. No bytes mean the end. Throws for a record past the limit, or a
  /// quote that is never closed.
  Records feed(std::string_view bytes);

 private:
  csv_parser parser_{};
  Records records_;
  bool is_out_of_memory_ = false;
  bool is_broken_ = false;  // told after the records before it
};

struct Dialect {
  char separator = ',';
  bool for_a_terminal = false;

  /// Quoted if need be, and with `'` before text that a spreadsheet would run as a formula.
  void append(std::string& line, std::string_view cell) const;
};

}  // namespace sagui::table
