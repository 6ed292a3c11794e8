// Timings, dates and the numbers of debugging lines are passed over. Of the other numbers, the first of these
// kinds that gives an answer is taken:
//
//   1. straight after the part's label, as in `Part 1: 152`, `parte 2 = 301` or `p1 152`
//   2. the last that stands alone on a line, under a heading such as `Part 1`
//   3. the last two on lines that hold nothing else, or that call them an answer
//   4. further along the line from a label, or after `1:`, `2:`, `root` or `humn`
//   5. the last two of all
//
// So a right number among the debugging lines earns nothing.
#include "dojo/monkey/answers.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "dojo/monkey/decorations.hpp"
#include "dojo/monkey/tokens.hpp"
#include "dojo/output_lines.hpp"

namespace sagui::dojo {
namespace {

using Tokens = std::span<const std::string>;

constexpr std::string_view time_units =
    "ns us ms s sec secs seconds millis milliseconds micros microseconds nanos nanoseconds "
    "seg segundos milissegundos";
constexpr std::string_view answer_words =
    "answer answers ans result results solution found resposta resultado";
constexpr std::string_view debugging_words =
    "trying try tried debug dbg trace guess guessing testing checking candidate low high lo hi mid visiting "
    "tentando";
constexpr std::string_view no_answer_words =
    "none null nil nan undefined inf infinity not no failed impossible unknown unsolved";
constexpr std::string_view time_words =
    "time times timing timings runtime elapsed took duration tempo tempos levou";
constexpr std::array<std::string_view, 2> example_answers{"152", "301"};

/// Whether the number at `at` is a time: `3 ms`, `took 0.25`, `0:00:01`.
bool is_timing(Tokens line, std::size_t at) {
  if (line[at].contains(':')) return true;
  if (at + 1 < line.size() && is_among(line[at + 1], time_units)) return true;
  while (at > 0 && !is_number(line[at - 1])) {
    if (is_among(line[--at], time_words)) return true;
  }
  return false;
}

/// Whether the word at `at` makes a debugging line: `step 7`, but not `you should try`.
bool is_debugging_word(Tokens line, std::size_t at) {
  if (at == 0) return is_among(line[0], debugging_words) || is_among(line[0], "step iter iteration passo");
  return is_among(line[at], debugging_words) && !is_among(line[at - 1], "should");
}

/// The part that the word at `at` speaks of: `root`, `humn` or `I must yell`.
std::optional<Part> part_hinted_at(Tokens line, std::size_t at) {
  if (line[at] == "root") return Part::one;
  const bool must_yell = at > 0 && line[at] == "yell" && is_among(line[at - 1], "i you to must should");
  return must_yell || line[at] == "humn" ? std::optional{Part::two} : std::nullopt;
}

std::string form_of(Tokens line) {
  std::string form;
  for (const std::string& token : line) (form += is_number(token) ? "#" : token) += ' ';
  return form;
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
  if (is_among(first, "part parte task")) return part_called(second, "1 one um i a", "2 two dois ii b");
  if (is_among(second, "part parte star answer"))
    return part_called(first, "first primeira", "second segunda");
  // `answer: 2` alone is an answer, not a label.
  const bool is_label = is_among(first, "p pt star answer ans solution result resposta") &&
                        is_among(second, "1 2") && std::ranges::any_of(line.subspan(at + 2), is_number);
  return is_label ? part_called(second, "1", "2") : std::nullopt;
}

/// Where the answer stands if it follows the label that ends before `at`, as in `Part 1 answer is 152`.
std::optional<std::size_t> straight_after(Tokens line, std::size_t at) {
  while (at < line.size() && (is_among(line[at], "is root humn yells") || is_among(line[at], answer_words)))
    ++at;
  if (at == line.size()) return std::nullopt;
  return is_number(line[at]) || is_among(line[at], no_answer_words) ? std::optional{at} : std::nullopt;
}

/// Which of the numbers 152 and 301 are taken for the example's answers.
enum class Examples { none, first_of_each, all_unexpected };

/// Sorts the numbers of an output into the five kinds.
class Finder {
 public:
  Finder(const Answers& expected, Examples examples) : expected_{expected}, examples_{examples} {}

  void read(std::string_view raw_line, const Asides& asides = {}) {
    std::vector<std::string> line = plain_tokens_of(raw_line);
    if (!asides.empty() && asides.contains(form_of(line))) return;
    std::erase_if(line, [this](const std::string& token) { return is_of_the_example(token); });
    if (line.size() == 2 && is_number(line[1]) && is_among(raw_line.substr(0, 2), "1: 2: 1) 2)")) {
      of(hinted_, line[0] == "1" ? Part::one : Part::two) = line[1];
      return;
    }
    if (shows_equal_sides(line) || takes_as_a_table(line)) return;
    const auto is_of_time = [](auto& token) { return is_among(token, time_words) || token == "ms"; };
    if (!line.empty() && std::ranges::none_of(line, is_number))
      under_timings_ = std::ranges::any_of(line, is_of_time);
    // JavaScript prints a big integer as `301n`.
    const bool bare = std::ranges::all_of(line, [](auto& token) { return is_number(token) || token == "n"; });
    bool called_an_answer = false;
    bool debugging = false;
    std::string* hinted = nullptr;  // where the next number goes
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (const std::optional<Part> label = label_at(line, at)) {
        heading_ = label;
        const std::optional<std::size_t> answer = straight_after(line, ++at + 1);
        const bool straight = answer && !is_timing(line, *answer);
        if (straight) at = *answer;
        if (straight && !debugging && !is_afterthought(line, at, *label)) of(labelled_, *label) = line[at];
        hinted = straight ? nullptr : &of(hinted_, *label);
        // `Part 2: low = 301` is where a bisection ended, if no other number follows.
        if (!debugging && at + 3 == line.size() && is_among(line[at + 1], "low high lo hi mid") &&
            is_number(line.back()))
          keep_among_the_last(all_, line.back());
      } else if (!is_number(line[at])) {
        if (const auto part = part_hinted_at(line, at); part && hinted == nullptr)
          hinted = &of(hinted_, *part);
        called_an_answer = is_among(line[at], answer_words) || (called_an_answer && line[at] == "is");
        debugging = !called_an_answer && (debugging || is_debugging_word(line, at));
      } else if (!debugging && !is_timing(line, at)) {
        const std::string& number = line[at];
        // `found 15 monkeys` is a count.
        const bool counts = at + 1 < line.size() && !is_number(line[at + 1]);
        if (bare && heading_ && !is_fraction(number)) of(headed_, *heading_) = number;
        if (bare || (called_an_answer && !counts && hinted == nullptr))
          keep_bare(number, line.size() == 1 && raw_line.find_first_of(".e") != std::string_view::npos);
        if (hinted != nullptr) *std::exchange(hinted, nullptr) = number;
        if (number != labelled_.one && number != labelled_.two) keep_among_the_last(all_, number);
      }
    }
  }

  [[nodiscard]] const Answers& labelled() const { return labelled_; }
  /// Whether part 1 has a label or stands alone, and is right.
  [[nodiscard]] bool states_part_one() const {
    return answers(Part::one).one == expected_.one &&
           (labelled_.one == expected_.one || std::ranges::contains(bare_, expected_.one));
  }
  [[nodiscard]] bool has_only_prose() const {
    return labelled_ == Answers{} && hinted_ == Answers{} && bare_.empty();
  }

  [[nodiscard]] Answers answers(Part part) const {
    const bool lacks_one = part != Part::two && labelled_.one.empty();
    const bool lacks_two = part != Part::one && labelled_.two.empty();
    const std::size_t lacking = lacks_one && lacks_two ? 2 : 1;
    const auto last = [&](Tokens numbers) {
      const Answers pair = last_of(numbers, lacking);
      return part == Part::one && !pair.two.empty() && pair.two == expected_.one ? Answers{pair.two} : pair;
    };
    Answers rest;
    for (const Answers& kind : {headed_, last(bare_without_timings()), hinted_, last(all_)}) {
      rest = kind;
      if ((!lacks_one || !rest.one.empty()) && (!lacks_two || !rest.two.empty())) break;
    }
    return {part == Part::two ? "" : (lacks_one ? rest : labelled_).one,
            part == Part::one ? "" : (lacks_two ? rest : labelled_).two};
  }

 private:
  /// Under a header such as `part | answer`, a row ends in the part and its answer.
  bool takes_as_a_table(Tokens line) {
    const std::size_t size = line.size();
    if (size < 2) return false;
    if (is_among(line[size - 2], "part parte") && is_among(line.back(), answer_words))
      return in_table_ = true;
    const std::optional<Part> part = part_called(line[size - 2], "1", "2");
    if (!in_table_ || !part || !std::ranges::all_of(line, is_number)) return false;
    of(labelled_, *part) = line.back();
    return true;
  }

  /// A label that comes again gives a new answer, but not with a time or a count: `Part 2: 41 iterations`.
  bool is_afterthought(Tokens line, std::size_t at, Part part) {
    const std::string& earlier = of(labelled_, part);
    if (earlier.empty() || !is_number(earlier) || is_fraction(earlier)) return false;
    const bool counts =
        at + 1 < line.size() &&
        is_among(line[at + 1],
                 "iterations steps monkeys nodes calls rounds tries guesses evaluations passos");
    // A short fraction is a time; a long one may be an answer that lost its precision.
    return under_timings_ || counts || line[at].find('.') <= 3;
  }

  void keep_bare(const std::string& number, bool has_point) {
    keep_among_the_last(bare_, number);
    points_ = (points_ << 1U) | (has_point ? 1U : 0U);
  }

  /// Each answer may be followed by its time, without a unit. A time such as `2.0` is known by its point.
  [[nodiscard]] std::vector<std::string> bare_without_timings() const {
    const bool alternate = bare_.size() == 4 && ((points_ & 0b1111U) == 0b0101U ||
                                                 (is_fraction(bare_[1]) && is_fraction(bare_[3])));
    return alternate ? std::vector{bare_[0], bare_[2]} : bare_;
  }

  /// `150 == 150` after the answers is a solution's check of its own work, unless both parts are that number.
  [[nodiscard]] bool shows_equal_sides(Tokens line) const {
    if (all_.empty() || std::ranges::count_if(line, is_number) != 2) return false;
    const std::string& side = *std::ranges::find_if(line, is_number);
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (label_at(line, at)) return false;
    }
    return std::ranges::count(line, side) == 2 && (side != expected_.one || side != expected_.two);
  }

  bool is_of_the_example(const std::string& token) {
    if (examples_ == Examples::none || !std::ranges::contains(example_answers, token)) return false;
    if (examples_ == Examples::first_of_each) return examples_seen_.insert(token).second;
    return token != expected_.one && token != expected_.two;
  }

  static std::string& of(Answers& answers, Part part) {
    return part == Part::one ? answers.one : answers.two;
  }
  static bool is_fraction(std::string_view number) { return number.contains('.'); }

  static void keep_among_the_last(std::vector<std::string>& numbers, const std::string& number) {
    if (numbers.size() == 4) numbers.erase(numbers.begin());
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

  const Answers& expected_;
  Examples examples_;
  std::set<std::string> examples_seen_;
  Answers labelled_;
  Answers headed_;
  std::vector<std::string> bare_;
  unsigned points_ = 0;  // a bit for each of bare_, the last lowest: whether it had a decimal point
  Answers hinted_;
  std::vector<std::string> all_;
  std::optional<Part> heading_;  // the latest label
  bool in_table_ = false;
  bool under_timings_ = false;  // the latest line without numbers is such as `Timings (ms):`
};

/// Rewrites `spelling` wherever it is not a piece of a longer numeral.
void respell(std::string& output, const std::string& spelling, const std::string& plain,
             std::string_view mark) {
  const auto is_digit_at = [&output](std::size_t at) {
    return at < output.size() && text::is_digit(output[at]);
  };
  const auto is_mark_at = [&](std::size_t at) {
    return at < output.size() && output.compare(at, mark.size(), mark) == 0;
  };
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = output.find(spelling, at)) != std::string::npos; at += spelling.size()) {
    const std::size_t end = at + spelling.size();
    if (is_digit_at(at - 1) || is_digit_at(end) || (is_mark_at(end) && is_digit_at(end + mark.size())))
      continue;
    result.append(output, done, at - done) += plain;
    done = end;
  }
  if (done > 0) output = result.append(output, done);
}

/// `1.044` and `1 044` may be one number, and `152,301` two. They are read so if that makes them right.
std::string in_plain_digits(std::string_view raw_output, const Answers& expected) {
  std::string output{raw_output};
  if (!expected.one.empty() && !expected.two.empty()) {
    respell(output, expected.one + ',' + expected.two, expected.one + ' ' + expected.two, ",");
  }
  for (const std::string& number : {expected.one, expected.two}) {
    for (const std::string_view mark : {".", "_", "'", " ", "\u00A0", "\u202F"}) {
      std::string grouped = number;
      for (std::size_t at = number.size(); at > (number.starts_with('-') ? 4U : 3U);)
        grouped.insert(at -= 3, mark);
      if (grouped != number) respell(output, grouped, number, mark);
    }
  }
  return output;
}

}  // namespace

Answers answers_in(std::string_view output, Part part, const Answers& expected, const Asides& asides) {
  const std::string plain = in_plain_digits(output, expected);
  const auto read = [&](Examples examples) {
    Finder finder{expected, examples};
    for (std::string_view rest = plain; !rest.empty();) finder.read(take_line(rest), asides);
    return finder.answers(part);
  };
  const Answers right{part == Part::two ? "" : expected.one, part == Part::one ? "" : expected.two};
  const auto is_example = [](const std::string& number) {
    return std::ranges::contains(example_answers, number);
  };
  Answers found = read(Examples::none);
  if (found == right || right == Answers{} || !(is_example(found.one) || is_example(found.two))) return found;
  if (Answers later = read(Examples::first_of_each); later == right) return later;
  const Answers others = read(Examples::all_unexpected);
  return others.one.empty() == found.one.empty() && others.two.empty() == found.two.empty() ? others : found;
}

Asides asides_in(std::string_view output) {
  constexpr std::size_t longest_small_number = 8;
  const Answers nothing;
  Asides asides;
  Asides others;
  while (!output.empty()) {
    const std::string_view raw_line = take_line(output);
    const std::vector<std::string> line = plain_tokens_of(raw_line);
    Finder finder{nothing, Examples::none};
    finder.read(raw_line);
    const bool small = std::ranges::none_of(line, [](const std::string& token) {
      return is_number(token) && std::min(token.size(), token.find('.')) > longest_small_number;
    });
    // `it is 0` is what a search that failed prints.
    const bool gives_up = std::ranges::count_if(line, is_number) == 1 && is_among(line.back(), "0 -1");
    const bool aside = small && !gives_up && finder.has_only_prose() && finder.answers(Part::both) != nothing;
    (aside ? asides : others).insert(form_of(line));
  }
  std::erase_if(asides, [&others](const std::string& form) { return others.contains(form); });
  return asides;
}

bool is_printed(std::string_view output, const std::string& number) {
  const std::string plain = in_plain_digits(output, {number});
  for (std::string_view rest = plain; !rest.empty();) {
    if (std::ranges::contains(tokens_of(take_line(rest)), number)) return true;
  }
  return false;
}

std::size_t end_of_part_one(std::string_view output, const std::string& expected) {
  const Answers right{expected};
  Finder finder{right, Examples::all_unexpected};
  for (std::size_t start = 0, end = 0; (end = output.find('\n', start)) != std::string_view::npos;
       start = end + 1) {
    const std::string line = in_plain_digits(output.substr(start, end - start), right);
    finder.read(line);
    // A wrong number must end its line, or it may be progress: `Part 1: 15 monkeys read`.
    const bool labelled = !finder.labelled().one.empty() && !line.empty() && text::is_digit(line.back());
    if (finder.states_part_one() || (labelled && tokens_of(line).back() == finder.labelled().one)) {
      return end + 1;
    }
  }
  return 0;
}

}  // namespace sagui::dojo
