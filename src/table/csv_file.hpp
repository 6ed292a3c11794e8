// A CSV file with a header: its separator, its decimal mark, and which of its columns set names.
#pragma once

#include <memory>
#include <span>

#include "sagui/table.hpp"
#include "table/cell.hpp"
#include "table/csv.hpp"
#include "table/names.hpp"

namespace sagui::table {

struct Column {
  std::size_t place;
  std::string name;                ///< As the model spells it.
  std::string_view currency = {};  ///< The first that it shows.
  bool takes_truths = true;
};

class CsvFile {
 public:
  /// Reads up to the header, which is the first row that has some of these names.
  CsvFile(const TableOptions& options, const Names& names, DecimalMark declared);

  /// None at the end.
  Records next_records();

  char separator = ',';
  Notation notation{};
  bool has_byte_order_mark = false;
  std::vector<std::string> header;
  std::vector<Column> columns;
  std::vector<std::string> titles;

 private:
  bool read_more(std::size_t size);
  void study_cells(const Records& records, std::size_t first, DecimalMark declared);

  const TableOptions& options_;
  std::string unparsed_;
  bool is_at_end_ = false;
  std::unique_ptr<CsvParser> parser_;
  std::size_t to_skip_ = 0;
  std::uint64_t records_read_ = 0;
};

}  // namespace sagui::table
