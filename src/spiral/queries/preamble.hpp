// The lines above the first query: comments, titles, and a header that says where the numbers stand.
//
// Some lines could be a title or a header, as "Cell numbers" and "id N" could. Such a line is the header if
// the next one is a row with as many fields.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sagui/spiral_text.hpp"
#include "spiral/queries/header.hpp"

namespace sagui::spiral {

class Preamble {
 public:
  Preamble(const Form& form, const QueryOptions& options) : form_{form}, options_{options} {}

  /// Takes its lines from the start of the text, which is the next whole lines of the input, and returns the
  /// rest. Throws if they leave the order of the columns in doubt.
  std::string_view read(std::string_view text);

  [[nodiscard]] std::uint64_t lines() const { return lines_; }
  /// Final once read() has returned any text.
  [[nodiscard]] const Columns& columns() const { return columns_; }

  /// Throws the error for an input that has ended without a query.
  [[noreturn]] void refuse_empty_input();

 private:
  struct Line {
    Location where;
    std::string quoted;
  };
  struct Candidate {
    Header header;
    Line line;
    bool is_comment = false;
  };

  bool take(std::string_view line);
  void take_comment(std::string_view line, std::string_view comment);
  void take_title(std::string_view line, std::optional<Header> header);
  [[nodiscard]] bool is_row_of_candidate(std::string_view line, const Fields& fields) const;
  void skip(Line title);
  void skip_candidate();
  void finish(const Columns& columns);
  [[nodiscard]] Location locate(std::string_view line, std::size_t offset = 0) const;
  [[nodiscard]] SyntaxError bad_header(Location where, std::string_view cause) const;

  const Form& form_;
  const QueryOptions& options_;
  std::uint64_t lines_ = 0;
  bool finished_ = false;
  Columns columns_{};
  std::optional<Candidate> candidate_;  // the line above, if it may be the header
  std::optional<SyntaxError> doubt_;    // thrown at the first query, unless a header comes before it
  std::uint64_t titles_ = 0;
  Line first_titles_;
};

}  // namespace sagui::spiral
