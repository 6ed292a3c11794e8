#include "spiral/queries/preamble.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <utility>

#include "spiral/numeral.hpp"
#include "text/format.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::spiral {
namespace {

constexpr std::uint64_t max_titles_named = 10;

bool has_digit(std::string_view text) { return std::ranges::any_of(text, text::is_digit); }

/// Whether some word has letters and no digit, as `Round` has but `1O` and `x=1` have not.
bool has_word(std::string_view line) {
  bool letters = false;
  bool digits = false;
  while (!line.empty()) {
    const text::Character next = text::first_character(line);
    if (line[0] == ',' || line[0] == ';' || text::space_size(line) > 0) {
      if (letters && !digits) return true;
      letters = digits = false;
    }
    const char kind = *utf8proc_category_string(static_cast<utf8proc_int32_t>(next.code));
    letters = letters || kind == 'L';
    digits = digits || text::is_digit(line[0]);
    line.remove_prefix(next.size);
  }
  return letters && !digits;
}

/// A number, or what programs write for one that is missing.
bool could_be_data(std::string_view field) {
  constexpr std::array<std::string_view, 8> absent{"", "NaN", "nan", "NA", "N/A", "null", "NULL", "None"};
  return Numeral{field}.looks_numeric() || std::ranges::contains(absent, field);
}

bool could_be_title(std::string_view line, const Fields& fields) {
  line.remove_suffix(fields.comment.size());
  return !could_be_data(fields.first[0]) && !could_be_data(fields.last) &&
         (!has_digit(line) || has_word(line));
}

}  // namespace

std::string_view Preamble::read(std::string_view text) {
  while (!finished_ && !text.empty()) {
    const std::string_view line = text::line_around(text, 0);
    if (!take(line)) break;
    ++lines_;
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return text;
}

/// False if the line is the first row.
bool Preamble::take(std::string_view line) {
  if (const std::size_t foreign = text::find_foreign_byte(line); foreign != std::string_view::npos) {
    throw text::not_utf8(locate(line, foreign));
  }
  const Fields fields = split_fields(line);
  const bool is_sound = fields.fault == Fields::Fault::none;
  if (is_row_of_candidate(line, fields)) {
    const Candidate& above = *candidate_;
    if (!above.header.fault.empty()) throw bad_header(above.line.where, above.header.fault);
    finish(above.header.columns);
    return false;
  }
  if (is_sound && fields.count == 0) {
    take_comment(line, fields.comment);
    return true;
  }
  skip_candidate();
  std::optional<Header> header = is_sound ? read_header(line, form_) : std::nullopt;
  if (header && header->fault.empty() && !header->may_be_sentence) {
    finish(header->columns);
    return true;
  }
  if (is_sound && could_be_title(line, fields)) {
    take_title(line, std::move(header));
    return true;
  }
  if (doubt_) throw SyntaxError{*doubt_};
  finish({});
  return false;
}

bool Preamble::is_row_of_candidate(std::string_view line, const Fields& fields) const {
  if (!candidate_ || text::skip_spaces(line).starts_with("# ") || !has_digit(line)) return false;
  const Columns& columns = candidate_->header.columns;
  if (!candidate_->header.fault.empty()) return fields.count == columns.count;
  if (candidate_->header.reads_as_prose && may_be_one_number(fields)) return false;
  const Fields row = columns.split(line);
  // Under a comment, a row that is a query as it stands leaves the comment a comment.
  return row.count == form_.width
             ? !candidate_->is_comment || fields.count != form_.width
             : row.fault != Fields::Fault::row_length && row.fault != Fields::Fault::none;
}

/// Some programs write their header as a comment, and some call the column of row numbers `#`.
void Preamble::take_comment(std::string_view line, std::string_view comment) {
  if (comment.empty()) return;
  if (mentions_another_order(comment, form_, true)) {
    doubt_.emplace(locate(line), "this comment may be a header, which changes the order of the columns",
                   text::format("remove the '#' to obey it, or the line to read {}", form_.names));
  }
  const std::string_view names = text::trimmed(comment.substr(comment.starts_with("# ") ? 2 : 0));
  if ((candidate_ && !candidate_->is_comment) || names.contains(' ')) return;
  std::optional<Header> header = read_header(names, form_);
  if (header && header->fault.empty() && header->columns.has_others) {
    candidate_ = Candidate{std::move(*header), {}, true};
  }
}

void Preamble::take_title(std::string_view line, std::optional<Header> header) {
  Line title{locate(line), text::quoted(text::skip_spaces(line))};
  if (header && !header->may_be_sentence) {
    doubt_ = bad_header(title.where, header->fault);
  } else if (mentions_another_order(line, form_, false)) {
    doubt_ =
        bad_header(title.where, "this line names the columns in another order, but is not the rows' header");
  }
  if (header && header->may_be_sentence) {
    candidate_ = Candidate{std::move(*header), std::move(title)};
  } else {
    skip(std::move(title));
  }
}

void Preamble::skip(Line title) {
  if (++titles_ == 1) {
    first_titles_ = std::move(title);
  } else if (titles_ <= max_titles_named) {
    first_titles_.quoted += ", " + title.quoted;
  }
}

void Preamble::skip_candidate() {
  if (candidate_ && !candidate_->is_comment) skip(std::move(candidate_->line));
  candidate_.reset();
}

void Preamble::finish(const Columns& columns) {
  finished_ = true;
  columns_ = columns;
  doubt_.reset();
  if (titles_ == 0 || !options_.on_note) return;
  const std::string more = titles_ > max_titles_named
                               ? text::format(" and {} more", text::with_commas(titles_ - max_titles_named))
                               : "";
  options_.on_note(
      {first_titles_.where, text::format("skipped {}{} as {}", first_titles_.quoted, more,
                                         titles_ == 1 ? "a title or header" : "titles or headers")});
}

void Preamble::refuse_empty_input() {
  if (doubt_) throw SyntaxError{*doubt_};
  if (!finished_) {
    skip_candidate();
    finish({});
  }
  throw text::empty_input(options_.file, titles_ > 0 || columns_.width > 0, "queries", form_.example);
}

Location Preamble::locate(std::string_view line, std::size_t offset) const {
  return text::locate(options_.file, line, offset, lines_ + 1);
}

SyntaxError Preamble::bad_header(Location where, std::string_view cause) const {
  return {std::move(where), cause,
          text::format("name each column once ({}); or, if the rows are in the order {}, remove the line",
                       accepted_names(form_), form_.names)};
}

}  // namespace sagui::spiral
