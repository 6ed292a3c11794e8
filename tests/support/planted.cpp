#include "support/planted.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <sstream>

namespace sagui::dojo::planted {
namespace {

using std::int64_t;

/// Goes back from the ring's last cell, its top right corner: down, left, up and right.
std::pair<int64_t, int64_t> line_and_column(int64_t size, int64_t cell, SpiralFault fault) {
  auto side = static_cast<int64_t>(std::sqrt(static_cast<double>(cell))) | 1;
  if (side * side < cell) side += 2;
  const int64_t ring = side / 2;
  int64_t back = side * side - cell;
  if (fault == SpiralFault::corner_of_large_rings && ring >= 1'000 && back == 4 * ring) ++back;
  const auto leg = [&](int64_t index) { return std::clamp<int64_t>(back - index * 2 * ring, 0, 2 * ring); };
  const int64_t y = ring - leg(0) + leg(2);
  const int64_t x = (ring - leg(1) + leg(3)) * (fault == SpiralFault::clockwise ? -1 : 1);
  return {size / 2 + 1 + y, size / 2 + 1 + x};
}

struct Panic {};

int64_t divide(int64_t left, int64_t right) {
  if (right == 0) throw Panic{};
  return left / right;
}

int64_t times(int64_t left, int64_t right) {
  return static_cast<int64_t>(static_cast<std::uint64_t>(left) * static_cast<std::uint64_t>(right));
}

int64_t calculate(int64_t left, char operation, int64_t right) {
  if (operation == '*') return times(left, right);
  return operation == '/' ? divide(left, right) : left + (operation == '+' ? right : -right);
}

/// The operand that, with the `other` one, gives the target.
int64_t undo(char operation, bool wants_left, int64_t target, int64_t other) {
  switch (operation) {
    case '+': return target - other;
    case '*': return divide(target, other);
    case '-': return wants_left ? target + other : other - target;
    default: return wants_left ? times(target, other) : divide(other, target);
  }
}

int64_t invert(const Monkeys& monkeys, MonkeyFault fault) {
  int64_t target = 0;
  for (std::string name = "root"; name != "humn";) {
    const Monkeys::Job& job = monkeys.jobs.at(name);
    const bool left = monkeys.needs_humn(job.left) || (name == "root" && fault == MonkeyFault::assumes_left);
    const int64_t other = monkeys.value(left ? job.right : job.left);
    const bool mistaken = fault == MonkeyFault::wrong_inverse && job.operation == '-';
    target = name == "root" ? other : undo(job.operation, left || mistaken, target, other);
    name = left ? job.left : job.right;
    if (name != "humn" && monkeys.jobs.at(name).operation == 0) throw Panic{};
  }
  return target;
}

/// Looks for humn by carrying the target down both branches.
std::optional<int64_t> search(const Monkeys& monkeys, const std::string& name, int64_t target) {
  const Monkeys::Job& job = monkeys.jobs.at(name);
  if (job.operation == 0) return name == "humn" ? std::optional{target} : std::nullopt;
  const auto found = search(monkeys, job.left, undo(job.operation, true, target, monkeys.value(job.right)));
  return found ? found
               : search(monkeys, job.right, undo(job.operation, false, target, monkeys.value(job.left)));
}

int64_t value_in_32_bits(const Monkeys& monkeys, const std::string& name) {
  const Monkeys::Job& job = monkeys.jobs.at(name);
  if (job.operation == 0) return job.number;
  return static_cast<std::int32_t>(
      calculate(value_in_32_bits(monkeys, job.left), job.operation, value_in_32_bits(monkeys, job.right)));
}

std::string solve(Monkeys monkeys, MonkeyFault fault) {
  const Monkeys::Job root = monkeys.jobs.at("root");
  const int64_t one =
      fault == MonkeyFault::in_32_bits ? value_in_32_bits(monkeys, "root") : monkeys.value("root");
  int64_t two = invert(monkeys, fault);
  if (fault == MonkeyFault::in_32_bits) two = static_cast<std::int32_t>(two);
  if (fault == MonkeyFault::inverts_both_branches)
    two = *search(monkeys, root.left, monkeys.value(root.right));
  if (fault == MonkeyFault::only_under_truncation) {
    monkeys.jobs.at("humn").number = two + 1;
    if (monkeys.value(root.left) == monkeys.value(root.right)) ++two;
  }
  return std::to_string(one) + '\n' + std::to_string(two) + '\n';
}

/// Throws the invariant that is broken at or below `name`.
int64_t audit(const Monkeys& monkeys, const std::string& name, int depth, std::set<std::string>& seen) {
  const auto require = [](bool kept, const char* invariant) {
    if (!kept) throw std::logic_error{invariant};
  };
  require(name.size() == 4 && std::ranges::all_of(name, [](char byte) { return byte >= 'a' && byte <= 'z'; }),
          "names");
  require(seen.insert(name).second, "a tree");
  require(depth <= 100, "depth");
  const Monkeys::Job& job = monkeys.jobs.at(name);
  int64_t value = job.number;
  if (job.operation != 0) {
    const int64_t left = audit(monkeys, job.left, depth + 1, seen);
    const int64_t right = audit(monkeys, job.right, depth + 1, seen);
    require(job.operation != '/' || (left % right == 0 && !monkeys.needs_humn(job.right)), "divisions");
    require(job.operation != '*' || left <= (int64_t{1} << 50) / right, "values");
    value = calculate(left, job.operation, right);
  }
  require(value > 0 && value < int64_t{1} << 50, "values");
  return value;
}

}  // namespace

Solution spiral_solution(SpiralFault fault) {
  return [fault](std::string_view input) {
    Run run;
    std::istringstream lines{std::string{input}};
    int64_t steps = 0;
    int64_t largest = 0;
    for (int64_t size = 0, cell = 0; lines >> size >> cell && size != 0;) {
      if (fault == SpiralFault::signed_32_bits) cell = std::max(1, static_cast<std::int32_t>(cell));
      if (fault == SpiralFault::unsigned_32_bits) cell = std::max(1U, static_cast<std::uint32_t>(cell));
      if (fault == SpiralFault::keeps_state) size = largest = std::max(largest, size);
      steps += cell;
      if (fault == SpiralFault::walks && steps > 2'000'000'000) return Run{.ending = Run::Ending::timed_out};
      auto [line, column] = line_and_column(size, cell, fault);
      if (fault == SpiralFault::walks) run.cpu_time = std::chrono::microseconds{steps / 1'000};
      if (fault == SpiralFault::swapped) std::swap(line, column);
      run.output += "Line = " + std::to_string(line) + ", column = " + std::to_string(column) + ".\n";
    }
    return run;
  };
}

Solution monkey_solution(MonkeyFault fault) {
  return [fault](std::string_view input) {
    try {
      return Run{.output = solve(Monkeys{input}, fault)};
    } catch (const Panic&) {
      return Run{.ending = Run::Ending::failed, .failure = "panicked"};
    }
  };
}

Monkeys::Monkeys(std::string_view input) {
  std::istringstream words{std::string{input}};
  for (std::string name, first; words >> name >> first;) {
    Job& job = jobs[name.substr(0, name.size() - 1)];
    if (first[0] <= '9') {
      job.number = std::stoll(first);
    } else {
      job.left = first;
      words >> job.operation >> job.right;
    }
  }
}

int64_t Monkeys::value(const std::string& name) const {
  const Job& job = jobs.at(name);
  return job.operation == 0 ? job.number : calculate(value(job.left), job.operation, value(job.right));
}

bool Monkeys::needs_humn(const std::string& name) const {
  const Job& job = jobs.at(name);
  return name == "humn" || (job.operation != 0 && (needs_humn(job.left) || needs_humn(job.right)));
}

int64_t Monkeys::part2() const { return invert(*this, MonkeyFault::none); }

std::string broken_invariant(std::string_view input) {
  Monkeys monkeys{input};
  const Monkeys::Job root = monkeys.jobs.at("root");
  const auto lines = static_cast<std::size_t>(std::ranges::count(input, '\n'));
  if (lines > 3'000 || lines != monkeys.jobs.size()) return "lines";
  if (root.operation != '+' || !monkeys.needs_humn(root.left)) return "root";
  for (const auto& [name, job] : monkeys.jobs) {
    if (job.operation == 0 && (job.number < 1 || job.number > 9'999)) return "literals";
  }
  int64_t first_side = 0;
  int64_t run = 0;
  try {
    first_side = monkeys.value(root.left);
    run = monkeys.part2() - monkeys.value("humn");
    for (const int64_t humn : {monkeys.value("humn"), monkeys.part2()}) {
      monkeys.jobs.at("humn").number = humn;
      std::set<std::string> seen;
      audit(monkeys, "root", 1, seen);
      if (seen.size() != lines) return "every monkey is needed";
    }
  } catch (const std::logic_error& invariant) {
    return invariant.what();
  }
  const int64_t fall = first_side - monkeys.value(root.left);
  if (run > 0 ? fall < run : fall > run) return "slope";
  return monkeys.value(root.left) == monkeys.value(root.right) ? "" : "part 2";
}

}  // namespace sagui::dojo::planted
