// A kind of query, and its two ways to an answer: rows of machine words in bulk, and one line with every
// check.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "sagui/spiral_text.hpp"
#include "spiral/queries/fields.hpp"
#include "spiral/rows.hpp"
#include "text/output.hpp"

namespace sagui::spiral {

/// Gives the place of a byte of the input. It is called only on failure.
using Locator = std::function<Location(const char*)>;

/// It keeps room to work in, so each thread has its own.
class Question {
 public:
  Question(const Form& line_form, const QueryOptions& options)
      : form{line_form}, set_{options.instruction_set} {}
  virtual ~Question() = default;

  /// Answers at most `max_rows` rows, up to the first that is invalid or does not fit machine words, and
  /// returns how many it answered.
  virtual std::size_t answer_rows(const std::uint64_t* words, std::size_t rows, text::Output& output) = 0;

  /// Answers `form.width` whole numbers of any size, or throws. False for the line that ends the queries.
  virtual bool answer_line(const Fields& fields, const Locator& locate, text::Output& output) = 0;

  const Form& form;

 protected:
  InstructionSet set_;
  alignas(64) std::array<Point, max_rows> points_;
  alignas(64) Words<1> cells_{};
  alignas(64) Words<2> pairs_{};
};

std::unique_ptr<Question> kata_question(const QueryOptions& options);
std::unique_ptr<Question> kata_reverse_question(const QueryOptions& options);
std::unique_ptr<Question> xy_question(const QueryOptions& options);
std::unique_ptr<Question> index_question(const QueryOptions& options);

}  // namespace sagui::spiral
