#include <mutex>

#include "formula/name_errors.hpp"
#include "formula/operations.hpp"
#include "formula/titles.hpp"
#include "machine/context_scope.hpp"
#include "monkey/explain.hpp"
#include "monkey/sides.hpp"
#include "render/numbers.hpp"
#include "sagui/monkey.hpp"

namespace sagui::monkey {

using formula::NodeId;
using formula::Op;

/// Both parts start from the same Sides, which are worked out once, by whichever is asked first.
struct Puzzle::Shared {
  const Sides& sides(const model::File& file) {
    const std::lock_guard lock{mutex};
    if (!known) known.emplace(file.graph, file.division);
    return *known;
  }

  std::mutex mutex;
  std::optional<Sides> known;
};

Puzzle::Puzzle(std::string_view text) : Puzzle{Model{text}} {}

Puzzle::Puzzle(Model model) : model_{std::move(model)}, shared_{std::make_shared<Shared>()} {
  if (model_.file().workbook)
    throw SyntaxError{model_.file().graph.file(), "this is a workbook, and a puzzle is text"};
}

std::string Puzzle::part1() const { return part1_value().to_string(); }

std::string Puzzle::part2() const { return to_answer(part2_solutions(), {}, model_.context()); }

std::string Puzzle::value(std::string_view name) const { return model_.value(name).to_string(); }

std::string Puzzle::notes() {
  return "Evaluates every monkey once in exact fractions, then undoes each step from root down to humn.";
}

bool Puzzle::has_part1() const {
  const formula::Graph& graph = model_.file().graph;
  return !is_comparison(graph[find_root(graph)].op);
}

Number Puzzle::part1_value() const {
  const model::File& file = model_.file();
  const NodeId root = find_root(file.graph);
  if (!has_part1()) {
    throw NameError{file.graph.locate(root), "'root' is an equation here, so there is no part 1",
                    "put its operator back in place of '='"};
  }
  const machine::ContextScope scope{model_.context()};
  // The general route is slower, but knows how to say what is wrong.
  const std::optional<Real> quick =
      is_infix(file.graph[root].op) ? shared_->sides(file).root_value() : std::nullopt;
  return file.rational(root, quick ? *quick : file.value(root));
}

Solutions Puzzle::part2_solutions(const Writer& explanation) const {
  const machine::ContextScope scope{model_.context()};
  const model::File& file = model_.file();
  Solutions solutions = shared_->sides(file).solve({.working = explanation});
  if (explanation && file.division == program::Division::exact)
    explanation(truncation_remark(*this, solutions));
  return solutions;
}

Solutions Puzzle::truncating_solutions() const {
  const machine::ContextScope scope{model_.context()};
  return Sides{model_.file().graph, program::Division::truncating}.solve();
}

std::vector<std::string> Puzzle::names() const {
  std::vector<std::string> names;
  for (const NodeId id : model_.file().definitions(true)) names.emplace_back(model_.file().graph.name(id));
  return names;
}

Job Puzzle::job(std::string_view name) const {
  const formula::Graph& graph = model_.file().graph;
  const NodeId id = formula::require_defined(graph, name);
  const formula::Node& node = graph[id];
  const auto is_number = [&graph](NodeId each) {
    return graph[each].op == Op::number || graph[each].op == Op::numeral;
  };
  if (is_number(id) || (node.op == Op::negate && is_number(node.left) && !graph[node.left].has_name())) {
    return {.number = model_.value(name)};
  }
  if (node.op < Op::add || node.op > Op::divide || !graph[node.left].has_name() ||
      !graph[node.right].has_name()) {
    throw SyntaxError{graph.locate(id), "a monkey's job is a number, or two names around one of + - * /",
                      graph.may_be_in_title(node.offset) ? formula::title_advice : ""};
  }
  return {std::nullopt, std::string{graph.name(node.left)},
          static_cast<Operator>(formula::operation(node.op).spelling.front()),
          std::string{graph.name(node.right)}};
}

std::string to_answer(const Solutions& solutions, const Style& style, const Context& context) {
  const machine::ContextScope scope{context};
  std::string answer;
  for (const render::Piece& piece : render::styled_pieces(solutions.pieces, style)) {
    const Number* const rational = piece.is_point ? piece.interval.from->rational() : nullptr;
    if (!answer.empty()) answer += render::list_separator(style.decimal);
    answer += rational != nullptr ? rational->to_string() : render::predicate(piece, solutions.unknown);
  }
  return answer.empty() ? "no solution" : answer;
}

}  // namespace sagui::monkey
