// The second front end. A formula file is one graph for all its questions. A workbook gives each question a
// graph of its own, since what folds away depends on which cells the question changes.
#pragma once

#include "formula/graph.hpp"
#include "sagui/model.hpp"
#include "workbook/names.hpp"

namespace sagui::workbook {

struct Question {
  /// Texts in the formula language, such as a goal, each after what errors call it.
  std::vector<std::pair<std::string, std::string_view>> formulas = {};
  std::vector<std::string> names = {};
  /// Those whose values will be replaced: a table's columns, and the unknown.
  std::vector<std::string> inputs = {};
  /// Every cell whose formula gives a number.
  bool wants_all = false;
  /// Whether a cell that was not typed is called `B7 (Payment)` or `B7`.
  bool shows_labels = true;
  /// Only to learn its names: no note is given, and a name need not be known.
  bool is_a_trial = false;
};

struct Compiled {
  formula::Graph graph;
  std::vector<formula::NodeId> all;  ///< If they were wanted, in reading order.
};

class Workbook : public std::enable_shared_from_this<Workbook> {
 public:
  Workbook(std::string_view bytes, ModelOptions its_options);

  [[nodiscard]] Compiled compile(const Question& question) const;

  const ModelOptions options;
  const Book book;
  const Names names;
};

}  // namespace sagui::workbook
