#include "sagui/model.hpp"

#include <unordered_set>

#include "formula/name_errors.hpp"
#include "formula/read.hpp"
#include "machine/context_scope.hpp"
#include "model/file.hpp"
#include "render/dot.hpp"
#include "render/values_up.hpp"
#include "text/format.hpp"
#include "text/json.hpp"
#include "text/unicode.hpp"
#include "workbook/archive.hpp"

namespace sagui {
namespace {

using formula::NodeId;

Context context_of(const ModelOptions& options) {
  Context context = options.context;
  if (options.unlimited) context.max_work = unlimited_work;
  return context;
}

template <class... Input>
std::shared_ptr<const model::File> read(const ModelOptions& options, const Input&... input) {
  const machine::ContextScope scope{options.context};
  formula::Source source{options.decimal};
  source.add(options.file, input...);
  const std::string_view bytes = source.text(source.file());
  if (!workbook::is_spreadsheet(options.file, bytes)) {
    if (!options.sheet.empty())
      throw NameError{Location{.file = options.file}, "a sheet is named, and this is not a workbook"};
    return std::make_shared<const model::File>(std::move(source), options);
  }
  formula::Source none{options.decimal};
  none.add(options.file, "");
  return std::make_shared<const model::File>(std::move(none), ModelOptions{.truncate = options.truncate},
                                             true,
                                             std::make_shared<const workbook::Workbook>(bytes, options));
}

workbook::Question values_question(std::span<const std::string> names, Format format = Format::text) {
  return {.names = {names.begin(), names.end()},
          .wants_all = names.empty(),
          .shows_labels = format == Format::text};
}

std::vector<NodeId> asked_for(const model::File& file, std::span<const std::string> names) {
  if (names.empty()) return file.definitions(false);
  std::vector<NodeId> ids;
  for (const std::string& name : names) ids.push_back(formula::require_value(file.graph, name));
  return ids;
}

}  // namespace

Model::Model(std::string_view text, const ModelOptions& options)
    : context_{context_of(options)}, file_{read(options, text)} {}

Model::Model(const Reader& reader, std::optional<std::uint64_t> size, const ModelOptions& options)
    : context_{context_of(options)}, file_{read(options, reader, size)} {}

Model Model::without_text(const ModelOptions& options) {
  const machine::ContextScope scope{options.context};
  formula::Source source{options.decimal};
  source.add("", "");
  return {context_of(options), std::make_shared<const model::File>(std::move(source), options, true)};
}

Model Model::with(Context context) const {
  Model copy = *this;
  copy.context_ = context;
  return copy;
}

const std::vector<Note>& Model::notes() const { return file_->graph.notes(); }

std::vector<Note> Model::notes_on_conditions() const {
  constexpr std::size_t max_notes = 10;
  const formula::Graph& graph = file_->graph;
  std::vector<Note> notes;
  std::unordered_set<NodeId> noted;
  for (const NodeId condition : graph.conditions()) {
    for (const NodeId used : graph.names_used_by(condition)) {
      if (graph[used].op != formula::Op::missing || notes.size() == max_notes || !noted.insert(used).second)
        continue;
      notes.push_back({graph.locate_use(condition, used), "this line is read as a condition, and its " +
                                                              text::quoted(graph.name(used)) +
                                                              " is not defined"});
    }
  }
  return notes;
}

Number Model::read_number(std::string_view text, std::string label) const {
  const Real value = read_real(text, label);
  if (value.rational() != nullptr) return *value.rational();
  throw ValueError{Location{.file = std::move(label)},
                   text::quoted(text) + " is not rational",
                   {},
                   ErrorCode::not_rational};
}

Real Model::read_real(std::string_view text, std::string label) const {
  const machine::ContextScope scope{context_};
  const auto [graph, node] = formula::read_expression(file_->graph, std::move(label), text);
  const auto is_constant = [&typed = graph](NodeId id) { return typed[id].op == formula::Op::constant; };
  if (!std::ranges::all_of(graph.names_used_by(node), is_constant) || is_comparison(graph[node].op)) {
    throw SyntaxError{
        graph.source().locate(0), text::quoted(text) + " is not a number",
        text::format("write it like 42, -0{}5, 1e6, 1_000 or 7/2", graph.source().decimal_char())};
  }
  return program::values_of(graph, std::array{node}, program::Division::exact).front().real();
}

Model Model::for_question(const workbook::Question& question) const {
  const machine::ContextScope scope{context_};
  if (!file_->workbook) return *this;
  return {context_, std::make_shared<const model::File>(file_->workbook->compile(question), file_->division)};
}

Number Model::value(std::string_view name) const {
  if (file_->workbook) return for_question({.names = {std::string{name}}}).value(name);
  return file_->rational(formula::require_value(file_->graph, name), real(name));
}

Real Model::real(std::string_view name) const {
  if (file_->workbook) return for_question({.names = {std::string{name}}}).real(name);
  const machine::ContextScope scope{context_};
  return file_->value(formula::require_value(file_->graph, name));
}

Real Model::evaluate(std::string_view formula) const {
  if (file_->workbook) return for_question({.formulas = {{"<formula>", formula}}}).evaluate(formula);
  const machine::ContextScope scope{context_};
  const auto [graph, node] = formula::read_expression(file_->graph, "<formula>", formula);
  return program::values_of(graph, std::array{node}, file_->division).front().real();
}

void Model::for_each_value(std::span<const std::string> names,
                           const std::function<void(std::string_view, const Number&)>& visit) const {
  if (file_->workbook) return for_question(values_question(names)).for_each_value(names, visit);
  for_each_real(names, [&](std::string_view name, const Real& value) {
    visit(name,
          value.rational() != nullptr ? *value.rational() : file_->rational(file_->graph.find(name), value));
  });
}

void Model::for_each_real(std::span<const std::string> names,
                          const std::function<void(std::string_view, const Real&)>& visit) const {
  if (file_->workbook) return for_question(values_question(names)).for_each_real(names, visit);
  const machine::ContextScope scope{context_};
  const std::vector<NodeId> ids = asked_for(*file_, names);
  const std::vector<program::Value> values = program::values_of(file_->graph, ids, file_->division);
  const Context unmetered{.max_work = unlimited_work,
                          .cancel = context_.cancel};  // the visitor's arithmetic is its own
  const machine::ContextScope visiting{unmetered};
  std::unordered_set<NodeId> visited;
  for (std::size_t index = 0; index < ids.size(); ++index) {
    machine::check_cancelled();
    if (names.empty()) {
      visit(file_->graph.name(ids[index]), values[index].real());
    } else if (visited.insert(ids[index]).second) {
      visit(names[index], values[index].real());
    }
  }
}

void Model::write_values(std::span<const std::string> names, const Writer& writer, const Style& style,
                         Format format) const {
  if (file_->workbook)
    return for_question(values_question(names, format)).write_values(names, writer, style, format);
  text::Output out{writer};
  if (format == Format::json) out << R"({"values": {)";
  std::string_view separator;
  for_each_real(names, [&](std::string_view name, const Real& value) {
    try {
      if (format == Format::json) {
        out << std::exchange(separator, ", ") << text::json_string(name) << ": "
            << to_json(value, style, context_);
      } else {
        out << to_text(name, value, style, context_) << '\n';
      }
    } catch (LimitError& error) {
      error.place_at(file_->graph.locate(file_->graph.find(name)));
      throw;
    }
  });
  if (format == Format::json) out << "}}\n";
  out.flush();
}

void Model::explain(std::span<const std::string> names, const Writer& writer) const {
  if (file_->workbook) return for_question(values_question(names)).explain(names, writer);
  const machine::ContextScope scope{context_};
  text::Output out{writer};
  out << "From the numbers up:\n";
  render::write_values_up(out, file_->graph, file_->division, asked_for(*file_, names));
  out.flush();
}

void Model::write_graph(const Writer& writer, std::optional<std::string_view> name,
                        std::optional<std::string_view> highlight) const {
  if (file_->workbook) {
    workbook::Question question{.wants_all = !name};
    for (const auto& typed : {name, highlight}) {
      if (typed) question.names.emplace_back(*typed);
    }
    return for_question(question).write_graph(writer, name, highlight);
  }
  const machine::ContextScope scope{context_};
  const formula::Graph& graph = file_->graph;
  const NodeId marked = highlight ? graph.find(*highlight) : formula::no_node;
  if (highlight && marked == formula::no_node) throw formula::undefined_name(graph, graph.file(), *highlight);
  text::Output out{writer};
  const std::vector<NodeId> targets =
      name ? std::vector{formula::require_defined(graph, *name)} : file_->definitions(true);
  render::write_dot(out, graph, file_->division, targets, marked);
  out.flush();
}

}  // namespace sagui
