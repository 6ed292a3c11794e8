// A file of named formulas, or a workbook: its values, and the inputs that meet a goal. See docs/language.md
// and docs/workbooks.md.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sagui/error.hpp"
#include "sagui/print.hpp"
#include "sagui/question.hpp"
#include "sagui/solutions.hpp"
#include "sagui/stream.hpp"

namespace sagui {

namespace model {
class File;
}
namespace workbook {
struct Question;
}

struct ModelOptions {
  /// What errors call the text.
  std::string file = "<input>";
  /// Each is `NAME=EXPR`, and replaces a definition or supplies a missing one.
  std::vector<std::string> settings = {};
  /// Every `/` rounds toward zero, and an unknown is an integer.
  bool truncate = false;
  /// Lifts the context's limit on work.
  bool unlimited = false;
  /// Of the text, the settings and the goals, and of the numbers in explanations and graphs.
  DecimalMark decimal = DecimalMark::undeclared;
  /// For reading the text, and for each question.
  Context context = {};
  /// What errors call a setting.
  std::string settings_label = "<setting>";
  /// In a workbook: the sheet of each name that does not give one.
  std::string sheet = {};
  /// In a workbook: is told what each question's names stand for, and which cells keep their saved values. It
  /// is called on the thread that asks.
  std::function<void(const Note&)> on_note = {};
};

struct SolveOptions {
  /// Both included.
  std::optional<Real> min = {};
  std::optional<Real> max = {};
  bool integer = false;
  /// If set, it is given the explanation, as a person would check it.
  Writer working = {};
  /// The unknown is a multiple of this positive number. `integer` is a step of 1.
  std::optional<Number> step = {};
  /// At most one of these formulas. The solutions are then those that give its global optimum.
  std::string maximize = {};
  std::string minimize = {};
  /// Only the solution that is nearest to the unknown's own value; on a tie, both.
  bool nearest = false;
  /// If set, the Solutions get notes, whose numbers have this style.
  std::optional<Style> notes = {};
};

/// Parsed once, in time linear in the text, of which it keeps a copy. It never changes afterwards: copies are
/// cheap, and any number of threads may ask questions at once. Every failure is a sagui::Error.
///
/// A question evaluates only what it needs, so an undefined name, a cycle or a division by zero elsewhere in
/// the file is no error.
///
/// The text may be the bytes of an .xlsx or .xlsm workbook, whose cells are then the names. Each question
/// reads the formulas that it needs anew, so ask for many names in one call, or compile it.
class Model {
 public:
  explicit Model(std::string_view text, const ModelOptions& options = {});
  /// Reads the text to its end. `size`, where it is known, saves growing the buffer.
  Model(const Reader& reader, std::optional<std::uint64_t> size, const ModelOptions& options);

  /// With no text: its only definitions are the settings.
  static Model without_text(const ModelOptions& options = {});

  /// The same model, whose questions are asked under other limits.
  [[nodiscard]] Model with(Context context) const;
  [[nodiscard]] const Context& context() const { return context_; }

  /// What was skipped while reading, such as a title.
  [[nodiscard]] const std::vector<Note>& notes() const;

  /// A note for each undefined name in a condition. Only solve() applies conditions.
  [[nodiscard]] std::vector<Note> notes_on_conditions() const;

  /// A number such as `-1/3`, `$12.50` or `2024-01-15`, read as the model's text would be. Errors call it
  /// `label`.
  [[nodiscard]] Number read_number(std::string_view text, std::string label = "<number>") const;
  /// The same, and it may be irrational: `2*pi`.
  [[nodiscard]] Real read_real(std::string_view text, std::string label = "<number>") const;

  /// Linear in what the name needs. Asking for every name in turn is linear in all, not quadratic,
  /// and a pass over the text for each different error.
  [[nodiscard]] Real real(std::string_view name) const;
  /// The same, and a ValueError with ErrorCode::not_rational unless it is rational.
  [[nodiscard]] Number value(std::string_view name) const;

  /// The value of a formula of the model's names, such as `2 ^ 0.5`. Errors call it `<formula>`.
  [[nodiscard]] Real evaluate(std::string_view formula) const;

  /// Evaluates the names and then visits each once. With no names: every value, in file order.
  void for_each_real(std::span<const std::string> names,
                     const std::function<void(std::string_view name, const Real& value)>& visit) const;
  /// The same, for values that must be rational.
  void for_each_value(std::span<const std::string> names,
                      const std::function<void(std::string_view name, const Number& value)>& visit) const;

  /// Writes what for_each_real() visits, as lines `name = value` or as `{"values": {...}}`.
  void write_values(std::span<const std::string> names, const Writer& writer, const Style& style = {},
                    Format format = Format::text) const;

  /// Writes how the names' values (with no names: all values) come about.
  void explain(std::span<const std::string> names, const Writer& writer) const;

  /// Every real value of `unknown` that meets `goal`, which is `profit >= 0` or an equation's name, and
  /// every condition that depends on it. With an empty goal, the conditions are the goal. With an empty
  /// unknown, it is the one name that is needed and not defined.
  /// What it can neither prove nor rule out is in `undecided`: look at that before you rely on the rest being
  /// all.
  [[nodiscard]] Solutions solve(std::string_view goal, std::string_view unknown,
                                const SolveOptions& options = {}) const;

  /// Writes SVG: both sides of that goal, or else the objective, against the unknown, with the solutions
  /// marked.
  void write_plot(const Writer& writer, std::string_view goal, const SolveOptions& options,
                  const Solutions& solutions, const Style& style = {}) const;

  /// For many rows of inputs. An input is any name that is defined or used, and the row's number takes the
  /// place of its definition. With `nearest` the unknown may be an input, which gives its own value.
  [[nodiscard]] CompiledValues compile_values(const std::vector<std::string>& names,
                                              const std::vector<std::string>& inputs) const;
  [[nodiscard]] CompiledGoal compile_goal(std::string_view goal, std::string_view unknown,
                                          const std::vector<std::string>& inputs,
                                          const SolveOptions& options = {}) const;

  /// Writes Graphviz DOT for what `name` needs, or for the whole file. With `highlight`, the paths to that
  /// name stand out, and each branch that does not depend on it is folded into its value.
  void write_graph(const Writer& writer, std::optional<std::string_view> name = {},
                   std::optional<std::string_view> highlight = {}) const;

  /// For Sagui's own use.
  [[nodiscard]] const model::File& file() const { return *file_; }
  [[nodiscard]] Model for_question(const workbook::Question& question) const;

 private:
  Model(Context context, std::shared_ptr<const model::File> file)
      : context_{context}, file_{std::move(file)} {}

  Context context_;
  std::shared_ptr<const model::File> file_;
};

}  // namespace sagui
