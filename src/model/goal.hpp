// A goal as its user put it, compiled for rows of inputs. It does not change.
#pragma once

#include "formula/read.hpp"
#include "model/file.hpp"
#include "model/goal_seek.hpp"

namespace sagui::model {

/// The texts of a question, parsed.
struct Typed {
  Typed(const File& file, std::string_view goal_text, const SolveOptions& options);

  /// The graphs in which its names are looked up. The first has the goal and the conditions.
  [[nodiscard]] std::vector<const formula::Graph*> graphs() const;

  const formula::Graph& file_graph;
  std::optional<formula::Expression> goal;
  std::optional<formula::Expression> objective;
};

class Goal {
 public:
  /// The file must outlive it.
  Goal(const File& file, std::string_view goal_text, std::string_view unknown_name,
       const std::vector<std::string>& inputs, SolveOptions its_options);
  Goal(const Goal&) = delete;
  Goal& operator=(const Goal&) = delete;

  /// `asking` is the options, perhaps with other notes.
  [[nodiscard]] Solutions ask(std::span<const Number> row, const SolveOptions& asking,
                              bool is_in_a_hurry = false) const;

  /// Its definition's value for the row, if it has one.
  [[nodiscard]] std::optional<Real> own_value(std::span<const Number> row) const;

  const program::Division division;
  const SolveOptions options;
  const Typed typed;
  const std::size_t input_count;
  std::string unknown;
  Comparisons goal;
  Comparisons conditions;
  std::optional<program::Program> objective;
  /// For the notes: the file's other named comparisons, as outputs.
  std::optional<program::Program> equations;

 private:
  [[nodiscard]] std::string infer_unknown(const std::vector<std::string>& inputs) const;
  void compile_goal_and_conditions(std::span<const formula::NodeId> ids);
  void compile_equations(std::span<const formula::NodeId> ids);
  [[nodiscard]] std::optional<Solutions> nearest_in_a_window(std::span<const Number> row,
                                                             const SolveOptions& asking) const;
  void optimise(std::span<const Number> row, const SolveOptions& asking, const algebra::Answer& feasible,
                Solutions& solutions) const;

  std::optional<program::Program> own_;
};

/// By name. One that the graph lacks is no_node.
std::vector<formula::NodeId> find_inputs(std::span<const formula::Graph* const> graphs, std::size_t which,
                                         std::span<const std::string> names);

void check_row(std::span<const Number> row, std::size_t inputs);

}  // namespace sagui::model
