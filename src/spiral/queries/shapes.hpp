// The fast way to read lines. It knows no grammar: it remembers the shapes of those that the general reader
// has accepted.
//
// A file has some dozens of shapes, whichever separators, quotes, signs and line ends it uses. So a line
// costs a hash of where its digits are, one comparison with the shape found, and one shuffle of its bytes.
#pragma once

#include <memory>
#include <string_view>

#include "spiral/queries/batch.hpp"
#include "spiral/queries/question.hpp"

namespace sagui::spiral {

class Shapes {
 public:
  /// The set is not `portable`.
  static std::unique_ptr<Shapes> make(const Form& form, bool has_other_columns, InstructionSet set);
  virtual ~Shapes() = default;

  /// Fills `batch.starts` with the next lines of a block of `size` bytes, from `batch.starts[0]` on, and
  /// guesses their shapes.
  virtual void start(Batch& batch, std::size_t size) = 0;

  /// Appends a row for each query from line `first` on, and returns the first line that it could not read.
  virtual std::size_t read(Batch& batch, std::size_t first) = 0;

  /// Remembers, if there is room, a line that is blank or holds a query in machine words.
  virtual void learn(std::string_view line, const Fields& fields) = 0;
};

}  // namespace sagui::spiral
