// The puzzle's working, and why a solver that truncates gets other answers.
#include "monkey/sides.hpp"
#include "render/expression.hpp"
#include "render/numbers.hpp"
#include "render/values_up.hpp"
#include "sagui/monkey.hpp"
#include "text/format.hpp"

namespace sagui::monkey {
namespace {

using formula::Division;
using text::format;

Writer appending_to(std::string& text) {
  return [&text](std::string_view part) { text += part; };
}

/// `301 and 302`, or `7 to 19`.
std::string list_integers(const Solutions& solutions) {
  constexpr std::size_t most_listed = 12;
  std::vector<std::string> items;
  for (const Interval& run : solutions.pieces) {
    const Number* const from = run.from ? run.from->rational() : nullptr;
    const Number* const to = run.to ? run.to->rational() : nullptr;
    if (items.size() >= most_listed) {
      items.emplace_back("more");
      break;
    }
    if (from == nullptr || to == nullptr) {
      items.push_back(from == to ? "every integer"
                                 : format("{} and {}", (to != nullptr ? to : from)->to_string(),
                                          to != nullptr ? "below" : "above"));
    } else if (*to - *from >= 8) {
      items.push_back(format("{} to {}", from->to_string(), to->to_string()));
    } else {
      for (Number each = *from; each <= *to; each = each + 1) items.push_back(each.to_string());
    }
  }
  std::string list;
  for (const std::string& item : items)
    list += (list.empty() ? "" : &item == &items.back() ? " and " : ", ") + item;
  return list;
}

std::string truncation_remark(const Puzzle& puzzle, const Solutions& exact) {
  constexpr std::string_view opening = "Where division truncates, as in C++ and Go,";
  try {
    const Solutions passing = puzzle.truncating_solutions();
    if (passing.pieces.empty()) return format("{} no integer passes.\n", opening);
    if (to_answer(passing) == to_answer(exact)) return format("{} no other integer passes.\n", opening);
    return format(
        "{} these pass: {}.\nA search may stop at any of them, but only an exact answer is accepted.\n",
        opening, list_integers(passing));
  } catch (const Error& error) {
    return format("{} Sagui cannot list what passes: {}.\n", opening, error.cause());
  }
}

struct Trial {
  std::string line;
  bool equal = false;
  formula::NodeId inexact = formula::no_node;
};

Trial try_value(const formula::Graph& graph, Division division, const Number& humn) {
  std::optional<Sides> sides;
  try {
    const std::vector<Number> values = sides.emplace(graph, division).at(humn);
    const auto side = [&](formula::NodeId id, const Number& value) {
      return to_text(render::label(graph, id), value, {.decimal = graph.decimal()});
    };
    const Number gap = number::abs(values[0] - values[1]);
    return {format("{}, {}: {}", side(sides->goal().left, values[0]), side(sides->goal().right, values[1]),
                   gap == 0 ? "equal" : "they differ by " + render::shown(gap, graph.decimal())),
            gap == 0, sides->inexact_division()};
  } catch (const ValueError& error) {
    if (!sides && division == Division::exact) throw;  // the file's fault, whatever humn is
    return {format("{}, at {}", error.cause(), error.location().label())};
  }
}

}  // namespace

std::string Puzzle::explain_part1() const {
  const model::File& file = model_.file();
  const auto budget = file.open_budget();
  std::string working;
  text::Output out{appending_to(working)};
  const formula::NodeId root = find_root(file.graph);
  out << "From the numbers up to " << file.graph.name(root) << ":\n";
  render::write_values_up(out, file.graph, file.division, std::array{root}, find_humn(file.graph));
  out.flush();
  return working;
}

std::string Puzzle::explain_part2() const {
  const model::File& file = model_.file();
  const auto budget = file.open_budget();
  std::string working;
  const Solutions solutions = Sides{file.graph, file.division}.solve({.working = appending_to(working)});
  return file.division == Division::exact ? working + truncation_remark(*this, solutions) : working;
}

bool Puzzle::is_answer(const Number& humn) const {
  const auto budget = model_.file().open_budget();
  return try_value(model_.file().graph, Division::exact, humn).equal;
}

std::string Puzzle::explain_trial(const Number& humn) const {
  const formula::Graph& graph = model_.file().graph;
  const auto budget = model_.file().open_budget();
  const Trial exact = try_value(graph, Division::exact, humn);
  const Trial truncating = try_value(graph, Division::truncating, humn);
  const std::string tried = humn.to_string();
  std::string text = format("With {} = {}:\n  exact division:       {}\n  truncating division:  {}\n",
                            graph.name(find_humn(graph)), tried, exact.line, truncating.line);
  if (exact.equal) return text + format("{} is an answer.\n", tried);
  if (!truncating.equal) return text + format("{} is not an answer.\n", tried);
  text += format("{} is not an answer: it passes only because division truncates", tried);
  if (exact.inexact == formula::no_node) return text + ".\n";
  return text + format(", first in {} at {}.\n", render::expression(graph, exact.inexact),
                       graph.locate(exact.inexact).label());
}

}  // namespace sagui::monkey
