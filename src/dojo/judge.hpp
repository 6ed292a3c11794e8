// What is the same for both katas: running a solution for a verdict, and the search for a smaller fault.
#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_set>

#include "dojo/line_ends.hpp"
#include "sagui/dojo.hpp"

namespace sagui::dojo {

class Judge;
class Search;

/// What differs between the katas.
struct Rules {
  /// The input of the case with that index, from 0.
  std::string (*make_case)(const Settings&, std::uint64_t index);
  /// The user's file as a judge would give it, without titles, comments, CRLF and the like.
  std::string (*tidy)(const File&, Part, std::vector<Note>&);
  std::string (*answer)(std::string_view input, Part);
  /// Whether the solution has answered rightly. It may find that a run which did not end well went far
  /// enough.
  bool (*accepts)(const Judge&, Trial&);
  void (*shrink)(Search&);
  /// Fills in the remarks, the cause and the explanation. It may run the solution a few more times.
  void (*explain)(const Judge&, Fault&);
  /// Tries inputs like the real ones, and says whether the fault, first seen on `first_input`, reaches them.
  std::string (*reach)(const Judge&, std::string_view first_input, const Trial& smallest);
};

class Judge {
 public:
  Judge(const Rules& rules, const Settings& settings, const Solution& solution, LineEnds line_ends = {})
      : rules_{rules}, settings_{settings}, solution_{solution}, line_ends_{line_ends} {}

  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// Runs the solution, and leaves the verdict open.
  [[nodiscard]] Trial run(std::string input) const;
  [[nodiscard]] Trial attempt(std::string input) const;
  [[nodiscard]] bool passes(std::string input) const {
    return attempt(std::move(input)).verdict == Verdict::accepted;
  }
  void tell(std::string activity) const;

  /// The forms of the lines that this solution prints besides its answers, once they have been learnt.
  mutable std::optional<std::set<std::string>> asides;

 private:
  const Rules& rules_;
  const Settings& settings_;
  const Solution& solution_;
  LineEnds line_ends_;
};

/// Holds the smallest failing input so far. A shrinker offers it inputs that it takes to be smaller.
class Search {
 public:
  Search(const Judge& judge, Trial failure);

  [[nodiscard]] const Settings& settings() const { return judge_.settings(); }
  [[nodiscard]] const Trial& smallest() const { return smallest_; }
  /// Whether the input fails in the same way, and so has become the smallest. Never once time is up.
  bool still_fails(std::string input);
  /// Ask only when there is more to try: a yes is reported as shrinking cut short.
  bool out_of_time();
  [[nodiscard]] bool was_cut_short() const { return cut_short_; }

 private:
  const Judge& judge_;
  Trial smallest_;
  std::chrono::steady_clock::time_point deadline_;
  bool cut_short_ = false;
  std::unordered_set<std::size_t> hashes_of_misses_;
};

/// A known reason for a fault, or none.
struct Cause {
  std::string_view text;
  bool input_unread = false;

  void record_in(Fault& fault) const {
    fault.cause = text;
    fault.input_unread = input_unread;
  }
};

// Causes that both katas have.
constexpr Cause overflow_cause{
    "a 32-bit overflow. Small numbers pass and those beyond 32 bits fail: use 64-bit integers throughout."};
constexpr Cause same_output_cause{"the output is the same for every input. Is a file name hard-coded?", true};
constexpr Cause unread_cause{"it does not read its input. Is a file name hard-coded, or a file missing?",
                             true};

}  // namespace sagui::dojo
