// The puzzle's explanation, and why a solver that truncates gets other answers.
#include "monkey/explain.hpp"

#include "machine/context_scope.hpp"
#include "monkey/sides.hpp"
#include "number/functions.hpp"
#include "render/expression.hpp"
#include "render/numbers.hpp"
#include "render/values_up.hpp"
#include "text/format.hpp"

namespace sagui::monkey {
namespace {

using program::Division;
using text::format;

Writer appending_to(std::string& text) {
  return [&text](std::string_view part) { text += part; };
}

/// `301 and 302`, or `7 to 19`.
std::string list_integers(const Solutions& solutions) {
  constexpr std::size_t max_listed = 12;
  std::vector<std::string> items;
  for (const Interval& run : solutions.pieces) {
    const Number* const from = run.from ? run.from->rational() : nullptr;
    const Number* const to = run.to ? run.to->rational() : nullptr;
    if (items.size() >= max_listed) {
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

struct Trial {
  std::string line;
  std::optional<Sides::Trial> outcome;

  [[nodiscard]] bool passes() const { return outcome && outcome->holds && !outcome->broken; }
};

Trial try_value(const formula::Graph& graph, Division division, const Number& humn) {
  const Sides sides{graph, division};
  if (division == Division::exact) sides.check();
  try {
    const Sides::Trial trial = sides.at(humn);
    const auto side = [&](formula::NodeId id, const Real& value) {
      return to_text(render::label(graph, id), value, {.decimal = graph.decimal()});
    };
    const Real gap = std::max(trial.left, trial.right) - std::min(trial.left, trial.right);
    return {format("{}, {}: {}", side(sides.goal().left, trial.left), side(sides.goal().right, trial.right),
                   gap == 0 ? "equal" : "they differ by " + render::shown(gap, graph.decimal()).text()),
            trial};
  } catch (const ValueError& error) {
    return {format("{}, at {}", error.cause(), error.location().label()), std::nullopt};
  }
}

}  // namespace

std::string truncation_remark(const Puzzle& puzzle, const Solutions& exact) {
  constexpr std::string_view opening = "Where division truncates, as in C++ and Go,";
  try {
    const Solutions passing = puzzle.truncating_solutions();
    if (passing.pieces.empty()) return format("{} no integer passes.\n", opening);
    const Context& context = puzzle.model().context();
    if (to_answer(passing, {}, context) == to_answer(exact, {}, context))
      return format("{} no other integer passes.\n", opening);
    return format(
        "{} these pass: {}.\nA search may stop at any of them, but only an exact answer is accepted.\n",
        opening, list_integers(passing));
  } catch (const CancelledError&) {
    throw;
  } catch (const Error& error) {
    return format("{} Sagui cannot list what passes: {}.\n", opening, error.cause());
  }
}

std::string Puzzle::explain_part1() const {
  const model::File& file = model_.file();
  const machine::ContextScope scope{model_.context()};
  std::string steps;
  text::Output out{appending_to(steps)};
  const formula::NodeId root = find_root(file.graph);
  out << "From the numbers up to " << file.graph.name(root) << ":\n";
  render::write_values_up(out, file.graph, file.division, std::array{root}, find_humn(file.graph));
  out.flush();
  return steps;
}

std::string Puzzle::explain_part2() const {
  std::string explanation;
  (void)part2_solutions(appending_to(explanation));
  return explanation;
}

bool Puzzle::is_answer(const Number& humn) const {
  const machine::ContextScope scope{model_.context()};
  return try_value(model_.file().graph, Division::exact, humn).passes();
}

std::string Puzzle::explain_trial(const Number& humn) const {
  const formula::Graph& graph = model_.file().graph;
  const machine::ContextScope scope{model_.context()};
  const Trial exact = try_value(graph, Division::exact, humn);
  const Trial truncating = try_value(graph, Division::truncating, humn);
  const std::string tried = humn.to_string();
  std::string text = format("With {} = {}:\n  exact division:       {}\n  truncating division:  {}\n",
                            graph.name(find_humn(graph)), tried, exact.line, truncating.line);
  if (exact.passes()) return text + format("{} is an answer.\n", tried);
  if (exact.outcome && exact.outcome->holds) {
    return text + format("{} is not an answer: it breaks the condition {}.\n", tried,
                         render::label(graph, *exact.outcome->broken));
  }
  if (!truncating.passes()) return text + format("{} is not an answer.\n", tried);
  text += format("{} is not an answer: it passes only because division truncates", tried);
  const formula::NodeId inexact = exact.outcome ? exact.outcome->inexact_division : formula::no_node;
  if (inexact == formula::no_node) return text + ".\n";
  return text +
         format(", first in {} at {}.\n", render::expression(graph, inexact), graph.locate(inexact).label());
}

}  // namespace sagui::monkey
