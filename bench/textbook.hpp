// The baseline for Monkey Math, as a good contestant writes it: a hash map from names to indices, recursive
// 64-bit evaluation, and inversion down the path. It trusts its input.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace textbook {

class Puzzle {
 public:
  explicit Puzzle(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(text.size(), line.size() + 1));
      const std::size_t colon = line.find(':');
      const std::string_view job = line.substr(colon + 2);
      Monkey monkey;
      if (const std::size_t space = job.find(' '); space == std::string_view::npos) {
        std::from_chars(job.data(), job.data() + job.size(), monkey.value);
      } else {
        monkey = {job[space + 1], index_of(job.substr(0, space)), index_of(job.substr(space + 3))};
      }
      const std::size_t index = index_of(line.substr(0, colon));
      monkeys_[index] = monkey;
    }
  }

  std::array<std::int64_t, 2> answers() {
    const std::size_t root = index_of("root");
    humn_ = index_of("humn");
    const std::int64_t part1 = yell(root);
    monkeys_[root].op = '-';
    std::int64_t wanted = 0;
    for (std::size_t at = root; at != humn_;) {
      const Monkey& monkey = monkeys_[at];
      const bool left = monkeys_[monkey.left].hears_humn;
      const std::int64_t other = monkeys_[left ? monkey.right : monkey.left].value;
      if (monkey.op == '+') wanted -= other;
      if (monkey.op == '*') wanted /= other;
      if (monkey.op == '-') wanted = left ? wanted + other : other - wanted;
      if (monkey.op == '/') wanted = left ? wanted * other : other / wanted;
      at = left ? monkey.left : monkey.right;
    }
    return {part1, wanted};
  }

 private:
  struct Monkey {
    char op = 0;
    std::size_t left = 0;
    std::size_t right = 0;
    std::int64_t value = 0;
    bool hears_humn = false;
  };

  std::size_t index_of(std::string_view name) {
    const auto [entry, added] = indices_.try_emplace(name, monkeys_.size());
    if (added) monkeys_.emplace_back();
    return entry->second;
  }

  std::int64_t yell(std::size_t index) {
    Monkey& monkey = monkeys_[index];
    monkey.hears_humn = index == humn_;
    if (monkey.op == 0) return monkey.value;
    const std::int64_t left = yell(monkey.left);
    const std::int64_t right = yell(monkey.right);
    monkey.hears_humn = monkeys_[monkey.left].hears_humn || monkeys_[monkey.right].hears_humn;
    switch (monkey.op) {
      case '+': return monkey.value = left + right;
      case '-': return monkey.value = left - right;
      case '*': return monkey.value = left * right;
      default: return monkey.value = left / right;
    }
  }

  std::unordered_map<std::string_view, std::size_t> indices_;
  std::vector<Monkey> monkeys_;
  std::size_t humn_ = 0;
};

}  // namespace textbook
