// Answers the queries in a block of whole lines that lie below the titles and the header.
//
//   line --+-- a known shape --------------+--> rows of words --> answers in bulk
//          +-- general reader --+-- words -+          | a row that is refused
//                               +-- anything else ----+--> the line again, with every check and any size
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "spiral/queries/batch.hpp"
#include "spiral/queries/columns.hpp"
#include "spiral/queries/question.hpp"
#include "spiral/queries/shapes.hpp"

namespace sagui::spiral {

/// How far the input has got.
enum class Stage { start, queries, ended };

class Answerer {
 public:
  Answerer(Question& question, const Columns& columns, InstructionSet set, Locator locate,
           text::Output& output)
      : question_{question}, columns_{columns}, set_{set}, locate_{std::move(locate)}, output_{output} {}

  /// Returns how many lines it read. A bad line throws, with the answers before it in the output.
  std::uint64_t answer(std::string_view block);

  [[nodiscard]] Stage stage() const { return stage_; }

 private:
  void find_lines(std::size_t size);
  void answer_batch();
  bool take_words(std::size_t index, const Fields& fields);
  void answer_rows();
  void answer_carefully(std::string_view line, const Fields& fields);

  Question& question_;
  const Columns& columns_;
  InstructionSet set_;
  Locator locate_;
  text::Output& output_;
  Stage stage_ = Stage::start;
  Batch batch_;
  std::size_t answered_ = 0;        // of its rows
  std::unique_ptr<Shapes> shapes_;  // once a block is long enough to pay for it
};

}  // namespace sagui::spiral
