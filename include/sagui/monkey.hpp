// Monkey Math (Advent of Code 2022, day 21), in the shape that its solvers know.
//
//     const sagui::monkey::Puzzle puzzle{text};
//     std::string one = puzzle.part1();  // "152"
//     std::string two = puzzle.part2();  // "301"
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sagui/model.hpp"

namespace sagui::monkey {

enum class Operator : char { add = '+', subtract = '-', multiply = '*', divide = '/' };

/// What a monkey yells: a number, or else `left op right`.
struct Job {
  std::optional<Number> number;
  std::string left;
  Operator op = Operator::add;
  std::string right;
};

/// Parsed once. Copies are cheap, and any number of threads may use one at once. Every failure is a
/// sagui::Error, and each part can be asked for even if the other fails.
class Puzzle {
 public:
  explicit Puzzle(std::string_view text);
  /// For a file's name in errors, settings, truncating division or a Context.
  explicit Puzzle(Model model);

  /// The value of `root`, whole: `152`, `7/2`.
  [[nodiscard]] std::string part1() const;
  /// Every `humn` at which the two operands of `root` are equal: `301`, `-7, 7`, or `no solution`.
  [[nodiscard]] std::string part2() const;
  /// Any monkey's value, as part1() writes it.
  [[nodiscard]] std::string value(std::string_view name) const;
  /// One line on the method.
  [[nodiscard]] static std::string notes();

  /// False for `root: a = b`, as people edit the file for part 2.
  [[nodiscard]] bool has_part1() const;
  [[nodiscard]] Number part1_value() const;
  /// A writer is given what explain_part2() returns.
  [[nodiscard]] Solutions part2_solutions(const Writer& explanation = {}) const;
  /// Whether part 2 has this solution. It is evaluated there, not solved.
  [[nodiscard]] bool is_answer(const Number& humn) const;
  /// The integers that pass if every `/` truncates, as in C++ and Go.
  [[nodiscard]] Solutions truncating_solutions() const;

  /// The explanation, as lines of text: the values going up, and each inverse step going down.
  [[nodiscard]] std::string explain_part1() const;
  [[nodiscard]] std::string explain_part2() const;
  /// Both operands of `root` at this `humn`, exactly and under truncating division, as lines of text.
  [[nodiscard]] std::string explain_trial(const Number& humn) const;

  /// In file order.
  [[nodiscard]] std::vector<std::string> names() const;
  /// Throws SyntaxError for a line that is neither a number nor two names around one of the four operators.
  [[nodiscard]] Job job(std::string_view name) const;
  [[nodiscard]] const Model& model() const { return model_; }

 private:
  struct Shared;

  Model model_;
  std::shared_ptr<Shared> shared_;
};

/// Solutions as part2() writes them: rationals whole and bare, separated by commas.
std::string to_answer(const Solutions& solutions, const Style& style = {}, const Context& context = {});

}  // namespace sagui::monkey
