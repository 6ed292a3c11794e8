// Joins a table's columns to a question's inputs, and writes its answers as cells.
#include "sagui/table.hpp"

#include "machine/context_scope.hpp"
#include "model/goal.hpp"
#include "program/schedule.hpp"
#include "render/numbers.hpp"
#include "table/rows.hpp"
#include "text/format.hpp"

namespace sagui {
namespace {

using table::Reply;

class Inputs {
 public:
  /// `model` is the part of `whole` that the question needs, and `graphs` are the question's. A setting
  /// overrides its name's column.
  Inputs(const TableOptions& options, const Model& whole, const formula::Graph& model,
         std::span<const formula::Graph* const> graphs)
      : options_{options} {
    if (options.rows)
      file_.emplace(options, table::Names{graphs, whole.file().workbook.get()}, model.decimal());
    leave_out([&model](const std::string& name) {
      const formula::NodeId id = model.find(name);
      return id != formula::no_node && model[id].op != formula::Op::missing &&
             model.locate(id).file != model.file().file;
    });
  }

  /// Those columns then only pass through, as old answers must when a table is asked again.
  void leave_out(const std::function<bool(const std::string&)>& is_left_out) {
    if (!file_) return;
    std::erase_if(file_->columns, [&](const table::Column& column) { return is_left_out(column.name); });
    if (names().empty()) {
      throw NameError{Location{.file = options_.file},
                      "no column sets anything: those with names of the model are answers, or have settings"};
    }
  }

  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> names;
    for (const table::Column& column : file_ ? file_->columns : std::vector<table::Column>{})
      names.push_back(column.name);
    for (const Range& range : options_.vary) names.push_back(range.name);
    return names;
  }

  TableCounts write(const Model& model, const table::RowQuestion& question, const Writer& writer) {
    if (file_ && options_.on_note) tell_notes();
    return table::write_rows(file_ ? &*file_ : nullptr, question, options_, model.file().graph.decimal(),
                             model.context(), writer);
  }

 private:
  void tell_notes() const {
    const auto add = [](std::string& list, const std::string& item) {
      list += (list.empty() ? "" : ", ") + item;
    };
    std::string titles;
    for (const std::string& title : file_->titles) add(titles, title);
    if (!titles.empty()) options_.on_note({{.file = options_.file}, "skipped above the header: " + titles});
    std::string setting;
    std::string others;
    for (std::size_t place = 0; place < file_->header.size(); ++place) {
      const auto column = std::ranges::find(file_->columns, place, &table::Column::place);
      const std::string& cell = file_->header[place];
      if (column != file_->columns.end()) {
        add(setting, text::quoted(cell) + (column->name == cell ? "" : " as " + text::quoted(column->name)));
      } else if (!cell.empty() && !others.ends_with("...")) {
        add(others, others.size() < 100 ? text::quoted(cell) : "...");
      }
    }
    options_.on_note({{.file = options_.file},
                      text::format("columns that set names: {}{}{}", setting.empty() ? "none" : setting,
                                   others.empty() ? "" : "; only copied: ", others)});
  }

  const TableOptions& options_;
  std::optional<table::CsvFile> file_;
};

/// A workbook's cell has several names.
bool are_one(const formula::Graph& graph, std::string_view name, std::string_view other) {
  return name == other || (graph.find(name) != formula::no_node && graph.find(name) == graph.find(other));
}

/// But for one side of the goal, which a column may turn into the target for the other.
bool follows_the_unknown(const model::Typed& typed, std::string_view name, std::string_view unknown) {
  const formula::Graph& graph = *typed.graphs()[0];
  const auto follows = [&](formula::NodeId id) {
    return program::schedule(graph, std::array{id}, std::array{graph.find(unknown)}).inputs[0] !=
           program::no_slot;
  };
  const formula::NodeId id = graph.find(name);
  if (id == formula::no_node || !follows(id)) return false;
  if (!typed.goal) return true;
  const formula::Goal goal = formula::goal_of(*typed.goal);
  return (id != goal.left || !follows(goal.right)) && (id != goal.right || !follows(goal.left));
}

std::string numeral(const Real& value, const Style& style) {
  return (style.exact ? render::show(value, style) : render::show_decimal(value, style)).numeral;
}

std::string cell_of(const Solutions& solutions, const Style& style) {
  if (solutions.pieces.size() == 1 && solutions.pieces[0].is_point())
    return numeral(*solutions.pieces[0].from, style);
  std::string cell;
  for (const render::Piece& piece : render::styled_pieces(solutions.pieces, style)) {
    if (!cell.empty()) cell += " or ";
    cell += piece.is_point ? numeral(*piece.interval.from, piece.from_style) : piece.interval_text(numeral);
  }
  return cell;
}

}  // namespace

TableCounts write_value_table(const Model& model, const std::vector<std::string>& names,
                              const TableOptions& table, const Writer& writer) {
  const machine::ContextScope scope{model.context()};
  const Model trial = model.for_question({.names = names, .wants_all = names.empty(), .is_a_trial = true});
  const formula::Graph& needed = trial.file().graph;
  Inputs inputs{table, model, needed, std::array{&needed}};
  inputs.leave_out([&](const std::string& name) {
    return std::ranges::any_of(names, [&](const std::string& asked) { return are_one(needed, name, asked); });
  });
  const Model part =
      model.for_question({.names = names, .inputs = inputs.names(), .wants_all = names.empty()});
  const formula::Graph& graph = part.file().graph;
  table::RowQuestion question{names};
  if (names.empty()) {
    const std::vector<formula::NodeId> set = model::find_inputs(std::array{&graph}, 0, inputs.names());
    for (const formula::NodeId id : part.file().definitions(false)) {
      if (!std::ranges::contains(set, id)) question.columns.emplace_back(graph.name(id));
    }
  }
  const CompiledValues values = part.compile_values(question.columns, inputs.names());
  question.ask = [&values](std::span<const Number> row, const Style& style, Reply& reply) {
    std::ranges::transform(values.ask(row), reply.cells.begin(),
                           [&style](const Real& value) { return numeral(value, style); });
  };
  return inputs.write(model, question, writer);
}

TableCounts write_solution_table(const Model& model, std::string_view goal_text, std::string_view unknown,
                                 const SolveOptions& options, const TableOptions& table,
                                 const Writer& writer) {
  const machine::ContextScope scope{model.context()};
  SolveOptions quietly = options;
  quietly.working = {};
  quietly.notes.reset();
  workbook::Question rough = model::goal_question(goal_text, unknown, {}, options);
  rough.is_a_trial = true;
  const Model trial = model.for_question(rough);
  const model::Typed typed{trial.file(), goal_text, quietly};
  Inputs inputs{table, model, trial.file().graph, typed.graphs()};
  const std::string sought = unknown.empty()
                                 ? model::Goal{trial.file(), goal_text, {}, inputs.names(), quietly}.unknown
                                 : std::string{unknown};
  inputs.leave_out([&](const std::string& name) {
    return are_one(trial.file().graph, name, sought) ? !options.nearest
                                                     : follows_the_unknown(typed, name, sought);
  });
  const Model part = model.for_question(model::goal_question(goal_text, sought, inputs.names(), options));
  const model::Goal goal{part.file(), goal_text, sought, inputs.names(), quietly};

  table::RowQuestion question{{goal.unknown}};
  const std::string objective = options.maximize + options.minimize;
  if (goal.objective && objective != goal.unknown) question.columns.push_back(objective);
  question.ask = [&](std::span<const Number> row, const Style& style, Reply& reply) {
    const Solutions solutions = goal.ask(row, quietly, true);
    reply.cells[0] = cell_of(solutions, style);
    if (solutions.optimum && reply.cells.size() > 1)
      reply.cells[1] = numeral(*solutions.optimum, {style.digits, style.exact, style.decimal, style.places});
    if (!solutions.undecided.empty()) reply.note = undecided_text(solutions, style, model.context());
    if (!solutions.is_settled()) {
      reply.outcome = Reply::Outcome::failed;
    } else if (solutions.pieces.empty()) {
      SolveOptions with_notes = quietly;
      with_notes.notes = style;
      reply.outcome = Reply::Outcome::no_solution;
      reply.note.insert(0, reply.note.empty() ? "no solution" : "no solution; ");
      for (const std::string& note : goal.ask(row, with_notes, false).notes) reply.note += "; " + note;
    }
  };
  return inputs.write(model, question, writer);
}

}  // namespace sagui
