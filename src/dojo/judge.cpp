#include "dojo/judge.hpp"

#include "text/format.hpp"
#include "text/lines.hpp"

namespace sagui::dojo {

Trial Judge::run(std::string input) const {
  Trial trial{.input = std::move(input)};
  trial.expected = rules_.answer(trial.input, settings_.part);
  trial.run = solution_(line_ends_.applied_to(trial.input));
  return trial;
}

Trial Judge::attempt(std::string input) const {
  Trial trial = run(std::move(input));
  if (rules_.accepts(*this, trial)) return trial;
  switch (trial.run.ending) {
    case Run::Ending::failed: trial.verdict = Verdict::runtime_error; break;
    case Run::Ending::timed_out: trial.verdict = Verdict::time_limit_exceeded; break;
    default: trial.verdict = Verdict::wrong_answer;
  }
  return trial;
}

void Judge::tell(std::string activity) const {
  if (settings_.on_progress) settings_.on_progress(std::move(activity));
}

Search::Search(const Judge& judge, Trial failure) : judge_{judge}, smallest_{std::move(failure)} {
  // The last attempt may then take a whole timeout more, as the first fault already has.
  const int share = smallest_.verdict == Verdict::time_limit_exceeded ? 2 : 1;
  deadline_ = std::chrono::steady_clock::now() + settings().shrinking_time / share;
}

bool Search::still_fails(std::string input) {
  if (input == smallest_.input) return true;
  const std::size_t hash = std::hash<std::string>{}(input);
  if (hashes_of_misses_.contains(hash) || out_of_time()) return false;
  judge_.tell(text::format("shrinking a fault of {} lines", text::count_line_ends(smallest_.input)));
  Trial trial = judge_.attempt(std::move(input));
  deadline_ += trial.run.suspended;
  // A timeout gives way to any other fault, which says more and is quicker to shrink.
  const bool was_slow = smallest_.verdict == Verdict::time_limit_exceeded;
  if (was_slow ? trial.verdict == Verdict::accepted : trial.verdict != smallest_.verdict) {
    hashes_of_misses_.insert(hash);
    return false;
  }
  smallest_ = std::move(trial);
  return true;
}

bool Search::out_of_time() { return cut_short_ = std::chrono::steady_clock::now() >= deadline_; }

}  // namespace sagui::dojo
