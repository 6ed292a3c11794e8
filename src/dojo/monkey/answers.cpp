// Timings are passed over. Of the other numbers, the first of these kinds that gives an answer is taken:
//
//   1. straight after the part's label, as in `Part 1: 152`, `parte 2 = 301` or `p1 152`
//   2. the last that stands alone on a line, under a heading such as `Part 1`
//   3. the last two on lines that hold nothing else
//   4. further along the line from a label, or after `1:`, `2:`, `root` or `humn`
//   5. the last two of all
//
// So a right number among the debugging lines earns nothing.
#include "dojo/monkey/answers.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "dojo/monkey/tokens.hpp"
#include "dojo/output_lines.hpp"

namespace sagui::dojo {
namespace {

using Tokens = std::span<const std::string>;

constexpr std::string_view time_units =
    "ns us ms s sec secs seconds millis milliseconds micros microseconds nanos nanoseconds "
    "seg segundos milissegundos";

/// Whether the number at `at` is a time: `3 ms`, `took 0.25`, `0:00:01`.
bool is_timing(Tokens line, std::size_t at) {
  if (line[at].find(':') != std::string::npos) return true;
  if (at + 1 < line.size() && is_among(line[at + 1], time_units)) return true;
  while (at > 0 && !is_number(line[at - 1])) {
    if (is_among(line[--at], "time timing runtime elapsed took duration tempo levou")) return true;
  }
  return false;
}

std::optional<Part> part_called(std::string_view token, std::string_view names_of_one,
                                std::string_view names_of_two) {
  if (is_among(token, names_of_one)) return Part::one;
  if (is_among(token, names_of_two)) return Part::two;
  return std::nullopt;
}

/// The part whose label is the two tokens at `at`.
std::optional<Part> label_at(Tokens line, std::size_t at) {
  if (at + 1 >= line.size()) return std::nullopt;
  const std::string& first = line[at];
  const std::string& second = line[at + 1];
  if (is_among(first, "part parte")) return part_called(second, "1 one um i a", "2 two dois ii b");
  if (is_among(second, "part parte star answer"))
    return part_called(first, "first primeira", "second segunda");
  // `answer: 2` alone is an answer, not a label.
  const bool is_label = is_among(first, "p pt star answer ans solution result resposta") &&
                        is_among(second, "1 2") && std::ranges::any_of(line.subspan(at + 2), is_number);
  return is_label ? part_called(second, "1", "2") : std::nullopt;
}

/// Sorts the numbers of an output into the five kinds.
class Finder {
 public:
  void read(std::string_view raw_line) {
    const std::vector<std::string> line = tokens_of(raw_line);
    if (line.size() == 2 && is_number(line[1]) && is_among(raw_line.substr(0, 2), "1: 2: 1) 2)")) {
      of(hinted_, line[0] == "1" ? Part::one : Part::two) = line[1];
      return;
    }
    // JavaScript prints a big integer as `301n`.
    const bool bare = std::ranges::all_of(line, [](auto& token) { return is_number(token) || token == "n"; });
    std::string* labelled = nullptr;  // where the next number goes
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (const std::optional<Part> label = label_at(line, at)) {
        heading_ = label;
        ++at;
        const bool straight = at + 1 < line.size() && is_number(line[at + 1]);
        labelled = &of(straight ? labelled_ : hinted_, *label);
      } else if (labelled == nullptr && is_among(line[at], "root humn")) {
        labelled = line[at] == "root" ? &hinted_.one : &hinted_.two;
      } else if (is_number(line[at]) && !is_timing(line, at)) {
        const std::string& number = line[at];
        if (labelled != nullptr) *std::exchange(labelled, nullptr) = number;
        if (bare && heading_ && !is_fraction(number)) of(headed_, *heading_) = number;
        if (bare) keep_among_the_last(bare_, number);
        if (number != labelled_.one && number != labelled_.two) keep_among_the_last(all_, number);
      }
    }
  }

  [[nodiscard]] Answers answers(Part part, const Answers& expected) const {
    const bool lacks_one = part != Part::two && labelled_.one.empty();
    const bool lacks_two = part != Part::one && labelled_.two.empty();
    const std::size_t lacking = lacks_one && lacks_two ? 2 : 1;
    const auto last = [&](Tokens numbers) {
      const Answers pair = last_of(numbers, lacking);
      return part == Part::one && !pair.two.empty() && pair.two == expected.one ? Answers{pair.two} : pair;
    };
    Answers rest;
    for (const Answers& kind : {headed_, last(bare_), hinted_, last(all_)}) {
      rest = kind;
      if ((!lacks_one || !rest.one.empty()) && (!lacks_two || !rest.two.empty())) break;
    }
    return {part == Part::two ? "" : (lacks_one ? rest : labelled_).one,
            part == Part::one ? "" : (lacks_two ? rest : labelled_).two};
  }

 private:
  static std::string& of(Answers& answers, Part part) {
    return part == Part::one ? answers.one : answers.two;
  }
  static bool is_fraction(std::string_view number) { return number.find('.') != std::string_view::npos; }

  static void keep_among_the_last(std::vector<std::string>& numbers, const std::string& number) {
    if (numbers.size() == 3) numbers.erase(numbers.begin());
    numbers.push_back(number);
  }

  /// A lone number is whichever part is lacking. Of two, the first is part 1, unless part 2 has a label.
  [[nodiscard]] Answers last_of(Tokens numbers, std::size_t lacking) const {
    if (numbers.size() > lacking && is_fraction(numbers.back())) {
      numbers = numbers.first(numbers.size() - 1);  // seconds, without their unit
    }
    if (numbers.empty()) return {};
    if (numbers.size() == 1 || !labelled_.two.empty())
      return {numbers.back(), lacking == 1 ? numbers.back() : ""};
    return {numbers[numbers.size() - 2], numbers.back()};
  }

  Answers labelled_;
  Answers headed_;
  std::vector<std::string> bare_;
  Answers hinted_;
  std::vector<std::string> all_;
  std::optional<Part> heading_;  // the latest label
};

}  // namespace

Answers answers_in(std::string_view output, Part part, const Answers& expected) {
  Finder finder;
  while (!output.empty()) finder.read(take_line(output));
  return finder.answers(part, expected);
}

}  // namespace sagui::dojo
