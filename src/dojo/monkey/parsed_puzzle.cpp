#include "dojo/monkey/parsed_puzzle.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "dojo/monkey/names.hpp"
#include "sagui/monkey.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::dojo {
namespace {

ValueError unfit(const std::string& file, std::string_view what, std::string_view value) {
  return ValueError{
      Location{.file = file},
      text::format("{} is {}, not one integer within the limit of 2^62", what, text::quoted(value)),
      "real inputs have only such answers", ErrorCode::answer_not_judgeable};
}

std::optional<std::int64_t> whole_answer(const monkey::Puzzle& puzzle, const std::string& file, Part part) {
  try {
    const Solutions solutions = puzzle.part2_solutions();
    const bool single = solutions.pieces.size() == 1 && solutions.pieces[0].is_point();
    const Number* const rational = single ? solutions.pieces[0].from->rational() : nullptr;
    if (rational != nullptr && is_word(*rational)) return rational->to_int64();
    throw unfit(file, "part 2", monkey::to_answer(solutions));
  } catch (const Error&) {
    if (part != Part::one) throw;
    return std::nullopt;
  }
}

/// Only once a part has been answered, which shows that root's monkeys are all defined and have no cycle.
PuzzleGraph graph_of(const monkey::Puzzle& puzzle, const std::vector<std::string>& names) {
  std::unordered_map<std::string_view, Index> lines;
  for (const std::string& name : names) lines.emplace(name, lines.size());
  const auto line_of = [&lines](std::string_view name) {
    return lines.contains(name) ? lines.at(name) : no_index;
  };

  PuzzleGraph graph{.humn = line_of("humn")};
  for (const std::string& name : names) {
    const monkey::Job job = puzzle.job(name);
    const Index index = job.number
                            ? graph.add(*job.number->to_int64())
                            : graph.add(line_of(job.left), static_cast<char>(job.op), line_of(job.right));
    graph.monkeys[index].line = index;
  }
  return needed_by(graph, line_of("root"));
}

}  // namespace

bool is_word(const Number& number) {
  constexpr std::int64_t limit = std::int64_t{1} << 62;
  const std::int64_t word = number.to_int64().value_or(limit);
  return word > -limit && word < limit;
}

ParsedPuzzle parse_puzzle(std::string_view text, Part part, const std::string& file) {
  const monkey::Puzzle puzzle{Model{text, {.file = file, .context = {.max_threads = 1}}}};
  if (part != Part::two && !is_word(puzzle.part1_value())) throw unfit(file, "part 1", puzzle.part1());
  ParsedPuzzle parsed{.names = puzzle.names(), .answer = whole_answer(puzzle, file, part)};
  const PuzzleGraph& graph = parsed.graph = graph_of(puzzle, parsed.names);
  const std::int64_t humn = graph.humn == no_index ? 0 : graph.monkeys[graph.humn].number;
  parsed.one = values_at(graph, humn);
  parsed.two = values_at(graph, parsed.answer.value_or(humn));
  parsed.violations = violations_of_shape(graph) | parsed.one.violations | parsed.two.violations;
  parsed.violations[falling_slope] = !falls(slope_of(graph, parsed.two));
  return parsed;
}

PuzzleGraph needed_by(const PuzzleGraph& graph, Index root) {
  PuzzleGraph needed;
  std::vector<Index> place(graph.size(), no_index);  // in `needed`
  for (std::vector<Index> waiting{root}; !waiting.empty();) {
    Monkey monkey = graph.monkeys[waiting.back()];
    if (!monkey.is_literal()) {
      const Index operand = place[monkey.left] == no_index ? monkey.left : monkey.right;
      if (place[operand] == no_index) {
        waiting.push_back(operand);
        continue;
      }
      monkey.left = place[monkey.left];
      monkey.right = place[monkey.right];
    }
    place[waiting.back()] = needed.size();
    needed.monkeys.push_back(monkey);
    waiting.pop_back();
  }
  if (graph.humn != no_index) needed.humn = place[graph.humn];
  return needed;
}

std::string text_of(const PuzzleGraph& graph, const std::vector<std::string>& names) {
  std::vector<std::string> own_names;
  own_names.reserve(graph.size());
  const Names fresh{static_cast<Index>(names.size()) + graph.size(), 1};
  const std::unordered_set<std::string_view> taken(names.begin(), names.end());
  Index drawn = 0;
  for (const Monkey& monkey : graph.monkeys) {
    while (monkey.line == no_index && taken.contains(fresh[drawn])) ++drawn;
    own_names.push_back(monkey.line == no_index ? std::string{fresh[drawn++]} : names[monkey.line]);
  }

  std::vector<Index> order(graph.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&graph](Index index) { return std::pair{graph.monkeys[index].line, index}; });
  std::string text;
  text::Output out{[&text](std::string_view piece) { text += piece; }};
  for (const Index index : order) {
    write_line(out, graph, index, [&](Index named) { return std::string_view{own_names[named]}; });
  }
  out.flush();
  return text;
}

}  // namespace sagui::dojo
