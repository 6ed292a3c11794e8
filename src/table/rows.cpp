#include "table/rows.hpp"

#include <list>
#include <thread>

#include "machine/background_task.hpp"
#include "machine/context_scope.hpp"
#include "machine/turns.hpp"
#include "render/numbers.hpp"
#include "table/grid.hpp"
#include "text/format.hpp"

namespace sagui::table {
namespace {

/// Some of the combinations of a record and a point of the grid, numbered with the grid varying fastest.
struct Batch {
  std::shared_ptr<const Records> records;
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

class Stream {
 public:
  Stream(CsvFile* file, const RowQuestion& question, const TableOptions& options, DecimalMark declared,
         const Context& context, const Writer& writer)
      : file_{file},
        question_{question},
        options_{options},
        context_{context},
        writer_{writer},
        grid_{options.vary},
        style_{options.style} {
    style_.decimal = file != nullptr ? file->notation.mark : declared;
    dialect_ = {file != nullptr                  ? file->separator
                : declared == DecimalMark::comma ? ';'
                                                 : ',',
                options.for_a_terminal};
    if (file == nullptr) available_ = grid_.size();
  }

  TableCounts run() {
    write_header();
    std::list<machine::BackgroundTask> helpers;
    if (step() && has_more()) {
      for (unsigned core = 1; core < std::min(std::thread::hardware_concurrency(), context_.max_threads);
           ++core)
        helpers.emplace_back([this] {
          while (step()) {
          }
        });
    }
    while (step()) {
    }
    for (machine::BackgroundTask& helper : helpers) helper.finish();
    if (failure_) std::rethrow_exception(failure_);
    return counts_;
  }

 private:
  void write_header() const {
    std::string line =
        file_ != nullptr && file_->has_byte_order_mark && !options_.for_a_terminal ? "\uFEFF" : "";
    for (const std::string& name : file_ != nullptr ? file_->header : std::vector<std::string>{})
      add(line, name);
    for (const Range& range : options_.vary) add(line, range.name);
    for (const std::string& name : question_.columns) add(line, name);
    writer_(line + "note\n");
  }

  void add(std::string& line, std::string_view cell) const {
    dialect_.append(line, cell);
    line += dialect_.separator;
  }

  [[nodiscard]] bool has_more() const { return file_ != nullptr || last_.end < available_; }

  Batch next_batch() {
    // The first batches are short, in case the rows are slow.
    const std::uint64_t size = std::min<std::uint64_t>(512, 1 + 4 * std::uint64_t{batches_});
    if (last_.end == available_ && file_ != nullptr) {
      last_ = {std::make_shared<const Records>(file_->next_records())};
      available_ = last_.records->size() * grid_.size();
    }
    last_.begin = std::exchange(last_.end, std::min(available_, last_.end + size));
    return last_;
  }

  /// Does one batch. False once the table has ended.
  bool step() noexcept {
    std::uint32_t number = 0;
    std::string lines;
    TableCounts counts;
    std::exception_ptr failure;
    try {
      Batch batch;
      {
        const std::unique_lock lock = machine::lock_eagerly(reading_);
        number = batches_++;
        if (!has_ended_) {
          has_ended_ = true;  // unless it reads well
          batch = next_batch();
          has_ended_ = batch.begin == batch.end;
        }
      }
      answer(batch, lines, counts);
    } catch (...) {
      failure = std::current_exception();
    }
    if (!turns_.await(number)) return false;
    try {
      counts_ = {counts_.rows + counts.rows, counts_.without_solution + counts.without_solution,
                 counts_.failed + counts.failed, counts_.ambiguous + counts.ambiguous};
      if (!failure && !lines.empty()) writer_(lines);
      if (options_.on_progress) options_.on_progress(counts_.rows);
    } catch (...) {
      failure = std::current_exception();
    }
    const bool is_last = failure || counts.rows == 0;
    failure_ = std::move(failure);
    turns_.pass(is_last);
    return !is_last;
  }

  void answer(const Batch& batch, std::string& lines, TableCounts& counts) const {
    const std::size_t width = file_ != nullptr ? file_->header.size() : 0;
    std::vector<Number> row((file_ != nullptr ? file_->columns.size() : 0) + options_.vary.size());
    Reply reply{std::vector<std::string>(question_.columns.size())};
    for (std::uint64_t index = batch.begin; index < batch.end; ++index) {
      const machine::ContextScope scope{context_};
      const std::size_t record = index / grid_.size();
      for (std::size_t column = 0; column < width; ++column) add(lines, batch.records->cell(record, column));
      const std::span<Number> varied = std::span{row}.last(options_.vary.size());
      grid_.values_at(index % grid_.size(), varied);
      for (const Number& value : varied)
        add(lines, render::show_decimal(value, {.decimal = style_.decimal}).numeral);

      ask(batch.records.get(), record, row, reply);
      for (const std::string& cell : reply.cells) add(lines, cell);
      dialect_.append(lines, reply.note);
      for (std::size_t column = width; file_ != nullptr && column < filled_width(*batch.records, record);
           ++column)
        dialect_.append(lines += dialect_.separator, batch.records->cell(record, column));
      lines += '\n';
      ++counts.rows;
      counts.without_solution += reply.outcome == Reply::Outcome::no_solution ? 1 : 0;
      counts.failed += reply.outcome >= Reply::Outcome::failed ? 1 : 0;
      counts.ambiguous += reply.outcome == Reply::Outcome::ambiguous ? 1 : 0;
    }
  }

  static std::size_t filled_width(const Records& records, std::size_t record) {
    std::size_t width = records.width(record);
    while (records.cell(record, width - 1).empty()) --width;
    return width;
  }

  /// A separator at the end does no harm, unless it may be there because a comma has split a number.
  void check_long_row(const Records& records, std::size_t record) const {
    if (filled_width(records, record) > file_->header.size())
      throw SyntaxError{"the row has more cells than the header; the rest follow this note"};
    for (std::size_t column = 1; file_->separator == ',' && column < file_->header.size(); ++column) {
      if (looks_like_a_number(records.cell(record, column - 1)) &&
          looks_like_a_number(records.cell(record, column)))
        throw SyntaxError{"the row has more cells than the header, so a comma may have split a number"};
    }
  }

  void ask(const Records* records, std::size_t record, std::span<Number> row, Reply& reply) const {
    const auto reset = [&reply](std::string note, Reply::Outcome outcome) {
      for (std::string& cell : reply.cells) cell.clear();
      reply.note = std::move(note);
      reply.outcome = outcome;
    };
    reset({}, Reply::Outcome::answered);
    const Column* reading = nullptr;
    try {
      if (records != nullptr && records->width(record) > file_->header.size())
        check_long_row(*records, record);
      for (std::size_t index = 0; records != nullptr && index < file_->columns.size(); ++index) {
        reading = &file_->columns[index];
        Notation notation = file_->notation;
        notation.takes_truths = reading->takes_truths;
        row[index] = read_cell(records->cell(record, reading->place), notation, reading->currency);
      }
      reading = nullptr;
      question_.ask(row, style_, reply);
      if (records != nullptr && records->width(record) < file_->header.size() && reply.note.empty() &&
          !file_->header.back().empty())
        reply.note = "the row has fewer cells than the header";
    } catch (const CancelledError&) {
      throw;
    } catch (const Error& error) {
      const std::string where = error.line() > 0 ? text::format(", at {}", error.location().label()) : "";
      reset(reading != nullptr ? text::format("{}: {}", file_->header[reading->place], error.cause())
                               : error.cause() + where,
            error.code() == ErrorCode::ambiguous_number ? Reply::Outcome::ambiguous : Reply::Outcome::failed);
    }
  }

  CsvFile* file_;
  const RowQuestion& question_;
  const TableOptions& options_;
  const Context& context_;
  const Writer& writer_;
  Grid grid_;
  Style style_;
  Dialect dialect_;

  std::mutex reading_;
  Batch last_;
  std::uint64_t available_ = 0;  // combinations of the last records
  std::uint32_t batches_ = 0;
  bool has_ended_ = false;

  machine::Turns turns_;
  TableCounts counts_;
  std::exception_ptr failure_;
};

}  // namespace

TableCounts write_rows(CsvFile* file, const RowQuestion& question, const TableOptions& options,
                       DecimalMark declared, const Context& context, const Writer& writer) {
  return Stream{file, question, options, declared, context, writer}.run();
}

}  // namespace sagui::table
