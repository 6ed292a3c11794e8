#include "dojo/monkey/sheet.hpp"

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
Troop troop_of(const monkey::Puzzle& puzzle, const std::vector<std::string>& names) {
  std::unordered_map<std::string_view, Index> lines;
  for (const std::string& name : names) lines.emplace(name, lines.size());
  const auto line_of = [&lines](std::string_view name) {
    return lines.contains(name) ? lines.at(name) : nobody;
  };

  Troop troop{.humn = line_of("humn")};
  for (const std::string& name : names) {
    const monkey::Job job = puzzle.job(name);
    const Index index = job.number
                            ? troop.add(*job.number->to_int64())
                            : troop.add(line_of(job.left), static_cast<char>(job.op), line_of(job.right));
    troop.monkeys[index].line = index;
  }
  return needed_by(troop, line_of("root"));
}

}  // namespace

bool is_word(const Number& number) {
  constexpr std::int64_t limit = std::int64_t{1} << 62;
  const std::int64_t word = number.to_int64().value_or(limit);
  return word > -limit && word < limit;
}

Sheet read_sheet(std::string_view text, Part part, const std::string& file) {
  const monkey::Puzzle puzzle{Model{text, {.file = file}}};
  if (part != Part::two && !is_word(puzzle.part1_value())) throw unfit(file, "part 1", puzzle.part1());
  Sheet sheet{.names = puzzle.names(), .answer = whole_answer(puzzle, file, part)};
  const Troop& troop = sheet.troop = troop_of(puzzle, sheet.names);
  const std::int64_t humn = troop.humn == nobody ? 0 : troop.monkeys[troop.humn].number;
  sheet.one = values_at(troop, humn);
  sheet.two = values_at(troop, sheet.answer.value_or(humn));
  sheet.breaches = breaches_of_shape(troop) | sheet.one.breaches | sheet.two.breaches;
  return sheet;
}

Troop needed_by(const Troop& troop, Index root) {
  Troop needed;
  std::vector<Index> place(troop.size(), nobody);  // in `needed`
  for (std::vector<Index> waiting{root}; !waiting.empty();) {
    Monkey monkey = troop.monkeys[waiting.back()];
    if (!monkey.is_literal()) {
      const Index operand = place[monkey.left] == nobody ? monkey.left : monkey.right;
      if (place[operand] == nobody) {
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
  if (troop.humn != nobody) needed.humn = place[troop.humn];
  return needed;
}

std::string text_of(const Troop& troop, const std::vector<std::string>& names) {
  std::vector<std::string> own_names;
  own_names.reserve(troop.size());
  const Names fresh{static_cast<Index>(names.size()) + troop.size(), 1};
  const std::unordered_set<std::string_view> taken(names.begin(), names.end());
  Index drawn = 0;
  for (const Monkey& monkey : troop.monkeys) {
    while (monkey.line == nobody && taken.contains(fresh[drawn])) ++drawn;
    own_names.push_back(monkey.line == nobody ? std::string{fresh[drawn++]} : names[monkey.line]);
  }

  std::vector<Index> order(troop.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&troop](Index index) { return std::pair{troop.monkeys[index].line, index}; });
  std::string text;
  text::Output out{[&text](std::string_view piece) { text += piece; }};
  for (const Index index : order) {
    write_line(out, troop, index, [&](Index named) { return std::string_view{own_names[named]}; });
  }
  out.flush();
  return text;
}

}  // namespace sagui::dojo
