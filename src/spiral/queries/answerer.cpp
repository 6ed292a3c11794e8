#include "spiral/queries/answerer.hpp"

#include <utility>

#include "spiral/numeral.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::spiral {
namespace {

std::string_view without_end(std::string_view line) {
  line.remove_suffix(line.ends_with("\r\n") ? 2 : 1);
  return line;
}

void check_row(const Fields& fields, const Columns& columns, const Locator& locate) {
  using enum Fields::Fault;
  switch (fields.fault) {
    case none: return;
    case failed_cell:
      throw SyntaxError{locate(fields.last.data()),
                        text::quoted(fields.last) + " is a spreadsheet's failed cell",
                        "correct the cell; only if it is a comment, write '# ' before it"};
    case open_quote:
      throw SyntaxError{locate(fields.last.data()), "the quote is not closed on this line",
                        "close it, and keep each row on one line"};
    case row_length:
      throw SyntaxError{
          locate(fields.last.data()),
          text::format("the row does not have the header's {} fields", columns.count),
          text::format("separate them by {} as the header does, and put quotes around a field that holds one",
                       columns.separator == ' '    ? "spaces"
                       : columns.separator == '\t' ? "tabs"
                       : columns.separator == ','  ? "commas"
                                                   : "semicolons")};
    case row_or_comment:
      throw SyntaxError{locate(fields.last.data()), "this line may be a row or a comment",
                        "put quotes around its first field if it is a row, or else remove the line"};
  }
}

void check_fields(const Fields& fields, const Form& form, const Locator& locate) {
  for (const std::string_view field : std::span{fields.first}.first(std::min(fields.count, form.width))) {
    if (field.empty()) {
      throw SyntaxError{locate(field.data()), "the field is empty", "fill it in, or remove the row"};
    }
    if (!Numeral{field}.is_whole()) throw not_whole(field, locate(field.data()));
  }
  if (fields.count == form.width) return;
  const bool too_many = fields.count > form.width;
  throw SyntaxError{
      locate(too_many ? fields.first[form.width].data() : fields.last.data() + fields.last.size()),
      text::format("expected {}, but the line has {} field{}", form.names, fields.count,
                   fields.count == 1 ? "" : "s"),
      text::format("write one query a line, such as '{}'{}", form.example,
                   too_many ? ", with no separator inside a number" : "")};
}

}  // namespace

std::uint64_t Answerer::answer(std::string_view block) {
  constexpr std::size_t worth_learning = 512;  // bytes
  if (!shapes_ && block.size() >= worth_learning && set_ != InstructionSet::portable)
    shapes_ = Shapes::make(question_.form, columns_.has_others, set_);
  std::uint64_t lines = 0;
  batch_.block = block.data();
  batch_.starts[0] = 0;
  while (batch_.starts[0] < block.size() && stage_ != Stage::ended) {
    find_lines(block.size());
    answer_batch();
    lines += batch_.lines;
    batch_.starts[0] = batch_.starts[batch_.lines];
  }
  return lines;
}

void Answerer::find_lines(std::size_t size) {
  if (shapes_) return shapes_->start(batch_, size);
  const char* const block = batch_.block;
  std::uint32_t at = batch_.starts[0];
  for (batch_.lines = 0; batch_.lines < max_rows && at < size; batch_.starts[++batch_.lines] = at) {
    while (!text::is_line_end(block[at])) ++at;
    at += block[at] == '\r' && block[at + 1] == '\n' ? 2 : 1;
  }
}

void Answerer::answer_batch() {
  batch_.rows = batch_.skips = answered_ = 0;
  for (std::size_t index = 0; index < batch_.lines && stage_ != Stage::ended; ++index) {
    if (shapes_) index = shapes_->read(batch_, index);
    if (index == batch_.lines) break;
    const std::string_view line = without_end(batch_.line(index));
    const Fields fields = columns_.split(line);
    if (take_words(index, fields)) {
      if (shapes_) shapes_->learn(batch_.line(index), fields);
    } else {
      answer_rows();
      if (stage_ != Stage::ended) answer_carefully(line, fields);
    }
    if (batch_.rows + batch_.skips == index) batch_.skip(index);
  }
  answer_rows();
}

/// Whether the line is blank, or a query in machine words, which becomes a row.
bool Answerer::take_words(std::size_t index, const Fields& fields) {
  const std::string_view free_text = columns_.count > columns_.width ? batch_.line(index) : fields.comment;
  if (fields.fault != Fields::Fault::none ||
      (!free_text.empty() && text::find_foreign_byte(free_text) != std::string_view::npos)) {
    return false;
  }
  if (fields.count != question_.form.width) return fields.count == 0;
  for (std::size_t field = 0; field < fields.count; ++field) {
    const Numeral numeral{fields.first[field]};
    const std::optional<std::uint64_t> word = question_.form.is_signed
                                                  ? std::optional<std::uint64_t>{numeral.word<std::int64_t>()}
                                                  : numeral.word<std::uint64_t>();
    if (!word) return false;
    batch_.words[batch_.rows * fields.count + field] = *word;
  }
  ++batch_.rows;
  stage_ = Stage::queries;
  return true;
}

void Answerer::answer_rows() {
  const std::size_t rows = batch_.rows;
  for (std::size_t row = std::exchange(answered_, rows); row < rows && stage_ != Stage::ended; ++row) {
    row += question_.answer_rows(&batch_.words[row * question_.form.width], rows - row, output_);
    if (row == rows) break;
    const std::string_view line = without_end(batch_.line_of_row(row));
    answer_carefully(line, columns_.split(line));
  }
}

void Answerer::answer_carefully(std::string_view line, const Fields& fields) {
  if (const std::size_t foreign = text::find_foreign_byte(line); foreign != std::string_view::npos) {
    throw text::not_utf8(locate_(&line[foreign]));
  }
  check_row(fields, columns_, locate_);
  check_fields(fields, question_.form, locate_);
  stage_ = question_.answer_line(fields, locate_, output_) ? Stage::queries : Stage::ended;
}

}  // namespace sagui::spiral
